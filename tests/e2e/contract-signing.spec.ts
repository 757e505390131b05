import type { Page } from "@playwright/test";

import {
  answer,
  button,
  call,
  choose,
  errorOf,
  expect,
  field,
  fill,
  go,
  link,
  PASSWORD,
  PHONE,
  row,
  signIn,
  test,
  toast,
  unique,
} from "./support";
import { draftContract, offerContract } from "./support/contracts";
import { approve } from "./support/reviews";
import { nextStep, publish, quote, shot, tab } from "./support/sourcing";

const drawnPage = (page: Page) => page.locator(".pdf-page canvas").first();

async function confirmWith(page: Page, password: string): Promise<void> {
  await field(page, "登录密码").fill(password);
  await button(page.getByRole("dialog"), "确定").click();
}

test("an award becomes a contract that both sides sign, and a copy of it is verified", async ({
  page,
  expectRefusal,
}) => {
  test.slow();
  const project = await publish(page, ["300", "2.5"]);
  await quote(page, "supplier4", project, ["12.80", "4.05"]);
  const { supplierId } = await call<{ supplierId: number }>(page, "blade-user/info");
  await signIn(page, "buyer", "/healthz");
  await call(page, `demo/closeNow?projectId=${project.id}`, {});
  const determineSupplierList = project.productList.map(({ id }, n) => ({
    productId: id,
    supplierId,
    determineAmount: ["300", "2.5"][n],
  }));
  await call(page, "determineSupplier/save", { project: { id: project.id }, determineSupplierList });
  await call(page, `determineSupplier/submit?projectId=${project.id}&confirmFewBidders=true`, {});
  await approve(page, project.id);
  await signIn(page, "supplier4", "/healthz");
  await call(page, `determineSupplier/accept?projectId=${project.id}`, {});

  await signIn(page, "buyer", "/contract/list");
  await button(page, "起草合同").click();
  await button(row(page, project.name), "起草合同").click();
  const title = `${project.name}合同`;
  await expect(field(page, "合同标题")).toHaveValue(title);
  await page.getByTitle(/无预付款/).click();
  await page
    .locator(".ant-select-dropdown:visible")
    .getByTitle(/有预付款/)
    .click();
  await fill(page, { "预付款比例（%）": "30", "验收款比例（%）": "65", "质保金比例（%）": "5" });
  await expect(page.locator(".payments")).toContainText("预付款（元）1,305.20壹仟叁佰零伍元贰角");
  await button(page, "保存并生成合同").click();
  await expect(errorOf(page, "质保期（月）")).toHaveText("请输入质保期（月）");
  await fill(page, { "质保期（月）": "12" });
  await choose(page, "安装方式", "无需安装");
  await shot(page, "drafting");
  await button(page, "保存并生成合同").click();
  await expect(drawnPage(page)).toBeVisible({ timeout: 60_000 });
  await shot(page, "draft");
  const id = Number(new URL(page.url()).searchParams.get("contractId"));

  await button(page, "签章").click();
  await button(page, "确认签章").click();
  await expect(toast(page, "请先在合同上放置印章")).toBeVisible();
  await button(page, "放到签章处").click();
  await page.keyboard.press("ArrowRight");
  await shot(page, "placing");
  await button(page, "确认签章").click();
  expectRefusal(400, "contract/sign");
  await confirmWith(page, "not the password");
  await expect(errorOf(page, "登录密码")).toHaveText("密码不正确");
  await confirmWith(page, PASSWORD);
  await button(page, "提交审核").click({ timeout: 30_000 });
  await answer(page, "是否提交审核?");
  await expect(nextStep(page)).toContainText("下一步：审批人");

  await signIn(page, "reviewer1", "/work/todo");
  await link(row(page, title), "处理").click();
  await expect(drawnPage(page)).toBeVisible();
  await shot(page, "review");
  await tab(page, "条款与明细").click();
  await expect(row(page, "螺栓 2")).toContainText("11.45");
  await shot(page, "terms");
  await approve(page, id, "flow_6");

  await page.setViewportSize(PHONE);
  await signIn(page, "supplier4");
  await link(page, "合同待签章").click();
  await expect(row(page, title)).toContainText("剩余");
  await shot(page, "phone-list");
  await button(row(page, title), "签章").click();
  await page.locator(".seal-layer").first().click();
  await expect(page.locator(".seal")).toBeVisible();
  await button(page, "放到签章处").click();
  await shot(page, "phone-placing");
  await button(page, "确认签章").click();
  await confirmWith(page, PASSWORD);
  await expect(nextStep(page)).toContainText("双方已签章", { timeout: 30_000 });
  await shot(page, "phone-signed");

  await page.setViewportSize({ width: 1440, height: 900 });
  await signIn(page, "buyer", "/contract/list");
  await expect(row(page, title)).toContainText("待归档");
  await shot(page, "list");
  await button(row(page, title), "归档").click();
  await answer(page, "是否归档?");
  await expect(row(page, title)).toHaveCount(0);
  await go(page, "/contract/archived");
  await link(page, title).click();
  await tab(page, "签署记录").click();
  await expect(row(page, "供应商签章")).toContainText("示例·密川密封科技有限公司");
  await shot(page, "record");

  const pdf = await (await page.request.get(`/api/contract/pdf?id=${id}`)).body();
  await button(page, "验真").click();
  const upload = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "合同.pdf", mimeType: "application/pdf", buffer });
  await upload(pdf);
  await expect(page.locator(".findings")).toContainText("这份文件就是已归档的合同", { timeout: 30_000 });
  await expect(row(page, "供应商签章")).toContainText("有效");
  await shot(page, "verified");
  await upload(Buffer.concat([pdf, Buffer.from("% more")]));
  await expect(row(page, "供应商签章")).toContainText("签名后被追加了内容", { timeout: 30_000 });
  await shot(page, "altered");
});

test("a supplier sends a contract back, and the buyer's edit voids the signature", async ({ page }) => {
  const title = `螺栓采购合同 ${unique()}`;
  const { id, projectId } = await draftContract(page, title);
  await offerContract(page, id);

  await signIn(page, "supplier1", `/contract/detail?contractId=${id}`);
  await button(page, "退回").click();
  await fill(page, { 退回原因: "交货地点有误" });
  await shot(page, "declining");
  await button(page.getByRole("dialog"), "确定").click();
  await expect(page).toHaveURL(/contract\/list/);

  await signIn(page, "buyer", `/project/contracts?id=${projectId}`);
  await expect(row(page, title)).toContainText("供应商已退回");
  await shot(page, "of-project");
  await link(row(page, title), "编辑").click();
  await expect(page.getByText("供应商退回了合同：交货地点有误")).toBeVisible();
  await fill(page, { 交货地点: "二号仓库" });
  await shot(page, "declined");
  await button(page, "保存并生成合同").click();
  await answer(page, "保存将作废采购方的签章");
  await tab(page, "签署记录").click({ timeout: 60_000 });
  await expect(row(page, "第 1 版")).toContainText("已作废");
  await expect(row(page, "第 2 版")).toContainText("生成文件");
  await shot(page, "voided");
});
