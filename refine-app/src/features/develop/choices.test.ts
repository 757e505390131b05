import { expect, test } from "vitest";

import type { SourceColumn } from "@/generated/types";

import { type Choice, type Settings, shaping, withSettings } from "./choices";

const KIND: SourceColumn = {
  name: "kind",
  declared: "int",
  comment: "类别",
  role: "field",
  widgets: [],
  defaults: {
    label: "类别",
    widget: "integer",
    required: false,
    inList: true,
    inSearch: false,
    inForm: true,
    inExport: true,
  },
};
const PLACE = { tableName: "part", columnName: "kind" };
const NAMESAKE: Choice = { tableName: "part_line", columnName: "kind", skip: true };

const after = (...changes: (Settings | null)[]) =>
  changes.reduce((list, changed) => withSettings(list, "part", KIND, changed), [NAMESAKE]).slice(1);

test("only what differs from the defaults is kept", () => {
  expect(after({ inList: false }, { required: true }, { required: false })).toEqual([{ ...PLACE, inList: false }]);
  expect(after({ inList: false }, { inList: true })).toEqual([]);
  expect(after({ label: "种类" }, { label: "" }, { skip: true }, { skip: false })).toEqual([]);
  expect(after({ label: "种类", inSearch: true }, null)).toEqual([]);
});

test("a label can be typed through its default", () => {
  expect(after({ label: "类别" })).toEqual([{ ...PLACE, label: "类别" }]);
});

test("a dictionary goes with its widget", () => {
  const chosen: Settings[] = [{ widget: "dictionary" }, { dictionary: "part_kind" }];
  expect(after(...chosen)).toEqual([{ ...PLACE, widget: "dictionary", dictionary: "part_kind" }]);
  expect(after(...chosen, { widget: "integer" })).toEqual([]);
});

test("labels and half-typed names do not shape the defaults", () => {
  expect(shaping([{ ...PLACE, label: "种类", name: "Ki" }, NAMESAKE])).toEqual([NAMESAKE]);
  expect(shaping([{ ...PLACE, label: "种类", name: "sort" }])).toEqual([{ ...PLACE, name: "sort" }]);
});
