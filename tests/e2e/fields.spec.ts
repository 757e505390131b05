import {
  answer,
  button,
  call,
  choose,
  errorOf,
  expect,
  field,
  fill,
  row,
  search,
  signIn,
  test,
  unique,
} from "./support";
import { approve } from "./support/reviews";
import { publish, shot } from "./support/sourcing";

test("an added field reaches the buyer's pages, and the supplier's only once marked", async ({
  page,
  expectRefusal,
}) => {
  const label = `预算${unique(4)}`;
  const project = await publish(page, ["10"], { status: 1 });
  const dialog = page.getByRole("dialog");

  await signIn(page, "admin", "/system/fields?resource=project");
  await button(page, "添加字段").click();
  await fill(dialog, { 字段名称: "项目名称" });
  await choose(dialog, "字段类型", "数字");
  expectRefusal(400, "field-setting/submit");
  await button(dialog, "保存").click();
  await expect(errorOf(page, "字段名称")).toHaveText("已有名为“项目名称”的字段");
  await fill(dialog, { 字段名称: label });
  await button(dialog, "保存").click();
  await expect(row(page, label)).toContainText("使用中");
  await shot(page, "settings");

  await signIn(page, "buyer", `/project/edit?id=${project.id}`);
  await fill(page, { [label]: "80000.5" });
  await button(page, "保存").click();
  await expect(page.locator(".facts").first()).toContainText(`${label}80,000.5`);
  await call(page, `project/publish?id=${project.id}`, {});
  await approve(page, project.id);
  await page.goto("/project/underWayAndEndP");
  await search(page, { [label]: "80000.50" });
  await expect(page.getByText("共 1 条")).toBeVisible();
  await expect(row(page, project.name)).toContainText("80,000.5");

  await signIn(page, "supplier1", `/project/detail?id=${project.id}`);
  await expect(page.getByText("一号仓库")).toBeVisible();
  await expect(page.getByText(label)).toHaveCount(0);

  await signIn(page, "admin", "/system/fields?resource=project");
  await button(row(page, label), "编辑").click();
  await expect(field(dialog, "字段类型")).toBeDisabled();
  await dialog.getByText("供应商可见").click();
  await button(dialog, "保存").click();
  await expect(dialog).toBeHidden();
  await signIn(page, "supplier1", `/project/detail?id=${project.id}`);
  await expect(page.locator(".facts").first()).toContainText(`${label}80,000.5`);

  await signIn(page, "admin", "/system/fields?resource=project");
  await button(row(page, label), "停用").click();
  await answer(page, "确定停用吗");
  await expect(row(page, label)).toContainText("已停用");
});

test("a built-in field is relabelled, lengthened and reset", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await signIn(page, "admin", "/system/fields?resource=supplier");
  await button(row(page, "传真"), "修改").click();
  await fill(dialog, { 字段名称: "传真号码", 最大长度: "20" });
  await button(dialog, "保存").click();
  await expect(row(page, "传真号码")).toContainText("20（默认：8）");

  await button(row(page, "传真号码"), "修改").click();
  await button(dialog, "恢复默认").click();
  await expect(row(page, "传真号码")).toHaveCount(0);
});
