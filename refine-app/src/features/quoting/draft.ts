/** A quote while it is being typed. */

import Big from "big.js";

import { fromPercent, isDecimal } from "@/components";
import { tidyNumber } from "@/components/grid";
import type { OwnQuote, OwnQuoteLine, ProjectLine, QuoteSubmission, Upload } from "@/generated/types";
import { t } from "@/locales";

import { type Priced, priceOf } from "./useCalculation";

export const USUAL_RATE = "0.13";
const HIGHEST_PRICE = 999_999_999;

export type QuoteRow = {
  line: ProjectLine;
  price: string;
  includesTax: boolean;
  rate: string;
  note: string;
  photos: Upload[];
  /** In the second round, the first quote for this line. It stands while the row is as `blankRow` leaves it. */
  first?: OwnQuoteLine;
};

const byLine = (quote?: OwnQuote) => new Map(quote?.productSupplierQuotedList.map((each) => [each.productId, each]));

const rowOf = (line: ProjectLine, saved: OwnQuoteLine, first?: OwnQuoteLine): QuoteRow => ({
  line,
  ...priceOf(saved),
  includesTax: saved.includesTax,
  note: saved.note ?? "",
  photos: saved.supplierSamplePhoto,
  first,
});

export const blankRow = (line: ProjectLine, rate: string, first?: OwnQuoteLine): QuoteRow =>
  first
    ? { ...rowOf(line, first, first), price: "" }
    : { line, price: "", includesTax: false, rate, note: "", photos: [] };

/** With `firstRound`, `quote` is the second, and a row has a price only if it was quoted again. */
export function toRows(
  lines: readonly ProjectLine[],
  quote: OwnQuote,
  rate: string,
  firstRound?: OwnQuote,
): QuoteRow[] {
  const [quoted, firsts] = [byLine(quote), byLine(firstRound)];
  return lines
    .filter((line) => !line.isFailed)
    .map((line) => {
      const [saved, first] = [quoted.get(line.id), firsts.get(line.id)];
      return saved && (!firstRound || saved.isRequoted) ? rowOf(line, saved, first) : blankRow(line, rate, first);
    });
}

/** Pads to the fen. It never rounds: a third decimal is the supplier's to settle. */
export function tidyPrice(text: string): string {
  const bare = tidyNumber(text);
  if (/^[-—–/]+$/.test(bare)) return "";
  return isDecimal(bare) && Big(bare).round(2).eq(bare) ? Big(bare).toFixed(2) : bare;
}

/** "13%", "13" and "0.13" are all thirteen per cent. */
export function tidyRate(text: string): string {
  const bare = tidyNumber(text);
  return isDecimal(bare) && Big(bare).lt(1) ? Big(bare).toFixed() : fromPercent(bare);
}

export function priceProblem(row: Pick<QuoteRow, "price">): string | undefined {
  const price = tidyPrice(row.price);
  if (!price) return undefined;
  if (!/^\d+\.\d\d$/.test(price) || Big(price).eq(0)) return t("产品报价必须大于0且最多保留两位小数");
  return Big(price).gt(HIGHEST_PRICE) ? t("产品报价不能大于{most}", { most: HIGHEST_PRICE }) : undefined;
}

export function problemOf(row: QuoteRow, column: string, rates: readonly string[]): string | undefined {
  if (column === (row.includesTax ? "invoiceQuoted" : "quoted")) return priceProblem(row);
  if (column === "invoiceRate" && (row.price || row.first) && !rates.includes(row.rate)) return t("请选择发票税率");
  return column === "note" && [...row.note].length > 300 ? t("备注不能超过300个字符") : undefined;
}

/** The row with the price that would count: the first, where none is typed. */
function inEffect(row: QuoteRow): QuoteRow {
  if (tidyPrice(row.price) || !row.first) return row;
  return { ...row, price: priceOf(row.first).price, includesTax: row.first.includesTax };
}

const besidesPrice = ({ rate, note, photos }: QuoteRow) => JSON.stringify([rate, note, photos.map(({ id }) => id)]);

/** Whether it is part of this round's quote. A new rate, note or photo requotes the first price. */
export function isQuoted(row: QuoteRow): boolean {
  if (tidyPrice(row.price)) return true;
  return Boolean(row.first) && besidesPrice(row) !== besidesPrice(blankRow(row.line, row.rate, row.first));
}

export function toPriced(typed: QuoteRow, rates: readonly string[]): Priced | undefined {
  const row = inEffect(typed);
  const price = tidyPrice(row.price);
  if (!price || priceProblem(row) || !rates.includes(row.rate)) return undefined;
  return { key: row.line.id, price, includesTax: row.includesTax, rate: row.rate, quantity: row.line.smNum };
}

/** Names every line, so that what is on the screen is the whole of this round's quote. */
export function toLines(rows: readonly QuoteRow[]): Pick<QuoteSubmission, "productSupplierQuotedList" | "clearList"> {
  return {
    productSupplierQuotedList: rows
      .filter(isQuoted)
      .map(inEffect)
      .map(({ line, price, includesTax, rate, note, photos }) => ({
        productId: line.id,
        [includesTax ? "invoiceQuoted" : "quoted"]: tidyPrice(price),
        invoiceRate: rate,
        note,
        supplierSamplePhoto: photos,
      })),
    clearList: rows.filter((row) => !isQuoted(row)).map((row) => row.line.id),
  };
}
