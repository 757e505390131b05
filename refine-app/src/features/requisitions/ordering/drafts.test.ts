import { expect, test } from "vitest";

import type { RequisitionLine } from "@/generated/types";

import {
  afterSaving,
  AS_NEGOTIATED,
  BY_CONTRACT,
  hasUnsavedTerms,
  missingToSave,
  toDraft,
  toEdit,
  toPart,
  toPriced,
  withTyped,
} from "./drafts";

const lineWith = (values: object = {}) =>
  ({ id: 7, availableNum: "85.5", contracts: [], ...values }) as unknown as RequisitionLine;
const AGREED = { supplierId: 2, supplierName: "远泽", taxUnitPrice: "348.00", taxRate: "0.1300" };
const offer = (sacId: number, taxUnitPrice: string) => ({ sacId, taxUnitPrice, taxRate: "0.13" });

test("what was not typed follows the server", () => {
  const edit = toEdit(withTyped(toDraft(lineWith(AGREED)), { buyerNote: "含运费" }));
  const later = toDraft(lineWith({ ...AGREED, availableNum: "40", taxUnitPrice: "340.00" }), edit);
  expect(later).toMatchObject({ num: "40", taxUnitPrice: "340.00", buyerNote: "含运费" });
});

test("only changed terms are unsaved", () => {
  const draft = toDraft(lineWith(AGREED));
  const changes = [{}, { num: "1" }, { taxRate: "0.13" }, { taxRate: "0.09" }, { supplierId: "" }];
  expect(changes.map((typed) => hasUnsavedTerms(withTyped(draft, typed)))).toEqual([false, false, false, true, true]);
});

test("typing in a refused cell clears its problem alone", () => {
  const draft = { ...toDraft(lineWith()), problems: { num: "太多", taxUnitPrice: "太低" } };
  expect(withTyped(draft, { num: "1" }).problems).toEqual({ taxUnitPrice: "太低" });
});

test("a save keeps the quantity, and what was typed while it was under way", () => {
  const sent = withTyped(toDraft(lineWith()), { supplierId: "2", taxUnitPrice: "9.00", num: "10" });
  expect(afterSaving(sent, sent).typed).toEqual({ num: "10" });
  expect(afterSaving(withTyped(sent, { taxUnitPrice: "8.00" }), sent).typed).toEqual({
    num: "10",
    taxUnitPrice: "8.00",
  });
});

test("terms can be cleared, but a note or a rate cannot be saved alone", () => {
  const cleared = withTyped(toDraft(lineWith({ ...AGREED, buyerNote: "旧" })), { supplierId: "", taxUnitPrice: "" });
  expect(missingToSave(cleared)).toEqual({});
  for (const typed of [{ buyerNote: "新" }, { taxRate: "0.09" }]) {
    expect(missingToSave(withTyped(cleared, typed))).toEqual({ supplierId: "请输入供应商和报价" });
  }
});

test("an order names the terms and the remainder that were on the screen", () => {
  const draft = withTyped(toDraft(lineWith(AGREED)), { num: "２０", taxUnitPrice: "￥1,200" });
  expect(toPart(AS_NEGOTIATED, draft)).toEqual({
    smId: 7,
    supplierId: 2,
    taxUnitPrice: "1200.00",
    taxRate: "0.13",
    buyerNote: "",
    num: "20",
    leftNum: "85.5",
  });
});

test("a blank quantity is sent as blank, since leaving it out would order everything", () => {
  expect(toPart(AS_NEGOTIATED, withTyped(toDraft(lineWith(AGREED)), { num: " " })).num).toBeNull();
});

test("one contract is taken, and of several the buyer must choose", () => {
  const [one, two] = [[offer(1, "3.85")], [offer(1, "3.85"), offer(2, "4.10")]].map((contracts) =>
    toDraft(lineWith({ contracts })),
  );
  expect(toPart(BY_CONTRACT, one!)).toMatchObject({ sacId: 1, taxUnitPrice: "3.85" });
  expect(BY_CONTRACT.missingIn(two!)).toEqual({ sacId: "请选择年度合同" });
  expect(toPart(BY_CONTRACT, withTyped(two!, { sacId: "2" }))).toMatchObject({ sacId: 2, taxUnitPrice: "4.10" });
});

test("a chosen contract that has lapsed is not replaced by the one that remains", () => {
  const chosen = withTyped(toDraft(lineWith({ contracts: [offer(1, "3.85"), offer(2, "4.10")] })), { sacId: "1" });
  const later = toDraft(lineWith({ contracts: [offer(2, "4.10")] }), toEdit(chosen));
  expect(BY_CONTRACT.missingIn(later)).toEqual({ sacId: "请选择年度合同" });
});

test.each([
  [{}, { supplierId: "单价或供应商不能为空" }],
  [{ taxUnitPrice: "1" }, { supplierId: "供应商不能为空" }],
  [{ supplierId: "2" }, { taxUnitPrice: "单价不能为空" }],
  [{ supplierId: "2", taxUnitPrice: "1" }, {}],
])("negotiated terms %o lack %o", (typed, missing) => {
  expect(AS_NEGOTIATED.missingIn(withTyped(toDraft(lineWith()), typed))).toEqual(missing);
});

test.each([
  { taxUnitPrice: "-1" },
  { taxUnitPrice: "0" },
  { taxUnitPrice: "1.005" },
  { num: "abc" },
  { num: "0" },
  { taxRate: "免税" },
])("%o is not totalled, so that it cannot spoil the other rows' totals", (typed) => {
  const draft = toDraft(lineWith(AGREED));
  expect(toPriced(AS_NEGOTIATED, draft)).toEqual({
    key: 7,
    price: "348.00",
    includesTax: true,
    rate: "0.13",
    quantity: "85.5",
  });
  expect(toPriced(AS_NEGOTIATED, withTyped(draft, typed))).toBeUndefined();
});
