import { answer, button, call, errorOf, expect, field, fill, go, row, signIn, test, toast, unique } from "./support";
import { shot } from "./support/sourcing";

test("a tenant is given a limit and an expiry, and goes only while unused", async ({ page, expectRefusal }) => {
  const tenantId = unique(6);
  const dialog = page.getByRole("dialog");
  await signIn(page, "admin", "/platform/tenant/new");
  await fill(page, { 租户ID: tenantId, 租户名称: `示例·${tenantId}`, 联系人: "示例联系人", 绑定域名: "127.0.0.1" });
  expectRefusal(400, "tenant/submit");
  await button(page, "保存").click();
  await expect(errorOf(page, "绑定域名")).toContainText("不能是 IP 地址");
  await fill(page, { 绑定域名: "" });
  await button(page, "保存").click();
  await expect(button(page, "生成初始密码")).toBeVisible();

  await go(page, "/platform/tenant");
  await expect(row(page, tenantId)).toContainText("不限制");
  await row(page, tenantId).getByRole("checkbox").check();
  await button(page, "授权配置").click();
  await fill(dialog, { 账号额度: "37", 过期时间: "2020-01-01 00:00" });
  await field(dialog, "过期时间").press("Tab");
  await shot(page, "authorisation");
  await button(dialog, "保存").click();
  await expect(row(page, tenantId)).toContainText(/37.*2020-01-01 00:00:00 已过期/);
  await shot(page, "tenants");

  expectRefusal(409, "tenant/remove");
  await button(row(page, "100001"), "删除").click();
  await answer(page, "确定将选择数据删除?");
  await expect(toast(page, "如需停用，请设置过期时间")).toBeVisible();
  await button(row(page, tenantId), "删除").click();
  await answer(page, "确定将选择数据删除?");
  await expect(row(page, tenantId)).toBeHidden();
  expect(await call(page, "blade-system/tenant/select")).toHaveLength(2);
});
