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
  row,
  rows,
  signIn,
  test,
  unique,
} from "./support";
import { failErp, orderInErp, putInErp, receivedByErp } from "./support/erp";
import { approve } from "./support/reviews";
import { cell, type Inquiry, nextStep, shot, tab, winAndAccept } from "./support/sourcing";

const gridRow = (page: Page, text: string) => page.locator(".grid tbody tr").filter({ hasText: text });
const status = (page: Page) => page.locator(".page-subtitle .status");

/** Follows the link to the order that was just made, and gives its number once the ERP has answered. */
async function openPushedOrder(page: Page): Promise<string> {
  const order = page.getByRole("link", { name: /^PO\d+$/ });
  const number = await order.innerText();
  await order.click();
  await expect(status(page)).toHaveText("已推送");
  return number;
}

test("a synced requisition becomes a pushed order by each route", async ({ page }) => {
  const number = `QG-${unique()}`;
  const placed: string[] = [];
  const only = (name: string) => `/inquiry/main?tab=${name}&${name}.srpCode=${number}`;

  await test.step("the manager syncs, and the buyer accepts", async () => {
    await signIn(page, "manager", "/requisitionPurchase/main");
    await putInErp(page, {
      number,
      lines: [
        { code: "FL-6001", quantity: "200" },
        { code: "JG-9001", name: "地脚螺栓", unit: "套", categoryCode: "0201", quantity: "100" },
        { code: "ZC-9001", name: "专用轴承", unit: "个", categoryCode: "0202", quantity: "3" },
      ],
    });
    await button(page, "同步 ERP").click();
    await button(page, "开始同步").click();
    await expect(page.getByText("以上是请购单")).toBeVisible();
    await button(page, "完成").click();
    await expect(row(page, number)).toBeVisible();

    await signIn(page, "buyer", `/purchaseMaterial/main?tab=awaited&awaited.srpCode=${number}`);
    await expect(rows(page)).toHaveCount(3);
    await page.locator("thead").getByRole("checkbox").check();
    await button(page, "批量接收").click();
    await answer(page, "确定接收此物料吗?");
    await expect(rows(page)).toHaveCount(0);
  });

  await test.step("from an annual contract", async () => {
    await go(page, only("annual"));
    await button(gridRow(page, "FL-6001"), "生成采购订单").click();
    await answer(page, "确定一键生成采购订单?");
    placed.push(await openPushedOrder(page));
    await shot(page, "annual");
  });

  await test.step("by offline negotiation", async () => {
    await go(page, only("pending"));
    await button(row(page, "专用轴承"), "转线下议价").click();
    await answer(page, "确定转为线下议价吗?");
    await go(page, only("offline"));
    await choose(gridRow(page, "专用轴承"), "供应商", "示例·远泽机电设备有限公司");
    await cell(page, 1, "含税单价").fill("8.01");
    await button(gridRow(page, "专用轴承"), "生成采购订单").click();
    await answer(page, "确定一键生成采购订单?");
    placed.push(await openPushedOrder(page));
  });

  await test.step("by inquiry", async () => {
    await go(page, only("pending"));
    await row(page, "地脚螺栓").getByRole("checkbox").check();
    await button(page, "发起询价").click();
    await expect(cell(page, 1, "数量")).toHaveValue("100");
    await fill(page, { 项目名称: `地脚螺栓询价 ${number}`, 收货地址: "一号仓库" });
    await button(page, "选择供应商").click();
    await row(page.getByRole("dialog"), "恒固").getByRole("checkbox").check();
    await button(page.getByRole("dialog"), "确定").click();
    await button(page, "发布").click();
    await answer(page, "确定提交并发布吗?");
    await expect(nextStep(page)).toContainText("下一步：审批人");
    const id = Number(new URL(page.url()).searchParams.get("id"));
    await approve(page, id);
    await winAndAccept(page, await call<Inquiry>(page, `project/detail?id=${id}`));

    await signIn(page, "buyer", `/purchaseorder/purchaseorder?id=${id}`);
    await expect(cell(page, 1, "本次下单")).toHaveValue("100");
    await shot(page, "ordering");
    await button(gridRow(page, "地脚螺栓"), "生成订单").click();
    await answer(page, "确定一键生成采购订单?");
    placed.push(await openPushedOrder(page));
  });

  await test.step("the order leads back to its requisition, which is done", async () => {
    await link(page, number).click();
    await expect(rows(page).filter({ hasText: "已下单" })).toHaveCount(3);
    await shot(page, "requisition");
    await go(page, `/purchaseorder/detail?activeName=0&srpCode=${number}`);
    await expect(rows(page).filter({ hasText: "已推送" })).toHaveCount(3);
    await shot(page, "orders");
    await tab(page, "线下议价").click();
    await expect(rows(page)).toHaveText([/专用轴承/]);
  });

  await signIn(page, "manager", "/healthz");
  const from = { requisitionNumber: number };
  expect(await Promise.all(placed.map((order) => orderInErp(page, order)))).toMatchObject([
    { grossTotal: "770.00", lines: [{ ...from, code: "FL-6001", quantity: "200" }] },
    { grossTotal: "24.03", lines: [{ ...from, code: "ZC-9001", grossPrice: "8.01" }] },
    { grossTotal: "1394.42", lines: [{ ...from, code: "JG-9001", quantity: "100" }] },
  ]);
});

