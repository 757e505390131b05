/** What a sheet's prices make of the quote on the screen. */

import type { SheetPrices } from "@/generated/types";

import { blankRow, type QuoteRow, tidyPrice } from "./draft";

export type Filled = {
  rows: QuoteRow[];
  priced: number;
  /** Of the rows that had a price. */
  changed: number;
  cleared: number;
  /** Priced lines that the project has gained since the page was loaded. */
  unknown: number;
};

const termsOf = (row: QuoteRow) => JSON.stringify([tidyPrice(row.price), row.includesTax, row.rate, row.note]);

/** A blank in the sheet blanks its row. A row that the sheet lacks stays as it is. */
export function fillFrom(before: readonly QuoteRow[], { lines }: SheetPrices): Filled {
  const unused = new Map(lines.map((line) => [line.productId, line]));
  const counts = { priced: 0, changed: 0, cleared: 0 };
  const rows = before.map((row) => {
    const line = unused.get(row.line.id);
    if (!line) return row;
    unused.delete(row.line.id);
    const { price, includesTax, invoiceRate, note } = line;
    const filled =
      !price && row.first
        ? blankRow(row.line, row.rate, row.first)
        : { ...row, price: price ?? "", includesTax, rate: invoiceRate ?? row.rate, note };
    if (price) counts.priced += 1;
    if (tidyPrice(row.price) && termsOf(row) !== termsOf(filled)) counts[price ? "changed" : "cleared"] += 1;
    return filled;
  });
  return { rows, ...counts, unknown: [...unused.values()].filter((line) => line.price).length };
}
