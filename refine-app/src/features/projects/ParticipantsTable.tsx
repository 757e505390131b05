import { Blank, Loaded, useConfirm } from "@/components";
import { type Column, LinesTable, linesOf, RowButton, useMeta } from "@/crud";
import type { Participation, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

import { hasSecondRound } from "./standing";
import { StatusTag } from "./StatusTag";
import { TimeLeft } from "./TimeLeft";

const hasDroppedOut = ({ isInvited, responseStatus }: Participation) =>
  isInvited && (responseStatus === "TIMEOUT" || responseStatus === "REJECT");

export function ParticipantsTable({ project, columns }: { project: Project; columns?: string[] }) {
  const rows = project.projectSupplierList ?? [];
  const usual = [
    "supplierId",
    "isInvited",
    "responseStatus",
    ...(rows.some((row) => row.responseDue) ? ["responseDue"] : []),
    "respondTime",
    "quoteTime",
    ...(hasSecondRound(project) ? ["secondQuoteTime"] : []),
    "outcome",
  ];
  const buttons: Column<Participation> = {
    key: "buttons",
    title: t("操作"),
    render: (row) => hasDroppedOut(row) && <InviteAgain project={project} part={row} />,
  };
  return (
    <Loaded query={useMeta("project")} inline>
      {(meta) => (
        <LinesTable<Participation>
          meta={linesOf(meta, "projectSupplierList")}
          rows={rows}
          columns={columns ?? usual}
          extraColumns={project.actions.includes("inviteAgain") && rows.some(hasDroppedOut) ? [buttons] : []}
          overrides={{
            responseStatus: {
              render: (row) => (
                <div className="material">
                  <StatusTag value={row.responseStatus} name={row.responseStatusName} />
                  {row.wasLate && <small>{t("曾超时响应")}</small>}
                </div>
              ),
            },
            responseDue: {
              render: ({ responseDue, responseStatus }) => (
                <div className="material nowrap">
                  {responseDue ?? <Blank />}
                  <small>{responseDue && responseStatus === "NOT" && <TimeLeft until={responseDue} />}</small>
                </div>
              ),
            },
            outcome: {
              render: (row) => (
                <div className="material">
                  <StatusTag value={row.outcome} name={row.outcomeName} />
                  {row.hasChangedMind && <small>{t("拒绝后又接受")}</small>}
                </div>
              ),
            },
          }}
          locale={{ emptyText: t("还没有供应商报名") }}
        />
      )}
    </Loaded>
  );
}

function InviteAgain({ project, part: { supplierId, supplierName } }: { project: Project; part: Participation }) {
  const confirm = useConfirm();
  const invite = useApiMutation("projectSupplier/invite", { success: t("已重新邀请") });
  async function ask() {
    const content = t("对方会再次收到邀请，响应时限从现在重新计算。");
    if (await confirm(t("确定重新邀请“{supplierName}”?", { supplierName }), { content }))
      invite.mutate({ query: { projectId: project.id, supplierId } });
  }
  return (
    <div className="row-buttons">
      <RowButton loading={invite.isPending} onClick={ask}>
        {t("重新邀请")}
      </RowButton>
    </div>
  );
}
