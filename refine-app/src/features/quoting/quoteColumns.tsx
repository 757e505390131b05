import { FileList, groupDigits, Money, toPercent } from "@/components";
import type { GridColumn } from "@/components/grid";
import { Material } from "@/features/projects/Material";
import type { Figures } from "@/generated/types";
import { t } from "@/locales";

import { type QuoteRow, tidyPrice, tidyRate } from "./draft";
import { Quantity } from "./PricedLines";

// Only real headings: a cell such as 不报价 must keep its row. One that names the tax fits that column alone.
const PRICE = /^(不?含税|[未除无]税)?(单价|价格|报价|价)(\s*[（(].*[）)])?$/;
const BEFORE_TAX = /不含税|[未除无]税/;
const WITH_TAX = /(?<!不)含税/;

const priceHeading = (notThis?: RegExp) => (notThis ? new RegExp(`^(?!.*(${notThis.source}))${PRICE.source}`) : PRICE);

export const rateOptions = (rates: readonly string[]) =>
  rates.map((value) => ({ value, label: `${toPercent(value)}%` }));

export function quoteColumns(
  hasTax: boolean,
  rates: readonly string[],
  figuresOf: (row: QuoteRow) => Figures | undefined,
): GridColumn<QuoteRow>[] {
  const price = (key: "quoted" | "invoiceQuoted", title: string): GridColumn<QuoteRow> => {
    const includesTax = key === "invoiceQuoted";
    const isTyped = (row: QuoteRow) => !hasTax || row.includesTax === includesTax;
    return {
      key,
      title,
      width: 116,
      heading: priceHeading(hasTax ? (includesTax ? BEFORE_TAX : WITH_TAX) : undefined),
      cell: {
        get: (row) => (isTyped(row) ? row.price : ""),
        set: (row, text) => ({ ...row, price: text, includesTax }),
        tidy: tidyPrice,
        isNumeric: true,
        placeholder: (row) => groupDigits(figuresOf(row)?.[key] ?? ""),
      },
    };
  };
  const rate: GridColumn<QuoteRow> = {
    key: "invoiceRate",
    title: t("税率"),
    width: 88,
    heading: /^(发票)?税率(\s*[（(].*[）)])?$/,
    cell: {
      get: (row) => row.rate,
      set: (row, text) => ({ ...row, rate: text || row.rate }),
      tidy: tidyRate,
      options: rateOptions(rates),
    },
  };
  return [
    {
      key: "material",
      title: t("物料"),
      span: 2,
      render: ({ line }) => (
        <Material line={line}>
          {[line.remark, line.reqNote].map((note, index) => note && <small key={index}>{note}</small>)}
          {Boolean(line.samplePhoto?.length) && <FileList files={line.samplePhoto} thumbnails />}
        </Material>
      ),
    },
    {
      key: "quantity",
      title: t("数量"),
      width: 96,
      alignRight: true,
      render: ({ line }) => <Quantity value={line.smNum} unit={line.smUnit} />,
    },
    ...(hasTax
      ? [price("quoted", t("不含税单价")), rate, price("invoiceQuoted", t("含税单价"))]
      : [price("quoted", t("单价"))]),
    {
      key: "total",
      title: hasTax ? t("含税金额") : t("金额"),
      width: 116,
      alignRight: true,
      render: (row) => <Money value={figuresOf(row)?.invoiceTotalQuoted} />,
    },
    {
      key: "note",
      title: t("备注"),
      width: 140,
      span: 2,
      cell: { get: (row) => row.note, set: (row, note) => ({ ...row, note }) },
    },
  ];
}