test("an order is held back, printed, pushed after a refusal, and partly returned", async ({ page, expectRefusal }) => {
  await signIn(page, "buyer", "/healthz");
  const line = { smName: "<b>六角螺栓</b>", smUnit: "件", smNum: "100" };
  const typed = await call<{ purchaseMaterialVOList: { id: number }[] }>(page, "requisitionPurchase/submit", {
    purchaseMaterialVOList: [line],
  });
  const smId = typed.purchaseMaterialVOList[0]!.id;
  await call(page, "purchaseMaterial/negotiate", { ids: [smId] });
  const { id, spoCode } = await call<{ id: number; spoCode: string }>(page, "purchaseOrder/submit", {
    orderType: 3,
    isPush: false,
    purchaseMaterialVOList: [{ smId, supplierId: await anySupplier(page), taxUnitPrice: "8.01" }],
  });

  await page.goto(`/purchaseorder/offlineBidNegotiationOrderDetail?spoId=${id}`);
  await expect(status(page)).toHaveText("未推送");
  await button(page, "编辑").click();
  await fill(page.getByRole("dialog"), { 收货地址: "二号仓库" });
  await answer(page, "编辑采购订单", "保存");
  await expect(page.getByText("二号仓库")).toBeVisible();

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".shell")).toBeHidden();
  await expect(page.locator(".printed")).toContainText(/二号仓库.*<b>六角螺栓<\/b>.*801\.00/);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await page.emulateMedia({ media: null });

  await button(page, "退回").click();
  await fill(page.getByRole("dialog"), { 退回数量: "101", 退回原因: "多订了" });
  expectRefusal(400, "accept/submit");
  await button(page.getByRole("dialog"), "确定").click();
  await expect(errorOf(page, "退回数量")).toContainText("最多还能退回 100");
  await shot(page, "returning");
  await field(page, "退回数量").fill("40");
  await answer(page, "确定将选择数据退回?");
  await expect(button(page, "退回审核中")).toBeDisabled();

  await signIn(page, "manager", `/purchaseorder/detail?activeName=3&listSize=10&spoCode=${spoCode}`);
  await failErp(page, "refuse");
  try {
    await button(row(page, spoCode), "推送").click();
    await expect(row(page, spoCode)).toContainText("推送失败");
  } finally {
    await failErp(page, null);
  }
  await link(page, spoCode).click();
  await expect(page.getByRole("alert").filter({ hasText: "推送到 ERP 失败" })).toBeVisible();
  await shot(page, "failed");
  await button(page, "重新推送").click();
  await expect(status(page)).toHaveText("已推送");

  await go(page, `/accept/accept?spoId=${id}`);
  await button(row(page, spoCode), "同意").click();
  await shot(page, "review");
  await answer(page, "同意退回");
  await expect(row(page, spoCode)).toContainText("已同意");
  const returned = async () => (await receivedByErp(page)).returns.filter((each) => each.number.startsWith(spoCode));
  await expect.poll(returned).toMatchObject([{ lines: [{ quantity: "40", grossTotal: "320.40" }] }]);
  expect(await call(page, `purchaseMaterial/detail?id=${smId}`)).toMatchObject({
    availableNum: "40",
    orderedNum: "60",
  });
});

async function anySupplier(page: Page): Promise<number> {
  return (await call<{ records: { id: number }[] }>(page, "supplier/page?name=恒固")).records[0]!.id;
}
