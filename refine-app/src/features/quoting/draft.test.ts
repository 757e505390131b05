import { expect, test } from "vitest";

import { paste } from "@/components/grid/paste";
import type { OwnQuote, ProjectLine, Upload } from "@/generated/types";

import { priceProblem, type QuoteRow, tidyPrice, tidyRate, toLines, toPriced, toRows } from "./draft";
import { quoteColumns } from "./quoteColumns";

const columns = quoteColumns(true, ["0.13"], () => undefined).filter((column) => column.cell);
const pasteAt = (column: string, rows: QuoteRow[], cells: string[][]) =>
  paste(rows, columns, { index: 0, column }, cells);
const line = (id: number) => ({ id, smNum: "1" }) as ProjectLine;
const row = (price: string, includesTax = false): QuoteRow => ({
  line: line(1),
  price,
  includesTax,
  rate: "0.13",
  note: "",
  photos: [],
});

test.each([
  ["5", "5.00"],
  [".5", "0.50"],
  ["￥1,803.6", "1803.60"],
  ["1.500", "1.50"],
  ["-", ""],
  ["1.005", "1.005"],
])("the price %s is tidied to %j, and never rounded", (typed, tidy) => expect(tidyPrice(typed)).toBe(tidy));

test.each(["0", "-1", "1.005", "1e3", "面议", "1,5", "1000000000"])("%s is no price", (typed) => {
  expect(priceProblem(row(typed))).toMatch(/^产品报价/);
});

test.each([
  ["13%", "0.13"],
  ["13.00%", "0.13"],
  ["13", "0.13"],
  ["0.13", "0.13"],
  ["1", "0.01"],
  ["0%", "0"],
])("the rate %s is %s", (typed, rate) => expect(tidyRate(typed)).toBe(rate));

test("a price goes back as it was typed, and an emptied line is named so that it is blanked", () => {
  const saved = {
    productId: 1,
    quoted: "88.50",
    invoiceQuoted: "100.00",
    includesTax: true,
    invoiceRate: "0.13",
    note: null,
    supplierSamplePhoto: [] as Upload[],
  };
  const rows = toRows([line(1), line(2)], { productSupplierQuotedList: [saved] } as OwnQuote, "0.13");
  expect(toLines(rows)).toEqual({
    productSupplierQuotedList: [
      { productId: 1, invoiceQuoted: "100.00", invoiceRate: "0.13", note: "", supplierSamplePhoto: [] },
    ],
    clearList: [2],
  });
});

test("a second quote names only what was changed, and the first prices make up its total", () => {
  const quoteOf = (...lines: [productId: number, quoted: string, isRequoted?: boolean][]) =>
    ({
      productSupplierQuotedList: lines.map(([productId, quoted, isRequoted]) => {
        const rest = { includesTax: false, invoiceRate: "0.13", note: "现货", supplierSamplePhoto: [] as Upload[] };
        return { productId, quoted, isRequoted, ...rest };
      }),
    }) as OwnQuote;
  const first = quoteOf([1, "10.00"], [2, "20.00"], [3, "30.00"], [5, "50.00"]);
  const second = quoteOf([1, "9.00", true], [2, "20.00"], [3, "30.00"]);
  const shown = toRows([line(1), line(2), line(3), line(4), { ...line(5), isFailed: true }], second, "0.13", first);
  expect(shown.map((each) => each.price)).toEqual(["9.00", "", "", ""]);

  // Typing in the other price column and deleting it again must not turn the first price into one with tax.
  const rows = shown.with(2, { ...shown[2]!, includesTax: true, note: "期货" });
  expect(rows.map((each) => toPriced(each, ["0.13"])?.price)).toEqual(["9.00", "20.00", "30.00", undefined]);
  expect(toLines(rows)).toMatchObject({
    productSupplierQuotedList: [
      { productId: 1, quoted: "9.00", note: "现货" },
      { productId: 3, quoted: "30.00", note: "期货" },
    ],
    clearList: [2, 4],
  });
});

test("pasted prices leave no old price behind, whichever column it was typed in", () => {
  const old = [row("1.00", true), row("1.00", true), row("1.00")];
  const cells = [
    ["", "", ""],
    ["2", "", ""],
    ["", "", "3"],
  ];
  expect(pasteAt("quoted", old, cells)).toMatchObject({
    rows: [{ price: "" }, { price: "2.00", includesTax: false, rate: "0.13" }, { price: "3.00", includesTax: true }],
  });
});

test.each(["不报价", "未报价", "无报价", "暂无价格", "无"])("%s is no heading, and keeps its row", (first) => {
  const pasted = pasteAt("quoted", [row(""), row("")], [[first], ["20"]]);
  expect(pasted).toMatchObject({ rows: [{ price: first }, { price: "20.00" }] });
});

test.each([
  ["单价（元）", "quoted", false],
  ["报价", "invoiceQuoted", false],
  ["未税单价", "quoted", false],
  ["含税单价", "invoiceQuoted", false],
  ["含税单价", "quoted", true],
  ["单价(含税)", "quoted", true],
  ["单价（元，不含税）", "invoiceQuoted", true],
  ["不含税单价", "invoiceQuoted", true],
  ["税率", "quoted", true],
])("a column headed %s, pasted into %s: refused is %s", (heading, column, isRefused) => {
  const pasted = pasteAt(column, [row("")], [[heading], ["113"]]);
  expect(pasted).toMatchObject(
    isRefused ? { refusal: expect.stringContaining(heading) } : { rows: [{ price: "113.00" }] },
  );
});
