import { expect, test } from "vitest";

import type { ConditionField as Field } from "@/generated/types";

import { describe, format, parse } from "./conditions";

const FIELDS: Field[] = [
  { name: "amount", label: "金额", type: "number", options: null },
  { name: "projectType", label: "项目类型", type: "number", options: [{ value: 1, label: "货物" }] },
  { name: "isReselection", label: "重新定标", type: "boolean", options: null },
];

test.each([
  ["", ""],
  ["${amount >= 50000.5}", "金额 ≥ 50,000.5"],
  ["${amount < 1 && projectType == 1}", "金额 < 1 且 项目类型 = 货物"],
  ["${projectType != 1 || isReselection == true}", "项目类型 ≠ 货物 或 重新定标 = 是"],
  ["${amount >= 1 && amount < }", ""],
])("the builder reads %s, writes it back the same, and labels it %s", (text, words) => {
  expect(format(parse(text, FIELDS)!)).toBe(text);
  expect(describe(text, FIELDS)).toBe(words);
});

test.each([
  "amount > 1",
  "${amount > 1 && amount < 5 || projectType == 1}",
  "${(amount > 1)}",
  "${amount > projectType}",
  "${unknown > 1}",
  "${projectType > 1}",
  "${projectType == 9}",
  "${!isReselection}",
])("%s is left to the text mode", (text) => {
  expect(parse(text, FIELDS)).toBeNull();
});
