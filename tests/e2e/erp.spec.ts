import {
  button,
  call,
  choose,
  errorOf,
  expect,
  fill,
  field,
  go,
  link,
  row,
  signIn,
  test,
  toast,
  unique,
} from "./support";

test("an admin adds a connection, and finds a wrong secret and a wrong mapping", async ({ page, expectRefusal }) => {
  const name = `备用 ${unique()}`;
  await signIn(page, "admin", "/erp/connection");
  const { records } = await call<{ records: { address: string }[] }>(page, "erp/connection/page");
  await button(page, "新增").click();
  await choose(page, "接口类型", "通用 JSON 接口");
  await expect(field(page, "应用公钥")).toBeHidden();
  await fill(page, { 连接名称: name, "ERP 地址": records[0]!.address, 密钥: "not-the-secret" });
  await button(page, "保存").click();

  await button(row(page, name), "测试连接").click();
  await expect(page.getByRole("dialog")).toContainText("ERP 不接受密钥");
  await button(page, "完成").click();

  await link(row(page, name), "接口映射").click();
  await field(page, "查询请购单").fill("bills");
  await page.getByRole("tab", { name: "取值" }).click();
  expectRefusal(400, "saveMapping");
  await button(page, "保存").click();
  await expect(errorOf(page, "查询请购单")).toBeVisible();
  await field(page, "查询请购单").fill("/bills");
  await button(page, "保存").click();
  await expect(toast(page, "保存成功")).toBeVisible();
});

test("with no ERP in use, an order is not offered for pushing", async ({ page }) => {
  await signIn(page, "admin");
  const { records } = await call<{ records: { id: number; actions: string[] }[] }>(page, "erp/connection/page");
  const { id } = records.find(({ actions }) => actions.includes("disable"))!;
  await call(page, `erp/connection/disable?id=${id}`, {});
  try {
    const answered = page.waitForResponse(/erpInUse/);
    await go(page, "/purchaseorder/detail");
    expect((await (await answered).json()).data).toBe(false);
    await expect(row(page, "未推送").first().locator(".row-buttons")).toHaveText("查看");
  } finally {
    await call(page, `erp/connection/enable?id=${id}`, {});
  }
});
