/** Calls made beside the page, with its cookies. */

import { createHash } from "node:crypto";

import { expect, type Page } from "@playwright/test";

export const PASSWORD = "demo1234";

export const md5 = (text: string) => createHash("md5").update(text).digest("hex");

/** POSTs `body` if there is one. Gives the envelope's `data`, and fails the test on a refusal. */
export async function call<T = { id: number }>(page: Page, path: string, body?: object): Promise<T> {
  const csrf = (await page.context().cookies()).find((cookie) => cookie.name === "xunbi_csrf")?.value ?? "";
  const response = await page.request.fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    data: body,
    headers: { "X-CSRFToken": csrf },
  });
  const { data, msg } = await response.json();
  expect(response.status(), `${path}: ${msg}`).toBe(200);
  return data;
}

/** Signs in without the form, then opens `to`. */
export async function signIn(page: Page, account: string, to = "/", tenantId = "000000"): Promise<void> {
  // An open page of the last user's would go on asking, and be refused.
  await page.goto("about:blank");
  await call(page, "blade-auth/options");
  await call(page, "blade-auth/session", { tenantId, username: account, password: md5(PASSWORD) });
  await page.goto(to);
}

/** Digits that no earlier run has used, so that the specs can run again on one server. */
export function unique(length = 8): string {
  return String(Date.now()).slice(-length);
}
