import { answer, button, choose, expect, field, heading, link, PHONE, row, rows, signIn, test } from "./support";
import { publish, shot } from "./support/sourcing";

test("a manager follows the home page's counters, and a chart's figure down to its orders", async ({ page }) => {
  await signIn(page, "manager");
  const counters = page.getByRole("group", { name: "我的统计" });
  await expect(page.getByText("示例·仓库盘点期间暂停收货")).toBeVisible();
  await shot(page, "reports-home");
  await button(page, "历史公告").click();
  await expect(page.getByRole("dialog")).toContainText("全天暂停收货");
  await page.getByRole("dialog").locator(".ant-modal-close").click();

  const finished = counters.getByRole("link", { name: "已完成询价" });
  const count = await finished.locator("b").innerText();
  await finished.click();
  await expect(heading(page)).toHaveText("已完成询价");
  await expect(rows(page).first()).toContainText("已结束");
  await expect(rows(page)).toHaveCount(Number(count));
  await button(page, "返回").click();

  await link(page.getByRole("navigation", { name: "快捷入口" }), "采购分析").click();
  const byMonth = page.getByRole("region", { name: "按月份" });
  await expect(rows(byMonth)).toHaveCount(12);
  await expect(page.getByRole("region", { name: "按供应商" }).locator("svg")).toContainText("远泽");
  await shot(page, "reports-spend");

  await choose(page, "物料分类", "金属材料");
  await expect(rows(page.getByRole("region", { name: "按物料分类" }))).toHaveCount(1);
  const earliest = rows(byMonth)
    .filter({ has: page.getByRole("link") })
    .first();
  const [month = "", amount = ""] = await earliest.getByRole("cell").allInnerTexts();
  await byMonth.locator('svg path[fill="#1d5bbf"]').filter({ visible: true }).first().click();
  await expect(heading(page)).toHaveText("数据报表");
  await expect(page.locator(".spent dd").first()).toHaveText(amount);
  await expect(row(page, "Φ60 20Cr13").first()).toContainText("瀚铁");
  await shot(page, "reports-data");

  await button(page, "导出").click();
  const [file] = await Promise.all([page.waitForEvent("download"), answer(page, "是否导出数据报表?")]);
  expect(file.suggestedFilename()).toMatch(/^数据报表-\d+\.xlsx$/);

  await page.getByRole("menuitem", { name: "月度报表" }).click();
  await choose(page, "物料类型", "线下议价");
  await choose(page, "物料状态", "已下单");
  await field(page, "请购月份").click();
  await field(page, "请购月份").fill(month);
  await button(page, "查询").click();
  await expect(row(page, "瀚铁").last()).toContainText(month);
  await link(page, await row(page, "QG-0446").getByRole("link").innerText()).click();
  await expect(row(page, "6312 C3")).toContainText("516.00");
});

test("a supplier on a phone is led from an open call to the quote that it still owes", async ({ page }) => {
  const { name } = await publish(page, ["10"], { expirationTime: soon() });
  await page.setViewportSize(PHONE);
  await signIn(page, "supplier4");
  const item = page.getByRole("listitem").filter({ hasText: name });
  await button(item, "报名").click();
  await expect(page).toHaveURL(/project\/quote/);
  await page.goBack();

  const owed = page.getByRole("region", { name: "待报价" }).getByRole("listitem").filter({ hasText: name });
  await expect(owed).toContainText("剩余");
  await expect(button(owed, "去报价")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await shot(page, "reports-supplier-home");
});

/** Sooner than the other specs' calls close, so that it is among the first few. */
function soon(): string {
  return `${new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10)} 00:00:00`;
}
