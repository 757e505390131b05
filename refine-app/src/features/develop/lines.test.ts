import { expect, test } from "vitest";

import { differences, linesOf } from "./lines";

const shown = (before: string, after: string) =>
  differences(before, after).map((line) => [line.mark, line.before, line.after, line.text].join(" "));

test("a change is shown with its surroundings and both line numbers", () => {
  expect(shown("a\nb\nc\nd\ne\nf\n", "a\nb\nc\nd\n+e\nE\nf\n")).toEqual([
    "gap   ⋯",
    "same 2 2 b",
    "same 3 3 c",
    "same 4 4 d",
    "removed 5  e",
    "added  5 +e",
    "added  6 E",
    "same 6 7 f",
  ]);
});

test("a new or removed file is all one change, and an empty one has no lines", () => {
  expect(shown("", "a")).toEqual(["added  1 a"]);
  expect(shown("a\n", "")).toEqual(["removed 1  a"]);
  expect(linesOf("")).toEqual([]);
});
