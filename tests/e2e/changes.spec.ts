import type { Page } from "@playwright/test";

import {
  answer,
  button,
  call,
  errorOf,
  expect,
  field,
  fill,
  go,
  link,
  PHONE,
  row,
  signIn,
  test,
  toast,
} from "./support";
import { approve } from "./support/reviews";
import { publish, quote, shot, tab } from "./support/sourcing";

const editor = (page: Page, label: string) =>
  page.getByRole("group", { name: label }).locator("[contenteditable=true]").first();
const bulletins = (page: Page) => page.locator(".bulletins");

async function send(page: Page, outcome: string): Promise<void> {
  await button(page, "发布").click();
  await answer(page, "确定提交并发布吗?");
  await expect(toast(page, outcome)).toBeVisible();
}

test("a supplier reads a clarification, and a change once it has passed its review", async ({ page }) => {
  const project = await publish(page, ["10"]);
  await quote(page, "supplier1", project, ["5.00"]);

  await signIn(page, "buyer", `/project/underWayAndEndP?ongoing.name=${project.name}`);
  await link(row(page, project.name), "澄清").click();
  await button(page, "新增澄清").click();
  await fill(page, { 澄清标题: "关于材质" });
  await button(page, "保存").click();
  await expect(errorOf(page, "澄清内容")).toHaveText("请输入澄清内容");
  await editor(page, "澄清内容").click();
  await page.keyboard.insertText("按 <304> 报价，");
  await page.keyboard.press("ControlOrMeta+B");
  await page.keyboard.insertText("不接受代用");
  await expect(editor(page, "澄清内容").locator("strong")).toHaveText("不接受代用");
  await shot(page, "clarification");
  await send(page, "发布成功，可前往澄清记录查看");
  await expect(row(page, "关于材质")).toContainText("已发布");

  await tab(page, "项目变更").click();
  await button(page, "新增变更").click();
  await expect(field(page, "报价截止时间")).toBeDisabled();
  await expect(page.getByRole("combobox", { name: "发票类型" })).toBeDisabled();
  await fill(page, { 收货地址: "二号仓库", 变更标题: "改送二号仓库" });
  await editor(page, "变更说明").click();
  await page.keyboard.insertText("一号仓库检修");
  await shot(page, "change");
  await send(page, "已提交审批");
  await expect(row(page, "改送二号仓库")).toContainText("审核中");
  await expect(button(page, "新增变更")).toBeHidden();
  await shot(page, "changes");

  await signIn(page, "reviewer1", "/work/todo");
  await link(row(page, project.name), "处理").click();
  await expect(page.getByRole("row", { name: "收货地址" })).toHaveText("收货地址一号仓库二号仓库");
  await shot(page, "review");
  await button(page, "同意").click();
  await answer(page, "确定同意?");
  await expect(page).toHaveURL(/work\/todo/);

  await page.setViewportSize(PHONE);
  await signIn(page, "supplier1", `/project/quote?id=${project.id}`);
  await link(page.getByRole("alert").filter({ hasText: "2 条变更或澄清" }), "查看").click();
  await expect(bulletins(page).getByRole("row", { name: "收货地址" })).toHaveText("收货地址一号仓库二号仓库");
  await expect(bulletins(page)).toContainText("一号仓库检修");
  await bulletins(page).getByText("关于材质").click();
  await expect(bulletins(page).locator(".rich-text").last()).toHaveText("按 <304> 报价，不接受代用");
  await expect(bulletins(page).locator(".rich-text strong")).toHaveText("不接受代用");
  await shot(page, "supplier");
});

test("a winner notice starts from the accepted awards, and a losing bidder reads it", async ({ page }) => {
  const project = await publish(page, ["10"]);
  const projectId = project.id;
  await quote(page, "supplier2", project, ["6.00"]);
  await quote(page, "supplier1", project, ["500.00"]);
  await signIn(page, "supplier2", "/healthz");
  const { supplierId } = await call<{ supplierId: number }>(page, "blade-user/info");
  await signIn(page, "buyer", "/healthz");
  await call(page, `demo/closeNow?projectId=${projectId}`, {});
  const determineSupplierList = [{ productId: project.productList[0]!.id, supplierId, determineAmount: "10" }];
  await call(page, "determineSupplier/save", { project: { id: projectId }, determineSupplierList });
  await call(page, `determineSupplier/submit?projectId=${projectId}&confirmFewBidders=true`, {});
  await approve(page, projectId);
  await signIn(page, "supplier2", "/healthz");
  await call(page, `determineSupplier/accept?projectId=${projectId}`, {});

  await signIn(page, "buyer", "/bidWinnerNotice/main");
  await button(page, "新增").click();
  await button(row(page.getByRole("dialog"), project.name), "选择").click();
  await expect(editor(page, "发布内容").getByRole("row").last()).toContainText("67.80");
  await shot(page, "notice-draft");
  await button(page, "保存").click();
  await button(row(page, project.name), "编辑").click();
  await editor(page, "发布内容").getByText("感谢各供应商的参与。").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("如有异议请在三日内提出。");
  await send(page, "发布成功!");
  await expect(row(page, project.name)).toContainText("已发布");
  await shot(page, "notices");

  await signIn(page, "supplier1", "/bidWinnerNotice/main");
  await link(row(page, project.name), "查看").click();
  await expect(page.locator(".rich-text").getByRole("row").last()).toContainText(/螺栓 1\s*67.80/);
  await shot(page, "notice");
  await go(page, `/project/detail?id=${projectId}`);
  await expect(bulletins(page)).toContainText("感谢各供应商的参与。如有异议请在三日内提出。");
});
