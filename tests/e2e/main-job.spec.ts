import type { Page } from "@playwright/test";

import { answer, button, expect, fill, heading, link, row, rows, signIn, test, toast, unique } from "./support";
import { actionBar, cell, nextStep, pasteInto, shot, switchTo, tab } from "./support/sourcing";

const [A, B, C] = ["示例·恒固紧固件有限公司", "示例·远泽机电设备有限公司", "示例·瀚铁金属材料有限公司"];

test("the main job, from a new project to its orders", async ({ page }) => {
  test.slow();
  const name = `紧固件询价 ${unique()}`;
  const work = (words: string) => button(page.getByRole("listitem").filter({ hasText: name }), words);
  async function agreeAsManager() {
    await switchTo(page, "manager");
    await work("去审批").click();
    await button(page, "同意").click();
    await answer(page, "这是最后一步");
    await expect(toast(page, "提交成功")).toBeVisible();
  }

  await test.step("the buyer publishes", async () => {
    await signIn(page, "buyer");
    await expect(page.getByText("待我处理")).toBeVisible();
    await shot(page, "01-home");
    await button(page, "新建项目").click();
    await fill(page, { 项目名称: name, 收货地址: "一号仓库" });
    await pasteInto(cell(page, 1, "物料编码"), ["LS-1\t六角螺栓\tM8×30\t\t件\t10", "LS-2\t垫圈\tΦ8\t\t千克\t2.5"]);
    await button(page, "选择供应商").click();
    const picker = page.getByRole("dialog");
    for (const supplier of [A, B, C]) await row(picker, supplier).getByRole("checkbox").check();
    await shot(page, "02-pick-suppliers");
    await button(picker, "确定").click();
    await shot(page, "03-edit");
    await button(page, "发布").click();
    await answer(page, "确定提交并发布吗?");
    await expect(nextStep(page)).toContainText("下一步：审批人");
    await shot(page, "04-submitted");
  });

  await test.step("the manager lets it out", agreeAsManager);

  await test.step("one supplier types its prices", async () => {
    await switchTo(page, "supplier1");
    await shot(page, "05-supplier-home");
    await work("接受邀请").click();
    await cell(page, 1, "不含税单价").click();
    await page.keyboard.type("100\n4.05");
    await expect(actionBar(page)).toContainText("不含税合计 1,010.13");
    await expect(actionBar(page)).toContainText("含税合计 1,141.45");
    await submitQuote(page);
    await shot(page, "06-quoted");
  });

  await test.step("another pastes them from Excel", async () => {
    await switchTo(page, "supplier2");
    await page.getByRole("menuitem", { name: "询价大厅" }).click();
    await expect(row(page, name)).toBeVisible();
    await shot(page, "07-hall");
    await button(row(page, name), "接受邀请").click();
    await pasteInto(cell(page, 1, "不含税单价"), ["单价（元）\t税率", "￥101.94\t3%", "5\t0.03"]);
    await expect(actionBar(page)).toContainText("含税合计 1,062.86");
    await submitQuote(page);
  });

  await test.step("the third leaves a line blank", async () => {
    await switchTo(page, "supplier3");
    await work("接受邀请").click();
    await cell(page, 1, "含税单价").fill("135.6");
    await button(page, "提交报价").click();
    await answer(page, "还有 1 项未报价");
    await expect(page.getByRole("alert")).toContainText("提交并密封");
  });

  await test.step("the buyer sees who quoted, but no price until the deadline", async () => {
    await switchTo(page, "buyer");
    await link(page, name).click();
    await tab(page, "报价企业").click();
    await expect(rows(page).filter({ hasText: "已报价" })).toHaveCount(3);
    await shot(page, "08-bidders");
    await tab(page, "报价对比").click();
    await expect(page.getByText("报价密封中")).toBeVisible();
    await shot(page, "09-sealed");
    await button(page, "立即截止").click();
    await answer(page, "确定立即截止?");
  });

  await test.step("the lowest price depends on the tax", async () => {
    const lowest = page.locator(".offer-lowest");
    await expect(lowest).toHaveText(["最低100.00", "最低4.05"]);
    await shot(page, "10-comparison");
    await page.getByTitle("含税", { exact: true }).click();
    await expect(lowest).toHaveText(["最低105.00", "最低4.58"]);
    await expect(page.getByRole("columnheader", { name: B })).toContainText("总价最低1,062.86");
    await expect(page.getByRole("columnheader", { name: C })).toContainText("只报了 1 项");
    await tab(page, "报价详情").click();
    await expect(row(page, "垫圈")).toContainText("11.45");
    await shot(page, "11-bids");
  });

  await test.step("the buyer takes the lowest, and splits a line", async () => {
    await button(page, "确定供应商").click();
    await button(page, "全部取最低价").click();
    await expect(actionBar(page)).toContainText("不含税合计 1,010.13");
    await button(page, "拆分第 1 行").click();
    const dialog = page.getByRole("dialog");
    await cell(dialog, 2, "中标数量").fill("4");
    await expect(dialog).toContainText("中标数量合计不能超过 10");
    await cell(dialog, 1, "中标数量").fill("6");
    await shot(page, "12-split");
    await button(dialog, "确定").click();
    await expect(cell(page, 1, "备注")).toHaveAttribute("placeholder", "非最低价，请填写备注");
    await cell(page, 1, "备注").fill("兼顾交期");
    await expect(actionBar(page)).toContainText("含税合计 1,109.44");
    await shot(page, "13-determine");
    await button(page, "提交定标").click();
    await answer(page, "确定提交定标结果?");
    await expect(nextStep(page)).toContainText("下一步：审批人");
    await expect(row(page, A).first()).toContainText("689.45");
    await shot(page, "14-determination");
  });

  await test.step("an award this small takes one level", agreeAsManager);

  await test.step("each winner accepts, knowing nothing of the other", async () => {
    for (const [account, total, rival] of [
      ["supplier1", "689.45", B],
      ["supplier2", "419.99", A],
    ] as const) {
      await switchTo(page, account);
      await work("查看中标结果").click();
      await expect(page.getByText("恭喜您已中标")).toBeVisible();
      await expect(actionBar(page)).toContainText(`含税合计 ${total}`);
      await expect(page.getByRole("main")).not.toContainText(rival);
      await shot(page, "15-result");
      await button(page, "接受中标").click();
      await answer(page, "确定接受中标结果?");
      await expect(nextStep(page)).toContainText("已接受中标");
    }
  });

  await test.step("the orders come out", async () => {
    await switchTo(page, "buyer");
    await work("生成订单").click();
    await expect(cell(page, 3, "本次下单")).toHaveValue("2.5");
    await shot(page, "16-ordering");
    await button(page, "生成采购订单").click();
    await answer(page, "确定批量生成采购订单?");
    await expect(toast(page, "已生成 2 张采购订单")).toBeVisible();
    await expect(nextStep(page)).toContainText("已全部下单");
    await expect(row(page, B)).toContainText("407.7612.23419.99");
    await link(row(page, A), "查看").click();
    await expect(heading(page)).toHaveText("采购订单");
    await expect(page.getByRole("main")).toContainText("不含税金额610.13税额79.32价税合计689.45");
    await expect(row(page, "垫圈")).toContainText("10.131.316911.45");
    await shot(page, "17-order");
    await page.getByRole("menuitem", { name: "采购订单" }).click();
    await expect(rows(page).filter({ hasText: name })).toHaveCount(2);
    await shot(page, "18-orders");
  });
});

async function submitQuote(page: Page): Promise<void> {
  await button(page, "提交报价").click();
  await expect(page.getByRole("alert")).toContainText("提交并密封");
}
