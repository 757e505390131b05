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
  heading,
  link,
  md5,
  PASSWORD,
  row,
  rows,
  signIn,
  test,
  toast,
  unique,
} from "./support";

type Listed = { records: { id: number }[] };

const sideMenu = (page: Page) => page.getByRole("navigation", { name: "主菜单" });
const tick = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("checkbox", { name, exact: true }).check();
const remove = (page: Page, path: string, id: number) => call(page, `${path}/remove?ids=${id}`, {});
const idOf = async (page: Page, list: string) => (await call<Listed>(page, list)).records[0]!.id;

test("a role's pages and data scope reach its user, and the diagnosis says why", async ({ page, expectRefusal }) => {
  const mark = unique(5);
  const [scope, role] = [`轴承${mark}`, `库管${mark}`];
  const dialog = page.getByRole("dialog");

  await signIn(page, "admin", "/authority/datascope/new");
  await fill(page, { 权限名称: scope });
  await choose(page, "数据对象", "产品");
  await choose(page, "规则类型", "自定义");
  await fill(page, { 规则值: "colour = 1" });
  expectRefusal(400, "data-scope/submit");
  await button(page, "保存").click();
  await expect(errorOf(page, "规则值")).toHaveText("条件中的字段 colour 不存在或不能比较");
  await fill(page, { 规则值: "" });
  await choose(page, "条件字段", "产品名称");
  await field(page, "比较的值").fill("轴承");
  await button(page, "保存").click();
  await expect(errorOf(page, "规则值").filter({ hasText: "还有一个条件没有加入" })).toBeVisible();
  await button(page, "加入条件").click();
  await expect(field(page, "规则值")).toHaveValue("name like '%轴承%'");
  await page.getByRole("radio", { name: "部分字段" }).click();
  await page.getByRole("checkbox", { name: "产品规格" }).uncheck();
  await button(page, "保存").click();
  await expect(row(page, scope)).toContainText("产品名称、");

  await link(sideMenu(page), "角色管理").click();
  await button(page, "新增").click();
  await fill(page, { 角色名称: role, 角色别名: `keeper${mark}` });
  await button(page, "保存").click();
  await row(page, role).getByRole("checkbox").check();
  await row(page, "采购主管").getByRole("checkbox").check();
  const toolbarButton = button(page.locator(".list-toolbar"), "权限设置");
  await toolbarButton.click();
  await expect(toast(page, "只能选择一条数据")).toBeVisible();
  await row(page, "采购主管").getByRole("checkbox").uncheck();
  await toolbarButton.click();
  await tick(page, "产品库");
  await dialog.getByRole("tab", { name: "数据权限" }).click();
  await tick(page, scope);
  await button(dialog, "保存").click();
  await expect(dialog).toBeHidden();

  const roleId = await idOf(page, `blade-system/role/list?roleName=${role}`);
  const deptId = await idOf(page, "blade-system/dept/list");
  const account = `keeper${mark}`;
  const person = { account, realName: "库管员", phone: "13800000000", email: "keeper@example.com" };
  const user = await call(page, "blade-user/submit", {
    ...person,
    password: md5(PASSWORD),
    roleId: [roleId],
    deptId: [deptId],
  });

  await signIn(page, account, "/productLibrary/main");
  await expect(sideMenu(page).getByRole("link")).toHaveText(["产品库"]);
  await expect(rows(page).first()).toContainText("轴承");
  await expect(rows(page).filter({ hasNotText: "轴承" })).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("产品规格");
  await expect(button(page, "新增")).toHaveCount(0);
  const count = await rows(page).count();

  await signIn(page, "admin", "/authority/explain");
  await field(page, "用户").fill(account);
  await page.getByTitle(`库管员（${account}）`).click();
  await choose(page, "数据对象", "产品");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(`此人能看到 ${count} 条`);
  await expect(row(page.getByRole("region", { name: "角色与数据权限" }), role)).toContainText(scope);
  await expect(row(page, "productLibrary_view")).toContainText(role);
  await expect(row(page, "productLibrary_add")).toContainText("未获得");
  await expect(page.getByText("产品规格（不可见）")).toBeVisible();

  await remove(page, "blade-user", user.id);
  await remove(page, "blade-system/role", roleId);
  await remove(page, "blade-system/data-scope", await idOf(page, `blade-system/data-scope/list?scopeName=${scope}`));
});

test("a new menu opens in its own window, and a top menu narrows the side menu to it", async ({ page }) => {
  const mark = unique(5);
  const [menu, top] = [`手册${mark}`, `常用${mark}`];
  const dialog = page.getByRole("dialog");

  await signIn(page, "admin", "/system/menu");
  await link(row(page, "权限管理"), "新增子项").click();
  await fill(page, { 菜单名称: menu, 菜单编号: `manual${mark}`, 菜单别名: "manual" });
  await choose(page, "菜单类型", "菜单");
  await choose(page, "菜单图标", "手册");
  await choose(page, "打开方式", "新窗口");
  await fill(page, { 路由地址: "javascript:void(0)" });
  await expect(errorOf(page, "路由地址")).toContainText("路由地址须以");
  await fill(page, { 路由地址: "https://manual.example.com/" });
  await button(page, "保存").click();
  await expect(heading(page)).toHaveText("菜单");
  await expect(link(sideMenu(page), menu)).toHaveAttribute("target", "_blank");

  await button(row(page, "权限管理"), "展开行").click();
  await expect(row(page, menu)).toBeVisible();
  await expect(button(row(page, "role_view"), "删除")).toHaveCount(0);
  await button(row(page, "role_view"), "接口权限").click();
  const drawer = dialog.filter({ hasText: "[角色管理] 接口权限配置" });
  await button(drawer, "新增").click();
  await fill(dialog.last(), { 权限名称: "导出角色", 权限路径: "/blade-system/role/exp*" });
  await expect(dialog.last()).toContainText("/blade-system/role/export");
  await button(dialog.last(), "保存").click();
  await expect(row(drawer, "导出角色")).toBeVisible();
  await button(row(drawer, "导出角色"), "删除").click();
  await answer(page, "确定将选择数据删除?");
  await expect(rows(drawer)).toHaveCount(0);

  await go(page, "/system/topmenu/new");
  await fill(page, { 菜单名: top, 菜单编号: `top${mark}` });
  await choose(page, "菜单图标", "星标");
  await button(page, "保存").click();
  await button(row(page, top), "菜单配置").click();
  await tick(page, menu);
  await tick(page, "产品库");
  await button(dialog, "保存").click();
  const header = page.getByRole("navigation", { name: "顶部菜单" });
  await header.getByText(top).click();
  await expect(sideMenu(page).getByRole("link")).toHaveText(["产品库", menu]);
  await header.getByText("全部菜单").click();
  await expect(link(sideMenu(page), "角色管理")).toBeVisible();

  await remove(page, "blade-system/topmenu", await idOf(page, `blade-system/topmenu/list?name=${top}`));
  await remove(page, "blade-system/menu", await idOf(page, `blade-system/menu/list?name=${menu}`));
});
