import type { Locator, Page } from "@playwright/test";

import {
  answer,
  button,
  call,
  choose,
  expect,
  field,
  fill,
  go,
  heading,
  link,
  row,
  rows,
  search,
  signIn,
  test,
  toast,
  unique,
} from "./support";

const tab = (page: Page, name: string) => page.getByRole("tab", { name: new RegExp(`^${name} `) });
const cell = (page: Page, index: number, title: string) => field(page, `第 ${index} 行${title}`);
const tickAll = (page: Page) => page.getByRole("checkbox", { name: "全选" }).check();

async function pick(page: Page, select: Locator, typed: string) {
  await select.fill(typed);
  await page.locator(".ant-select-dropdown:visible").getByTitle(typed).click();
}

test("a typed requisition is rejected, reassigned, accepted, negotiated and traced", async ({
  page,
  expectRefusal,
}) => {
  const number = `QG-T${unique()}`;
  const dialog = page.getByRole("dialog");
  const showing = (path: string, tabs: string[]) =>
    `${path}?tab=${tabs[0]}&${tabs.map((key) => `${key}.srpCode=${number}`).join("&")}`;

  await test.step("the manager types it, assigns it and turns it down for its buyer", async () => {
    await signIn(page, "manager", "/requisitionPurchase/main/new");
    await fill(page, { 请购单号: number });
    for (const [index, name] of ["联轴器", "地脚螺栓"].entries()) {
      if (!(await cell(page, index + 1, "物料名称").isVisible())) await button(page, "添加一行").click();
      for (const [title, text] of Object.entries({ 物料名称: name, 单位: "件", 请购数量: "10" })) {
        await cell(page, index + 1, title).fill(text);
      }
    }
    await button(page, "保存").click();
    await expect(heading(page)).toHaveText("请购单");

    await go(page, showing("/purchaseMaterial/main", ["unassigned", "awaited", "rejected"]));
    await pick(page, row(page, "联轴器").getByRole("combobox"), "采购员乙");
    await expect(row(page, "联轴器")).toBeHidden();
    await pick(page, row(page, "地脚螺栓").getByRole("combobox"), "采购员乙");
    await expect(rows(page)).toHaveCount(0);

    await tab(page, "待接收").click();
    await expect(rows(page)).toHaveCount(2);
    await tickAll(page);
    await button(page, "批量拒收").click();
    await button(dialog, "确定").click();
    await expect(dialog).toContainText("请填写拒收原因");
    await field(dialog, "拒收原因").fill("休假中");
    await page.keyboard.press("Enter");
    await expect(rows(page)).toHaveCount(0);

    await tab(page, "已拒收").click();
    await expect(row(page, "联轴器")).toContainText("采购员乙休假中");
    await tickAll(page);
    await button(page, "批量分配").click();
    await choose(dialog, "采购员", "采购员甲");
    await answer(page, "分配采购员");
    await expect(rows(page)).toHaveCount(0);
  });

  await test.step("the buyer accepts, terminates and restores", async () => {
    await signIn(page, "buyer", showing("/purchaseMaterial/main", ["awaited"]));
    await expect(rows(page)).toHaveCount(2);
    await tickAll(page);
    await button(page, "批量接收").click();
    await answer(page, "确定接收此物料吗?");
    await expect(rows(page)).toHaveCount(0);

    await go(page, showing("/inquiry/main", ["pending", "offline", "terminated"]));
    await button(row(page, "联轴器"), "终止询价").click();
    await field(dialog, "终止原因").fill("图纸未定");
    await answer(page, "确定终止询价吗?");
    await tab(page, "已终止").click();
    await button(row(page, "图纸未定"), "恢复询价").click();
    await answer(page, "是否恢复询比价？");
    await tab(page, "待询价").click();
    await expect(rows(page)).toHaveCount(2);
    await tickAll(page);
    await button(page, "转线下议价").first().click();
    await answer(page, "确定转为线下议价吗?");
  });

  await test.step("a refused price marks its row and loses nothing", async () => {
    await tab(page, "线下议价").click();
    await cell(page, 1, "含税单价").fill("113");
    await page.keyboard.press("Enter");
    await page.keyboard.type("-2");
    await tickAll(page);
    await button(page, "统一供应商").click();
    await pick(page, dialog.getByRole("combobox"), "远泽");
    await answer(page, "统一供应商");
    expectRefusal(400, "saveTerms");
    await button(page, "全部保存").click();
    await expect(page.locator(".grid-problem")).toHaveText("含税单价不能为负数");
    await expect(cell(page, 2, "含税单价")).toBeFocused();

    await tab(page, "已终止").click();
    await tab(page, "线下议价").click();
    await expect(cell(page, 1, "含税单价")).toHaveValue("113.00");
    await expect(cell(page, 2, "含税单价")).toHaveValue("-2.00");
    await cell(page, 2, "含税单价").fill("2.50");
    // The second line is then saved, and ordered, while it is ticked but out of sight.
    await search(page, { 物料名称: "联轴器" });
    await expect(cell(page, 2, "含税单价")).toBeHidden();
    await button(page, "全部保存").click();
    await expect(toast(page, "保存成功!")).toBeVisible();
    await expect(page.getByText("行未保存")).toBeHidden();
  });

  await test.step("part of a line is ordered, and progress shows where the rest is", async () => {
    await cell(page, 1, "本次下单").fill("4");
    await button(page, "批量生成采购订单").click();
    await expect(dialog).toContainText("价税合计 477.00");
    await field(dialog, "暂不推送到 ERP").check();
    await button(dialog, "确定").dblclick();
    const placed = page.getByRole("alert").filter({ hasText: "已生成 1 张采购订单" });
    await expect(placed).toContainText("477.00");
    const order = await placed.getByRole("link").innerText();
    await expect(cell(page, 1, "本次下单")).toHaveValue("6");

    await go(page, "/projectPublic/main");
    await expect(row(page, number)).toContainText("1 / 2");
    await link(page, number).click();
    await expect(tab(page, "已接收")).toHaveText("已接收 2");
    await expect(row(page, "联轴器")).toContainText("线下议价 6 · 已下单 4");
    await button(row(page, "联轴器"), "去向").click();
    await expect(row(dialog, order)).toContainText("未推送");
    await link(dialog, order).click();
    await expect(page).toHaveURL(/purchaseorder/);
  });
});

