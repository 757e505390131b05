import { Blank, Money, useConfirm } from "@/components";
import { type Column, RowButton } from "@/crud";
import { StatusTag } from "@/features/projects/StatusTag";
import { PlainTable } from "@/features/quoting/PlainTable";
import type { Winner } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

type Props = { projectId: number; winners: Winner[] };

/** Each winner's share and answer. */
export function Winners({ projectId, winners }: Props) {
  const confirm = useConfirm();
  const withdraw = useApiMutation("determineSupplier/withdraw");
  async function askToWithdraw({ supplierId, supplierName }: Winner) {
    const question = { content: t("撤回后，这部分数量可以重选供应商。"), danger: true };
    if (await confirm(t("确定撤回“{supplierName}”的中标?", { supplierName }), question)) {
      withdraw.mutate({ query: { projectId, supplierId } });
    }
  }
  const columns: Column<Winner>[] = [
    { key: "supplierName", title: t("供应商") },
    { key: "status", title: t("状态"), render: (row) => <StatusTag value={row.status} name={row.statusName} /> },
    { key: "lineCount", title: t("物料项数"), align: "right" },
    { key: "net", title: t("不含税金额"), align: "right", render: (row) => <Money value={row.totalQuoted} /> },
    { key: "gross", title: t("含税金额"), align: "right", render: (row) => <Money value={row.invoiceTotalQuoted} /> },
    {
      key: "due",
      title: t("答复期限"),
      render: (row) => (
        <div className="row-buttons">
          {row.status === "pending" ? row.answerDue : <Blank />}
          {row.canWithdraw && (
            <RowButton danger onClick={() => askToWithdraw(row)}>
              {t("已超时，撤回")}
            </RowButton>
          )}
        </div>
      ),
    },
  ];
  return <PlainTable rows={winners} columns={columns} rowKey={(row) => `${row.supplierId} ${row.status}`} />;
}
