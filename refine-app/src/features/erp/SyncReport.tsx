import { Alert, Flex, Statistic } from "antd";

import { Loaded } from "@/components";
import { fieldsOf, LinesTable, linesOf, useMeta } from "@/crud";
import { read } from "@/crud/meta";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import type { Ending } from "./useSync";

const COUNTS = ["added", "changed", "unchanged", "conflicts", "faults"];

export function SyncReport({ hasFailed, message, syncId }: Ending) {
  const query = useApiQuery("erp/sync/detail", { id: syncId! }, { enabled: syncId !== undefined });
  const meta = useMeta("erp/sync").data;
  const needsWork = query.data?.findings?.some((finding) => finding.kind !== "remark");
  return (
    <Flex vertical gap="middle">
      <Alert showIcon type={hasFailed ? "error" : needsWork ? "warning" : "success"} message={message} />
      {syncId !== undefined && meta && (
        <Loaded query={query} inline>
          {(sync) => (
            <>
              <Flex wrap gap="middle" justify="space-around">
                {fieldsOf(meta, COUNTS).map(({ wire, label }) => (
                  <Statistic key={wire} title={label} value={read(sync, wire) as number} />
                ))}
              </Flex>
              <div className="muted">
                {t("以上是请购单的张数。物料分类变动 {categories} 项，ERP 人员变动 {people} 人。", {
                  categories: sync.categories ?? 0,
                  people: sync.people ?? 0,
                })}
              </div>
              {sync.findings?.[0] && <LinesTable meta={linesOf(meta, "findings")} rows={sync.findings} size="small" />}
            </>
          )}
        </Loaded>
      )}
    </Flex>
  );
}