test("a line that a colleague has terminated does not hold up the others", async ({ page, expectRefusal }) => {
  await signIn(page, "buyer", "/healthz");
  type Typed = { srpCode: string; purchaseMaterialVOList: { id: number }[] };
  const { srpCode, purchaseMaterialVOList: lines } = await call<Typed>(page, "requisitionPurchase/submit", {
    purchaseMaterialVOList: ["挡圈", "销轴"].map((smName) => ({ smName, smUnit: "件", smNum: "10" })),
  });
  await call(page, "purchaseMaterial/negotiate", { ids: lines.map(({ id }) => id) });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`/inquiry/main?tab=offline&offline.srpCode=${srpCode}`);
  for (const index of [1, 2]) await cell(page, index, "含税单价").fill("8.01");
  await tickAll(page);
  await button(page, "统一供应商").click();
  await pick(page, page.getByRole("dialog").getByRole("combobox"), "远泽");
  await answer(page, "统一供应商");
  await expect(button(page, "生成采购订单").first()).toBeInViewport({ ratio: 1 });

  await call(page, "purchaseMaterial/terminate", { ids: [lines[1]!.id] });
  expectRefusal(409, "saveTerms");
  await button(page, "全部保存").click();
  await expect(page.getByText("已选 1 条")).toBeVisible();
  await expect(cell(page, 1, "含税单价")).toHaveValue("8.01");
  await button(page, "全部保存").click();
  await expect(toast(page, "保存成功!")).toBeVisible();
});
