import { test as unwatched } from "@playwright/test";

import { button, expect, heading, link, PHONE, row, signIn, test } from "./support";

test("a page without its key is 403, and an unknown address 404", async ({ page, expectRefusal }) => {
  await signIn(page, "buyer", "/system/user");
  await expect(page.getByText("抱歉，你无权访问该页面")).toBeVisible();
  await page.goto("/supplierLibrary/main/new");
  await expect(page.getByText("抱歉，你无权访问该页面")).toBeVisible();

  expectRefusal(404, "productLibrary/detail");
  expectRefusal(400, "productLibrary/detail");
  for (const address of ["/productLibrary/main/999999", "/productLibrary/main/abc", "/no/such/page"]) {
    await page.goto(address);
    await expect(page.getByText("抱歉，你访问的页面不存在")).toBeVisible();
  }
  await button(page, "返回首页").click();
  await expect(page).toHaveURL("/");
});

test("a failing server is reported, and trying again recovers", async ({ page, expectRefusal }) => {
  expectRefusal(502, "productLibrary/meta");
  expectRefusal(0, "productLibrary/page");
  await page.route("**/productLibrary/meta", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), {
    times: 1,
  });
  await page.route("**/productLibrary/page?*", (route) => route.abort(), { times: 1 });
  await signIn(page, "buyer", "/productLibrary/main");
  await expect(page.getByText("抱歉，服务器出错了")).toBeVisible();
  await button(page, "重试").click();
  await expect(page.getByText("无法连接服务器，请检查网络后重试")).toBeVisible();
  await button(page, "重试").click();
  await expect(row(page, "JG-1001")).toBeVisible();
});

// A crash is logged to the console, as it should be.
unwatched("a page that crashes shows the 500 page, inside a shell that still works", async ({ page }) => {
  await page.route("**/productLibrary/meta", (route) => route.fulfill({ json: { data: {} } }));
  await signIn(page, "buyer", "/productLibrary/main");
  await expect(page.getByText("抱歉，服务器出错了")).toBeVisible();
  await link(page, "供应商库").click();
  await expect(heading(page)).toHaveText("供应商");
});

test("the first list page downloads under 600 kB", async ({ page }) => {
  await signIn(page, "buyer", "/productLibrary/main");
  await expect(row(page, "JG-1001")).toBeVisible();
  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .reduce((sum, each) => sum + (each as PerformanceResourceTiming).encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(600_000);
});

test("on a phone the menu is a drawer, and a list fits the screen", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await signIn(page, "buyer", "/supplierLibrary/main");
  await button(page, "菜单").click();
  await link(page, "产品库").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await button(page, "更多条件").click();
  await page.getByLabel("产品编号").fill("ZC-2001");
  await button(page, "查询").click();
  await expect(row(page, "ZC-2001")).toContainText("产品名称深沟球轴承");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});
