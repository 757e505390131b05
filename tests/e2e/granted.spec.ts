import type { Page } from "@playwright/test";

import { button, call, choose, expect, field, fill, go, heading, link, row, rows, test as watched } from "./support";
import { type Installation, withNewInstallation } from "./support/ownServer";
import { shot } from "./support/sourcing";

const test = watched.extend<{ installation: Installation }>({
  installation: [({}, use) => withNewInstallation(use), { timeout: 120_000 }],
  baseURL: ({ installation }, use) => use(installation.url),
});

const TENANT = "200001";
const CHOSEN = "青岚-2049-泵";
const PRODUCTS = "/productLibrary/main";

const sideMenu = (page: Page) => page.getByRole("navigation", { name: "主菜单" });

async function enter(page: Page, tenant: string, account: string, password: string) {
  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.goto("/");
  await fill(page, { 租户ID: tenant, 用户名: account, 密码: password });
  await button(page, "登录").click();
}

async function replaceIssuedPassword(page: Page, issued: string) {
  await expect(heading(page)).toHaveText("请先修改初始密码");
  await fill(page, { 原密码: issued, 新密码: CHOSEN, 确认密码: CHOSEN });
  await button(page, "修改密码").click();
  await expect(sideMenu(page)).toBeVisible();
}

/** Gives the ids by name. */
async function addProducts(page: Page, ...names: string[]) {
  const type = await call(page, "productType/submit", { name: "备件" });
  const ids: Record<string, number> = {};
  for (const [index, name] of names.entries()) {
    const product = { name, code: `P-${index}`, spec: "内部规格", unit: "只", type: type.id };
    ids[name] = (await call(page, "productLibrary/submit", product)).id;
  }
  return ids;
}

test("from an empty installation to a user who sees exactly what was granted", async ({ page, installation }) => {
  test.slow();
  const dialog = page.getByRole("dialog");

  const [issued, platforms] = await test.step("the platform opens a tenant", async () => {
    await enter(page, "000000", "admin", installation.password);
    await replaceIssuedPassword(page, installation.password);
    const ids = await addProducts(page, "平台的轴承");
    await go(page, "/platform/tenant");
    await button(page, "新增").click();
    await fill(page, { 租户ID: TENANT, 租户名称: "示例·青岚泵业", 联系人: "示例联系人", 账号额度: "2" });
    await button(page, "保存").click();
    await button(page, "生成初始密码").click();
    const password = await page.getByRole("main").getByRole("code").innerText();
    await shot(page, "tenant");
    return [password, ids] as const;
  });

  const products = await test.step("its admin makes a data scope, a role and a user", async () => {
    await enter(page, TENANT, "admin", issued);
    await replaceIssuedPassword(page, issued);
    await expect(sideMenu(page)).not.toContainText("平台管理");
    const ids = await addProducts(page, "深沟球轴承", "圆锥滚子轴承", "机械密封");

    await go(page, "/authority/datascope/new");
    await fill(page, { 权限名称: "只看轴承" });
    await choose(page, "数据对象", "产品");
    await choose(page, "规则类型", "自定义");
    await fill(page, { 规则值: "name like '%轴承%'" });
    await page.getByRole("radio", { name: "部分字段" }).click();
    await page.getByRole("checkbox", { name: "产品规格" }).uncheck();
    await button(page, "保存").click();
    await expect(row(page, "只看轴承")).toBeVisible();

    await link(sideMenu(page), "角色管理").click();
    await button(page, "新增").click();
    await fill(page, { 角色名称: "轴承库管", 角色别名: "keeper" });
    await button(page, "保存").click();
    await button(row(page, "轴承库管"), "权限设置").click();
    await dialog.getByRole("checkbox", { name: "产品库", exact: true }).check();
    await dialog.getByRole("tab", { name: "数据权限" }).click();
    await dialog.getByRole("checkbox", { name: "只看轴承", exact: true }).check();
    await button(dialog, "保存").click();
    await expect(dialog).toBeHidden();

    await go(page, "/system/user/new");
    await fill(page, { 登录账号: "keeper", 姓名: "库管员", 联系方式: "10000000000", 邮箱: "keeper@example.com" });
    await fill(page, { 密码: CHOSEN, 确认密码: CHOSEN });
    await choose(page, "所属角色", "轴承库管");
    await choose(page, "所属机构", "示例·青岚泵业");
    await button(page, "保存").click();
    await expect(row(page, "keeper")).toContainText("轴承库管");
    return ids;
  });

  await test.step("the user sees one page, two rows and no specification", async () => {
    await enter(page, TENANT, "keeper", CHOSEN);
    await expect(sideMenu(page).getByRole("link")).toHaveText(["产品库"]);
    await link(sideMenu(page), "产品库").click();
    await expect(rows(page)).toHaveText([/圆锥滚子轴承/, /深沟球轴承/]);
    await expect(page.getByRole("main")).not.toContainText(/产品规格|内部规格|新增|编辑|删除|导入/);
    await expect(field(page, "产品名称")).toBeVisible();
    await shot(page, "granted");

    for (const path of ["/system/user", "/system/role", "/platform/tenant", `${PRODUCTS}/new`]) {
      await go(page, path);
      await expect(page.getByText("抱歉，你无权访问该页面")).toBeVisible();
    }
  });

  await test.step("and the server gives no more than the screen", async () => {
    const status = async (path: string) => (await page.request.get(`/api/${path}`)).status();
    const granted = await call(page, `productLibrary/detail?id=${products["深沟球轴承"]}`);
    expect(granted).toMatchObject({ name: "深沟球轴承" });
    expect(granted).not.toHaveProperty("spec");
    expect(await status("productLibrary/page?spec=内部")).toBe(400);
    expect(await status(`productLibrary/detail?id=${products["机械密封"]}`)).toBe(404);
    expect(await status(`productLibrary/detail?id=${platforms["平台的轴承"]}`)).toBe(404);
    for (const list of ["blade-user", "blade-system/role", "blade-system/tenant", "project", "supplier"])
      expect(await status(`${list}/page`), list).toBe(403);
  });
});
