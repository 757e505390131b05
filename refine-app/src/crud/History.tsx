import { Empty, Timeline } from "antd";

import { Blank, Loaded } from "@/components";
import type { Revision } from "@/generated/types";
import { t } from "@/locales";
import { useRead } from "@/providers";

/** Who changed which fields of a record, newest first. */
export function History({ path, id }: { path: string; id: number }) {
  return (
    <Loaded query={useRead<Revision[]>(`${path}/history`, { id })} inline>
      {(revisions) =>
        revisions.length === 0 ? (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("暂无变更记录")} />
        ) : (
          <Timeline className="history" items={revisions.map((each) => ({ children: <Changes revision={each} /> }))} />
        )
      }
    </Loaded>
  );
}

function Changes({ revision: { userName, time, isCreation, changes } }: { revision: Revision }) {
  const name = userName ?? t("系统");
  return (
    <>
      <p>
        <strong>{isCreation ? t("{name} 创建", { name }) : t("{name} 修改", { name })}</strong>
        <span className="muted">{time}</span>
      </p>
      <dl className="facts">
        {changes.map(({ field, label, before, after }) => (
          <div key={field} className={isCreation ? undefined : "facts-wide"}>
            <dt>{label}</dt>
            <dd className="multiline">
              {!isCreation && (
                <>
                  {before === null ? <Blank /> : <del className="muted">{before}</del>}
                  {" → "}
                </>
              )}
              {after ?? <Blank />}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
