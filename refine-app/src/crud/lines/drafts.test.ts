import { expect, test } from "vitest";

import type { ApiError } from "@/providers";

import { aField, aResource } from "../examples.test-support";
import { draftOf, filled, toLine, withErrors } from "./drafts";

const meta = aResource([aField("name", "text"), aField("share", "rate"), aField("count", "integer", { initial: 1 })]);

test("a stored line is sent back as it was read", () => {
  const stored = { id: 7, name: "螺栓", share: "0.075", count: 0 };
  const draft = draftOf(meta, stored);
  expect(draft.cells.share).toBe("7.5");
  expect(toLine(meta, draft)).toEqual({ ...stored, count: "0" });
});

test("only a new line that was never typed into is left out", () => {
  const [untouched, typed, stored] = [draftOf(meta), draftOf(meta), draftOf(meta, { id: 1 })];
  typed.cells.count = "2";
  expect(filled(meta, [untouched, typed, stored])).toEqual([typed, stored]);
});

test("each error goes to its own cell", () => {
  const error = { errors: { "parts.1.name": "第 2 行：请输入名称", "others.0.name": "第 1 行：别处" } };
  const drafts = withErrors([draftOf(meta), draftOf(meta)], "parts", error as unknown as ApiError);
  expect(drafts.map((draft) => draft.problems)).toEqual([{}, { name: "请输入名称" }]);
});
