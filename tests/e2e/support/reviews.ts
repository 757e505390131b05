/** The demo's reviewers, at work beside the page. Whoever is signed in there stays so. */

import { expect, type Page } from "@playwright/test";

import { md5, PASSWORD } from "./server";

type Task = { taskId: number; businessId: number };

// Every slot of the demo holds one of these two.
const REVIEWERS = ["manager", "reviewer2"];
const tokens = new Map<string, string>();

async function callAs<T>(site: string, account: string, path: string, body?: object): Promise<T> {
  if (!tokens.has(site + account)) {
    const form = new URLSearchParams({ grant_type: "password", username: account, password: md5(PASSWORD) });
    const answer = await fetch(`${site}/api/blade-auth/oauth/token`, { method: "POST", body: form });
    tokens.set(site + account, (await answer.json()).access_token);
  }
  const headers = { Authorization: `Bearer ${tokens.get(site + account)}` };
  const sent = body && { method: "POST", body: JSON.stringify(body) };
  const { code, data, msg } = await (await fetch(`${site}/api/blade-flow/${path}`, { headers, ...sent })).json();
  expect(code, `${path}: ${msg}`).toBe(200);
  return data;
}

/** Agrees to the subject's tasks until none is left. */
export async function approve(page: Page, id: number, category = ""): Promise<void> {
  const site = new URL(page.url()).origin;
  for (const account of REVIEWERS) {
    const todo = await callAs<{ records: Task[] }>(
      site,
      account,
      `work/todo-list?businessId=${id}&category=${category}`,
    );
    if (todo.records[0]) {
      await callAs(site, account, "work/complete-task", { taskId: todo.records[0].taskId, flag: "ok" });
      return approve(page, id, category);
    }
  }
}

/** The same for the project that the page has just submitted, and shows the outcome. */
export async function approveShown(page: Page): Promise<void> {
  await expect(page.locator(".next-step")).toContainText("下一步：审批人", { timeout: 30_000 });
  await approve(page, Number(new URL(page.url()).searchParams.get("id")));
  await page.reload();
}
