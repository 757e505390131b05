/** Finding things as a user does: by their words. */

import { expect, type Locator, type Page } from "@playwright/test";

export const PHONE = { width: 390, height: 844 };

export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const link = (within: Page | Locator, name: string) => within.getByRole("link", { name, exact: true });
// A sortable column's heading has a label too, and would be found while the list is still on screen.
export const field = (within: Page | Locator, label: string) =>
  within.getByLabel(label, { exact: true }).and(within.locator(":not(th)"));
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const toast = (page: Page, text: string) => page.locator(".ant-message").getByText(text).last();
export const rows = (within: Page | Locator) => within.locator("tr.ant-table-row");
export const row = (within: Page | Locator, text: string) => rows(within).filter({ hasText: text });

/** Opens `address` in a new tab of the running application. A reload would cost three times as much. */
export async function go(page: Page, address: string): Promise<void> {
  const tabs = page.locator(".tab-handle");
  await expect(tabs.first()).toBeAttached();
  const before = await tabs.count();
  await page.evaluate((to) => {
    const key = Math.random().toString(36).slice(2);
    const mark = { tab: key, trail: [], follows: false };
    history.pushState({ idx: history.state.idx + 1, key, usr: { mark } }, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);
  // Until then, the last page could satisfy the next check.
  await expect(tabs).toHaveCount(before + 1);
}

/** The messages under a form's field. */
export function errorOf(page: Page, label: string): Locator {
  const item = page.locator(".ant-form-item", { has: page.locator(`label[title="${label}"]`) });
  return item.locator(".ant-form-item-explain-error:not(.ant-form-show-help-item-leave)");
}

export async function fill(within: Page | Locator, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

/** Picks an option of a select, by its label. */
export async function choose(within: Page | Locator, label: string, option: string): Promise<void> {
  const input = within.getByRole("combobox").and(field(within, label));
  const list = input.page().locator(".ant-select-dropdown:visible");
  await input.locator("xpath=ancestor::*[@class='ant-select-selector']").click();
  if (await input.isEditable()) await input.fill(option);
  await list.getByTitle(option, { exact: true }).click();
  await input.blur();
  await expect(list).toHaveCount(0);
}

export async function search(page: Page, values: Record<string, string>): Promise<void> {
  await fill(page.getByRole("search"), values);
  await button(page, "查询").click();
}

/** Answers the dialog that asks `question`, and waits for it to go. */
export async function answer(page: Page, question: string, reply = "确定"): Promise<void> {
  const dialog = page.getByRole("dialog").filter({ hasText: question });
  await button(dialog, reply).click();
  await expect(dialog).toBeHidden();
}
