import "./workflow.css";

import { Timeline } from "antd";

import { Loaded } from "@/components";
import { DiagramView } from "@/features/flows/DiagramView";
import type { HistoryItem, ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

const COLOURS: Partial<Record<HistoryItem["kind"], string>> = {
  agreed: "blue",
  rejected: "red",
  returned: "red",
  waiting: "orange",
};

/** Who did what, the steps still to come, and the diagram. */
export function ReviewTimeline({ review }: { review: ReviewProgress }) {
  const toCome = review.verifyStatus === "reviewing" ? review.stepNames.slice(review.stepsAgreed + 1) : [];
  return (
    <div className="review-flow">
      <Timeline
        aria-label={t("审批记录")}
        items={[
          ...review.history.map((item) => ({ color: COLOURS[item.kind] ?? "gray", children: <Entry item={item} /> })),
          ...toCome.map((name) => ({
            color: "gray",
            children: <span className="muted">{t("{name}（未到）", { name })}</span>,
          })),
        ]}
      />
      {review.processDefinitionName && <Diagram review={review} />}
    </div>
  );
}

function Entry({ item }: { item: HistoryItem }) {
  const verdicts: Partial<Record<HistoryItem["kind"], string>> = { agreed: t("同意"), rejected: t("驳回") };
  const verdict = verdicts[item.kind];
  const isWaiting = item.kind === "waiting";
  const waitingFor = item.assigneeName
    ? t("等待{names}审批", { names: item.assigneeName })
    : t("无人可办，等待管理员指派");
  return (
    <div className="review-entry">
      <div>
        <b>{item.historyActivityName}</b>
        <span>{isWaiting ? waitingFor : item.assigneeName}</span>
      </div>
      {(verdict ?? item.opinion) && (
        <div className={`multiline verdict-${item.kind}`}>
          {verdict && !item.opinion ? verdict : (item.comment ?? item.opinion)}
        </div>
      )}
      <small className="muted">
        {isWaiting ? t("{time} 到达", { time: item.createTime }) : item.endTime}
        {item.historyActivityDurationTime && t("，用时{duration}", { duration: item.historyActivityDurationTime })}
      </small>
    </div>
  );
}

function Diagram({ review }: { review: ReviewProgress }) {
  const query = useApiQuery("blade-flow/process/diagram-view", { processInstanceId: review.processInstanceId });
  const caption = { name: review.processDefinitionName, version: review.processDefinitionVersion };
  return (
    <div>
      <div className="muted">{t("{name}，第 {version} 版", caption)}</div>
      <Loaded query={query} inline>
        {({ xml, ...marks }) => xml && <DiagramView xml={xml} {...marks} />}
      </Loaded>
    </div>
  );
}
