import { Figure, Money } from "@/components";
import type { Spent } from "@/generated/types";
import { t } from "@/locales";

export function SpentFigures({ spent }: { spent: Spent }) {
  const figures = [
    { label: t("采购金额（含税）"), value: <Money strong value={spent.taxTotalPrice} /> },
    { label: t("不含税金额"), value: <Money value={spent.total} /> },
    { label: t("已扣除退回"), value: <Money value={spent.returnedTotalPrice} /> },
    { label: t("订单数"), value: <Figure value={spent.orderCount} /> },
  ];
  return (
    <dl className="spent">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
