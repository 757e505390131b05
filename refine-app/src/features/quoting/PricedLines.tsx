import { Blank, Figure, FileList, Money, Rate } from "@/components";
import type { Column } from "@/crud";
import { Material } from "@/features/projects/Material";
import type { ComparedQuote, Figures, OwnQuoteLine } from "@/generated/types";
import { t } from "@/locales";

import { Movement, PriceChange } from "./history";
import { PlainTable } from "./PlainTable";

type Particulars = Omit<ComparedQuote, keyof Figures | "supplierId">;
type Line = Omit<OwnQuoteLine, keyof Particulars> & Partial<Particulars> & { id?: number; determineAmount?: string };
type Props<T> = { lines: readonly T[]; hasTax: boolean; before?: Column<T>[]; after?: Column<T>[] };

/** Quoted or awarded lines, for reading. */
export function PricedLines<T extends Line>({ lines, hasTax, before = [], after = [] }: Props<T>) {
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
  const photos: Column<T> = {
    key: "photos",
    title: t("样品照片"),
    render: (line) => <FileList files={line.supplierSamplePhoto} thumbnails />,
  };
  const change: Column<T> = {
    key: "change",
    title: t("采购方改价"),
    render: (line) => (line.change ? <PriceChange change={line.change} hasTax={hasTax} /> : <Blank />),
  };
  const columns: Column<T>[] = [
    { key: "material", title: t("物料"), className: "roomy", render: (line) => <Material line={line} /> },
    ...before,
    {
      key: "quantity",
      title: lines[0]?.determineAmount ? t("中标数量") : t("数量"),
      align: "right",
      render: (line) => <Quantity value={line.determineAmount ?? line.smNum} unit={line.smUnit} />,
    },
    ...prices,
    ...(lines.some((line) => line.note) ? [note] : []),
    ...(lines.some((line) => line.supplierSamplePhoto?.length) ? [photos] : []),
    ...(lines.some((line) => line.change) ? [change] : []),
    ...after,
  ];
  return <PlainTable rows={lines} columns={columns} rowKey={(line) => line.id ?? line.productId} />;
}

/** For a second round's lines. */
export const movementColumn = <T extends OwnQuoteLine>(hasTax: boolean, withTax: boolean): Column<T> => ({
  key: "movement",
  title: !hasTax ? t("较首次") : withTax ? t("较首次（含税）") : t("较首次（不含税）"),
  render: (line) => <Movement quote={line} withTax={withTax} />,
});

export function Quantity({ value, unit }: { value: string; unit: string }) {
  return (
    <span className="nowrap">
      <Figure value={value} /> <span className="muted">{unit}</span>
    </span>
  );
}
