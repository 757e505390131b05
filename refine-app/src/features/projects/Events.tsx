import { Alert, Timeline } from "antd";

import { Loaded } from "@/components";
import type { ProjectEvents } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

export function Events({ projectId }: { projectId: number }) {
  return (
    <Loaded query={useApiQuery("project/events", { id: projectId })} inline>
      {(events) => <EventList {...events} />}
    </Loaded>
  );
}

export function EventList({ records, isIntact }: ProjectEvents) {
  return (
    <>
      {!isIntact && (
        <Alert className="notice" type="error" showIcon message={t("记录校验未通过：数据库中的记录被改动过")} />
      )}
      <Timeline
        className="events"
        items={records.toReversed().map((event, index) => ({
          key: event.position,
          color: index === 0 ? "blue" : "gray",
          children: (
            <>
              <span className="event-time muted">{event.time}</span>
              {event.label}
              <span className="muted">
                {["", event.supplierName, event.actorName, event.note].filter((each) => each !== null).join(" · ")}
              </span>
            </>
          ),
        }))}
      />
    </>
  );
}
