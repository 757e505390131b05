import { expect, test } from "vitest";

import { type ListState, readState, writeState } from "./listState";

test("two tables share a URL without touching each other's parameters", () => {
  const state: ListState = {
    current: 2,
    size: 50,
    sort: { field: "code", order: "desc" },
    filters: { name: "A&B=阀" },
  };
  const params = writeState(new URLSearchParams("tab=open&ended.current=9&open.ascs=name"), "open.", ["name"], state);
  expect(readState(new URLSearchParams(String(params)), "open.", ["name"])).toEqual(state);
  expect(String(writeState(params, "open.", ["name"], { current: 1, size: 10, filters: {} }))).toBe(
    "tab=open&ended.current=9",
  );
});

test.each(["current=0&size=7", "current=-1&size=9999", "current=1e9&size=x&other=1"])(
  "%s means the defaults",
  (query) => {
    expect(readState(new URLSearchParams(query), "", ["name"])).toEqual({ current: 1, size: 10, filters: {} });
  },
);
