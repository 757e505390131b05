import { Loaded } from "@/components";
import { LinesTable, linesOf, useMeta } from "@/crud";
import type { Participation, Project } from "@/generated/types";
import { t } from "@/locales";

import { StatusTag } from "./StatusTag";

export function ParticipantsTable({ project, columns }: { project: Project; columns?: string[] }) {
  return (
    <Loaded query={useMeta("project")} inline>
      {(meta) => (
        <LinesTable<Participation>
          meta={linesOf(meta, "projectSupplierList")}
          rows={project.projectSupplierList ?? []}
          columns={columns}
          overrides={{
            responseStatus: { render: (row) => <StatusTag value={row.responseStatus} name={row.responseStatusName} /> },
            outcome: { render: (row) => <StatusTag value={row.outcome} name={row.outcomeName} /> },
          }}
          locale={{ emptyText: t("还没有供应商报名") }}
        />
      )}
    </Loaded>
  );
}
