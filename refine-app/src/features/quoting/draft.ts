/** A quote while it is being typed. */

import Big from "big.js";

import { fromPercent, isDecimal } from "@/components";
import { tidyNumber } from "@/components/grid";
import type { OwnQuote, ProjectLine, QuoteSubmission } from "@/generated/types";
import { t } from "@/locales";

import { type Priced, priceOf } from "./useCalculation";

export const USUAL_RATE = "0.13";
const HIGHEST_PRICE = 999_999_999;

export type QuoteRow = { line: ProjectLine; price: string; includesTax: boolean; rate: string; note: string };

export function toRows(lines: readonly ProjectLine[], quote: OwnQuote, rate: string): QuoteRow[] {
  const quoted = new Map(quote.productSupplierQuotedList.map((each) => [each.productId, each]));
  return lines.map((line) => {
    const saved = quoted.get(line.id);
    if (!saved) return { line, price: "", includesTax: false, rate, note: "" };
    return { line, ...priceOf(saved), includesTax: saved.includesTax, note: saved.note ?? "" };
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

export function priceProblem(row: QuoteRow): string | undefined {
  const price = tidyPrice(row.price);
  if (!price) return undefined;
  if (!/^\d+\.\d\d$/.test(price) || Big(price).eq(0)) return t("产品报价必须大于0且最多保留两位小数");
  return Big(price).gt(HIGHEST_PRICE) ? t("产品报价不能大于{most}", { most: HIGHEST_PRICE }) : undefined;
}

export function problemOf(row: QuoteRow, column: string, rates: readonly string[]): string | undefined {
  if (column === (row.includesTax ? "invoiceQuoted" : "quoted")) return priceProblem(row);
  if (column === "invoiceRate" && row.price && !rates.includes(row.rate)) return t("请选择发票税率");
  return column === "note" && [...row.note].length > 300 ? t("备注不能超过300个字符") : undefined;
}

export function toPriced(row: QuoteRow, rates: readonly string[]): Priced | undefined {
  const price = tidyPrice(row.price);
  if (!price || priceProblem(row) || !rates.includes(row.rate)) return undefined;
  return { key: row.line.id, price, includesTax: row.includesTax, rate: row.rate, quantity: row.line.smNum };
}

/** Names every line, so that what is on the screen is the whole quote. */
export function toLines(rows: readonly QuoteRow[]): Pick<QuoteSubmission, "productSupplierQuotedList" | "clearList"> {
  const isQuoted = (row: QuoteRow) => Boolean(tidyPrice(row.price));
  return {
    productSupplierQuotedList: rows.filter(isQuoted).map(({ line, price, includesTax, rate, note }) => ({
      productId: line.id,
      [includesTax ? "invoiceQuoted" : "quoted"]: tidyPrice(price),
      invoiceRate: rate,
      note,
    })),
    clearList: rows.filter((row) => !isQuoted(row)).map((row) => row.line.id),
  };
}
