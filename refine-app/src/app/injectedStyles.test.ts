import { expect, test } from "vitest";

import { removeCSS, updateCSS } from "./injectedStyles";

const styles = () => [...document.head.querySelectorAll("style[rc-util-key=key]")].map((style) => style.textContent);

test("a style is added once, follows its text, and comes back after being removed", () => {
  expect(updateCSS("a {}", "key")).toBe(updateCSS("a {}", "key"));
  expect(styles()).toEqual(["a {}"]);
  updateCSS("b {}", "key");
  expect(styles()).toEqual(["b {}"]);
  removeCSS("key");
  expect(styles()).toEqual([]);
  updateCSS("b {}", "key");
  expect(styles()).toEqual(["b {}"]);
});
