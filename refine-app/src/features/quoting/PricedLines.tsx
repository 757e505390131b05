import { Table } from "antd";

import { Blank, Figure, Money, Rate, useIsPhone } from "@/components";
import type { Column } from "@/crud";
import { asCards, asTable } from "@/crud/table/columns";
import { Material } from "@/features/projects/Material";
import type { OwnQuoteLine } from "@/generated/types";
import { t } from "@/locales";

const PAGE_SIZE = 50;

type Line = Omit<OwnQuoteLine, "note"> & { id?: number; note?: string | null; determineAmount?: string };
type Props<T> = { lines: readonly T[]; hasTax: boolean; before?: Column<T>[]; after?: Column<T>[] };

/** Quoted or awarded lines, for reading. */
export function PricedLines<T extends Line>({ lines, hasTax, before = [], after = [] }: Props<T>) {
  const isPhone = useIsPhone();
  const money = (key: "quoted" | "invoiceQuoted" | "totalQuoted" | "invoiceTotalQuoted", title: string): Column<T> => ({
    key,
    title,
    align: "right",
    render: (line) => <Money value={line[key]} />,
  });
  const rate: Column<T> = {
    key: "rate",
    title: t("税率"),
    align: "right",
    render: (line) => <Rate value={line.invoiceRate} />,
  };
  const prices = hasTax
    ? [
        money("quoted", t("不含税单价")),
        rate,
        money("invoiceQuoted", t("含税单价")),
        money("totalQuoted", t("不含税金额")),
        money("invoiceTotalQuoted", t("含税金额")),
      ]
    : [money("quoted", t("单价")), money("totalQuoted", t("金额"))];
  const note: Column<T> = { key: "note", title: t("备注"), render: (line) => line.note ?? <Blank /> };
  const columns: Column<T>[] = [
    { key: "material", title: t("物料"), render: (line) => <Material line={line} /> },
    ...before,
    {
      key: "quantity",
      title: lines[0]?.determineAmount ? t("中标数量") : t("数量"),
      align: "right",
      render: (line) => <Quantity value={line.determineAmount ?? line.smNum} unit={line.smUnit} />,
    },
    ...prices,
    ...(lines.some((line) => line.note) ? [note] : []),
    ...after,
  ];
  return (
    <Table<T>
      className="rows"
      size="middle"
      rowKey={(line) => line.id ?? line.productId}
      dataSource={lines}
      columns={isPhone ? asCards(columns) : asTable(columns)}
      showHeader={!isPhone}
      scroll={isPhone ? undefined : { x: true }}
      pagination={lines.length > PAGE_SIZE && { pageSize: PAGE_SIZE, showSizeChanger: false, simple: isPhone }}
    />
  );
}

export function Quantity({ value, unit }: { value: string; unit: string }) {
  return (
    <span className="nowrap">
      <Figure value={value} /> <span className="muted">{unit}</span>
    </span>
  );
}
