/** Requisition lines while their quantity, contract or terms are being typed. */

import Big from "big.js";

import { tidyNumber } from "@/components/grid";
import { tidyPrice, USUAL_RATE } from "@/features/quoting/draft";
import type { Priced } from "@/features/quoting/useCalculation";
import type { ContractOffer, DirectPart, RequisitionLine, Terms } from "@/generated/types";
import { t } from "@/locales";

const TERMS = ["supplierId", "taxUnitPrice", "taxRate", "buyerNote"] as const;
const TYPED = [...TERMS, "supplierName", "num", "sacId"] as const;
// What the server's calculator takes. Anything else waits for a save to be told what is wrong.
const PRICE = /^\d{1,9}\.\d\d$/;
const QUANTITY = /^\d{1,9}(\.\d{1,4})?$/;

export type Typed = Record<(typeof TYPED)[number], string>;
/** By wire name. */
export type Problems = Record<string, string>;
export type Draft = Typed & { line: RequisitionLine; problems: Problems };
/** Only what differs from the saved line, so that the rest follows the server. */
export type Edit = { line: RequisitionLine; typed: Partial<Typed>; problems: Problems };

function savedOf(line: RequisitionLine): Typed {
  return {
    num: line.availableNum,
    sacId: line.contracts?.length === 1 ? String(line.contracts[0]!.sacId) : "",
    supplierId: String(line.supplierId ?? ""),
    supplierName: line.supplierName ?? "",
    taxUnitPrice: line.taxUnitPrice ?? "",
    taxRate: Big(line.taxRate ?? USUAL_RATE).toFixed(),
    buyerNote: line.buyerNote ?? "",
  };
}

export function toDraft(line: RequisitionLine, edit?: Edit): Draft {
  return { ...savedOf(line), ...edit?.typed, line, problems: edit?.problems ?? {} };
}

export function toEdit(draft: Draft): Edit {
  const saved = savedOf(draft.line);
  const typed = TYPED.filter((name) => draft[name] !== saved[name]).map((name) => [name, draft[name]]);
  return { line: draft.line, typed: Object.fromEntries(typed), problems: draft.problems };
}

/** A changed cell is no longer the one that was refused. */
export function withTyped(draft: Draft, typed: Partial<Typed>): Draft {
  const problems = Object.entries(draft.problems).filter(([wire]) => !(wire in typed));
  return { ...draft, ...typed, problems: Object.fromEntries(problems) };
}

export function hasUnsavedTerms(draft: Draft): boolean {
  const saved = savedOf(draft.line);
  return TERMS.some((name) => draft[name] !== saved[name]);
}

/** The same row, once the server holds `sent`. What was typed meanwhile stays unsaved. */
export function afterSaving(draft: Draft, sent: Draft): Edit {
  const isStill = (name: keyof Typed) => name === "num" || draft[name] !== sent[name];
  const typed = TYPED.filter(isStill).map((name) => [name, draft[name]]);
  const { taxUnitPrice, taxRate, buyerNote, supplierName } = sent;
  const line = {
    ...draft.line,
    taxUnitPrice,
    taxRate,
    buyerNote,
    supplierName,
    supplierId: Number(sent.supplierId) || null,
  };
  return toEdit(toDraft(line, { line, typed: Object.fromEntries(typed), problems: {} }));
}

export function offerOf({ line, sacId }: Draft): ContractOffer | undefined {
  return line.contracts?.find((offer) => String(offer.sacId) === sacId);
}

export function toTerms({ line, supplierId, taxUnitPrice, taxRate, buyerNote }: Draft): Terms {
  return {
    smId: line.id,
    supplierId: Number(supplierId) || null,
    taxUnitPrice: tidyPrice(taxUnitPrice) || null,
    taxRate,
    buyerNote,
  };
}

/** The server reads a row with neither supplier nor price as cleared, and would drop a note or a rate just typed. */
export function missingToSave(draft: Draft): Problems {
  const { supplierId, taxUnitPrice } = toTerms(draft);
  const saved = savedOf(draft.line);
  const isTyped = (draft.buyerNote && draft.buyerNote !== saved.buyerNote) || draft.taxRate !== saved.taxRate;
  return isTyped && !supplierId && !taxUnitPrice ? { supplierId: t("请输入供应商和报价") } : {};
}

/** One way of ordering without an inquiry. */
export type Way = {
  call: "purchaseOrder/autoSaveReqPurchaseOrder" | "purchaseOrder/autoOffSaveReqPurchaseOrder";
  /** The terms on the screen. The server orders on these or not at all. */
  termsOf: (draft: Draft) => DirectPart;
  supplierOf: (draft: Draft) => string | undefined;
  /** What must be filled in before it is worth asking. */
  missingIn: (draft: Draft) => Problems;
};

export const BY_CONTRACT: Way = {
  call: "purchaseOrder/autoSaveReqPurchaseOrder",
  termsOf(draft) {
    const offer = offerOf(draft);
    return { smId: draft.line.id, sacId: offer?.sacId, taxUnitPrice: offer?.taxUnitPrice, taxRate: offer?.taxRate };
  },
  supplierOf: (draft) => offerOf(draft)?.supplierName,
  missingIn: (draft): Problems => (offerOf(draft) ? {} : { sacId: t("请选择年度合同") }),
};

export const AS_NEGOTIATED: Way = {
  call: "purchaseOrder/autoOffSaveReqPurchaseOrder",
  termsOf: toTerms,
  supplierOf: (draft) => draft.supplierName,
  missingIn(draft): Problems {
    const { supplierId, taxUnitPrice } = toTerms(draft);
    if (!supplierId) return { supplierId: taxUnitPrice ? t("供应商不能为空") : t("单价或供应商不能为空") };
    return taxUnitPrice ? {} : { taxUnitPrice: t("单价不能为空") };
  },
};

/** `leftNum` makes a second click, or a colleague's order, a refusal and not another order. */
export function toPart(way: Way, draft: Draft): DirectPart {
  return { ...way.termsOf(draft), num: tidyNumber(draft.num) || null, leftNum: draft.line.availableNum };
}

export function toPriced(way: Way, draft: Draft): Priced | undefined {
  const { smId, taxUnitPrice: price, taxRate: rate, num: quantity } = toPart(way, draft);
  if (!price || !PRICE.test(price) || !quantity || !QUANTITY.test(quantity)) return undefined;
  if (!rate || !/^0(\.\d{1,4})?$/.test(rate) || Big(price).eq(0) || Big(quantity).eq(0)) return undefined;
  return { key: smId, price, includesTax: true, rate, quantity };
}
