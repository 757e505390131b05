import { expect, test } from "vitest";

import { t } from "@/locales";

// Through a variable, so that these texts stay out of the catalogue.
const translate: typeof t = t;

test("punctuation in a text means nothing", () => {
  for (const text of ["v1.2: 确定?", `他说 "好" {{ x }} {y}`, "$t(其他)"]) expect(translate(text)).toBe(text);
});

test("a value is text, even one that looks like a placeholder or an option", () => {
  const values = { name: "<A&B> {count} $t(x) $&", count: 0, lng: "en" };
  expect(translate("{name}|{count}|{lng}", values)).toBe("<A&B> {count} $t(x) $&|0|en");
});
