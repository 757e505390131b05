import {
  button,
  call,
  choose,
  expect,
  field,
  fill,
  heading,
  link,
  row,
  rows,
  signIn,
  test as watched,
} from "./support";
import { withGeneratedModules } from "./support/ownServer";
import { pasteInto, shot } from "./support/sourcing";

const EDITS = {
  "refine-app/src/features/sample_plant/device.tsx": `
    export const overrides = {
      overrides: { code: { render: (row) => <b>No. {row.code}</b> } },
      detail: (record) => <p>Own section of {record.code}</p>,
    };`,
};

const test = watched.extend<{ generated: string }>({
  generated: [({}, use) => withGeneratedModules(EDITS, use), { timeout: 300_000 }],
  baseURL: ({ generated }, use) => use(generated),
});

test("a generated tree, table and master with lines work as they come", async ({ page, expectRefusal }) => {
  test.slow();
  await signIn(page, "admin");

  await test.step("a tree", async () => {
    await link(page, "设备分类").click();
    await button(page, "新增").click();
    await expect(field(page, "排序")).toHaveValue("1");
    await fill(page, { 分类名称: "泵" });
    await button(page, "保存").click();
    await row(page, "泵").getByText("新增子项").click();
    await fill(page, { 分类名称: "离心式" });
    await button(page, "保存").click();
    await expect(row(page, "离心式")).toHaveClass(/ant-table-row-level-1/);
    await shot(page, "tree");
  });

  await test.step("a single table, with the developer's overrides", async () => {
    await link(page, "设备台账").click();
    await button(page, "新增").click();
    await fill(page, { 设备编号: "P-001", 设备名称: "一号循环泵", 原值: "1803.6" });
    await choose(page, "分类", "离心式");
    await choose(page, "类别", "货物");
    await shot(page, "form");
    await button(page, "保存").click();
    await expect(row(page, "No. P-001")).toContainText(/一号循环泵离心式货物1,803\.60.*是/);
    await shot(page, "list");
    await row(page, "P-001").getByText("查看").click();
    await expect(page.getByText("Own section of P-001")).toBeVisible();
  });

  await test.step("a master with lines, one of whose fields an admin added", async () => {
    await call(page, "field-setting/submit", { resource: "samplePlantRepairPart", label: "质保到期", type: "date" });
    await link(page, "维修单").click();
    await button(page, "新增").click();
    await fill(page, { 维修单号: "WX-1" });
    await pasteInto(field(page, "第 1 行配件名称"), ["轴承\t2\t4.05\t2031-01-31", "密封\t1\t1.001\t"]);
    await page.getByRole("group", { name: "第 1 行拆自设备" }).getByRole("combobox").click();
    await page.getByTitle("一号循环泵").click();
    await button(page, "添加一行").click();
    expectRefusal(400, "repair/submit");
    await button(page, "保存").click();
    await expect(page.locator(".grid-problem")).toHaveText("单价最多保留2位小数");
    await shot(page, "lines");
    await field(page, "第 2 行单价").fill("1.00");
    await button(page, "保存").click();

    await row(page, "WX-1").getByText("编辑").click();
    await field(page, "第 1 行数量").fill("2.5");
    await button(page, "删除").last().click();
    await button(page, "保存").click();
    await row(page, "WX-1").getByText("查看").click();
    await expect(heading(page)).toHaveText("维修单详情");
    await expect(rows(page)).toHaveText([/轴承2\.54\.05一号循环泵2031-01-31/]);
    await page.getByRole("tab", { name: "变更记录" }).click();
    await expect(page.getByText("更换配件“轴承”的数量")).toBeVisible();
    await shot(page, "history");
  });

  await test.step("a table's comments are only text", async () => {
    await link(page, `怪表 "甲" / [乙] {{ 7*7 }} '''`).click();
    await button(page, "新增").click();
    await expect(page.getByText("{{ x }} {0}")).toBeVisible();
    await fill(page, { 订单号: "004", "尺寸（size）": "3" });
    await shot(page, "awkward");
    await button(page, "保存").click();
    await expect(row(page, "004")).toContainText("it's");
  });
});
