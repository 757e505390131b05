import { expect, test } from "vitest";

import { fromPercent, groupDigits, toPercent } from "./decimals";

test.each([
  ["0", "0.00"],
  ["999.5", "999.50"],
  ["-1234567.8", "-1,234,567.80"],
  ["-123456", "-123,456.00"],
  ["1234.56789", "1,234.56789"],
  ["9007199254740993.01", "9,007,199,254,740,993.01"],
  ["n/a", "n/a"],
])("%s shows as %s, never rounded", (value, shown) => {
  expect(groupDigits(value, 2)).toBe(shown);
});

test("a rate and its percentage convert exactly, where floats would not", () => {
  expect(["0.07", "0.1300", "0"].map(toPercent)).toEqual(["7", "13", "0"]);
  expect(["1.1", "13%", "１３％", " 6 ", "1."].map(fromPercent)).toEqual(["0.011", "0.13", "0.13", "0.06", "0.01"]);
});

test("what is not a number is passed on as typed", () => {
  expect(["1e3", "十三", ".", "1²"].map(fromPercent)).toEqual(["1e3", "十三", ".", "1²"]);
});
