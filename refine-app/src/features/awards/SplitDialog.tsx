import { Alert, Modal } from "antd";
import { useState } from "react";

import { Money } from "@/components";
import { EditGrid, type GridColumn, tidyNumber } from "@/components/grid";
import { namesOf } from "@/features/quoting/ComparisonGrid";
import { Quantity } from "@/features/quoting/PricedLines";
import type { ComparedLine, ComparedQuote, Comparison, OpenLine } from "@/generated/types";
import { t } from "@/locales";

import { leftOver, type LineChoice, splitProblem } from "./choices";

type Share = { quote: ComparedQuote; amount: string };
type Props = {
  comparison: Comparison;
  line: ComparedLine;
  open: OpenLine;
  barred: readonly number[];
  shares: LineChoice["shares"];
  onDone: (shares?: LineChoice["shares"]) => void;
};

export function SplitDialog({ comparison, line, open, barred, shares: first, onDone }: Props) {
  const [rows, setRows] = useState<Share[]>(() =>
    line.quotes
      .filter((quote) => !barred.includes(quote.supplierId))
      .map((quote) => ({ quote, amount: first[quote.supplierId] ?? "" })),
  );
  const typed = rows.map(({ quote, amount }) => [quote.supplierId, tidyNumber(amount)] as const);
  const shares = Object.fromEntries(typed.filter(([, amount]) => amount && !/^0+\.?0*$/.test(amount)));
  const problem = splitProblem(shares, open);
  const columns: GridColumn<Share>[] = [
    {
      key: "supplier",
      title: t("供应商"),
      span: 3,
      render: ({ quote }) => namesOf(comparison, [quote.supplierId]),
    },
    {
      key: "price",
      title: comparison.isRate ? t("含税单价") : t("不含税单价"),
      alignRight: true,
      render: ({ quote }) => <Money value={comparison.isRate ? quote.invoiceQuoted : quote.quoted} />,
    },
    {
      key: "amount",
      title: t("中标数量"),
      width: 140,
      cell: { get: (row) => row.amount, set: (row, amount) => ({ ...row, amount }), tidy: tidyNumber, isNumeric: true },
    },
  ];
  return (
    <Modal
      open
      width={620}
      title={t("拆分数量：{name}", { name: line.smName })}
      okButtonProps={{ disabled: Boolean(problem) }}
      onOk={() => onDone(shares)}
      onCancel={() => onDone()}
    >
      <EditGrid rows={rows} rowKey={(row) => row.quote.supplierId} columns={columns} onChange={setRows} />
      <div className="split-left">
        {problem ? (
          <Alert type="error" showIcon message={problem} />
        ) : (
          <>
            {t("未分配")} <Quantity value={leftOver({ shares }, open).toFixed()} unit={line.smUnit} />
          </>
        )}
      </div>
    </Modal>
  );
}
