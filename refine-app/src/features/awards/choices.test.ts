import { expect, test } from "vitest";

import type { Comparison, OpenLine } from "@/generated/types";

import { leftOver, needsNote, splitProblem, takeLowest, toList } from "./choices";

const open = (productId: number, openNum: string, net: number[], gross = net): OpenLine => ({
  productId,
  openNum,
  lowestSupplierIds: net,
  lowestRateSupplierIds: gross,
});
const comparison = (isRate: number) =>
  ({
    isRate,
    quotedSupplierList: [
      { supplierId: 1, quoteTime: "2030-01-01 10:00:00" },
      { supplierId: 2, quoteTime: "2030-01-01 09:00:00" },
    ],
  }) as Comparison;

test("the lowest is taken on the chosen basis, the earlier quote in a tie, and only where something is open", () => {
  const lines = [open(1, "10", [1], [2]), open(2, "2.5", [1, 2]), open(3, "0", [1]), open(4, "1", [])];
  const winners = (isRate: number) =>
    toList(takeLowest({}, lines, comparison(isRate))).map((each) => [
      each.productId,
      each.supplierId,
      each.determineAmount,
    ]);
  expect(winners(0)).toEqual([
    [1, 1, "10"],
    [2, 2, "2.5"],
  ]);
  expect(winners(1)).toEqual([
    [1, 2, "10"],
    [2, 2, "2.5"],
  ]);
});

test("shares add up exactly", () => {
  const line = open(1, "0.3", [1]);
  expect(leftOver({ shares: { 1: "0.1", 2: "0.2" } }, line).toFixed()).toBe("0");
  expect(splitProblem({ 1: "0.1", 2: "0.2" }, line)).toBeUndefined();
  expect(splitProblem({ 1: "0.1", 2: "0.2001" }, line)).toBe("中标数量合计不能超过 0.3");
  for (const share of ["-0.1", "0.00001", "三"]) expect(splitProblem({ 1: share }, line)).toMatch("中标数量必须大于0");
});

test("any share above the lowest price asks for a note", () => {
  const line = open(1, "10", [1], [2]);
  expect(needsNote({ shares: { 1: "10" }, note: "" }, line, false)).toBe(false);
  expect(needsNote({ shares: { 1: "10" }, note: "" }, line, true)).toBe(true);
  expect(needsNote({ shares: { 1: "6", 2: "4" }, note: "" }, line, false)).toBe(true);
});
