import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";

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
  signIn,
  test,
  toast,
  unique,
} from "./support";

const TABLES = `
  CREATE TABLE t_gauge ( -- 量具
    id INTEGER PRIMARY KEY,
    name VARCHAR(50) NOT NULL, -- 名称
    kind INT, -- 类别
    place POINT
  );
  CREATE TABLE t_gauge_check ( -- 检定记录
    id INTEGER PRIMARY KEY,
    gauge_id INT NOT NULL REFERENCES t_gauge,
    checked DATE NOT NULL -- 检定日期
  );`;

test("a table of a new data source becomes a module's preview and zip", async ({ page, expectRefusal }, info) => {
  const [source, title, file] = [`车间库${unique()}`, `量具${unique()}`, info.outputPath("shop.db")];
  mkdirSync(info.outputDir, { recursive: true });
  execFileSync("python3", [
    "-c",
    "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])",
    file,
    TABLES,
  ]);

  await signIn(page, "admin", "/tool/datasource/new");
  await fill(page, { 名称: source, 连接地址: `jdbc:sqlite:${file}.absent` });
  await expect(field(page, "密码")).toBeHidden();
  expectRefusal(400, "test-connection");
  await button(page, "测试连接").click();
  await expect(page.getByRole("alert")).toContainText("不存在");
  await fill(page, { 连接地址: `jdbc:sqlite:${file}` });
  await button(page, "测试连接").click();
  await expect(page.getByRole("alert")).toContainText("共 2 张表");
  await button(page, "保存").click();
  await button(row(page, source), "测试连接").click();
  await expect(toast(page, "连接成功")).toBeVisible();

  await go(page, "/tool/code/new");
  await choose(page, "数据源", source);
  await choose(page, "表名", "t_gauge");
  await expect(field(page, "模块名")).toHaveValue("量具");
  await expect(field(page, "表前缀")).toHaveValue("t_");
  await page.getByText("主子表", { exact: true }).click();
  await choose(page, "子表", "t_gauge_check");
  await expect(page.getByText("自动：gauge_id")).toBeVisible();
  await fill(page, { 模块名: title, 后端生成路径: "modules/../core", "name 显示名称": "量具名称" });
  await choose(page, "kind 控件", "字典");
  await choose(page, "kind 字典", "项目类别");
  await field(page, "place 跳过").check();
  expectRefusal(400, "code/submit");
  await button(page, "保存并预览").click();
  await expect(errorOf(page, "后端生成路径")).toContainText("须是 modules");
  await fill(page, { 后端生成路径: "modules" });
  await button(page, "保存并预览").click();

  const model = page.getByRole("article", { name: "generated_model.py" });
  await expect(model).toContainText('"量具名称"', { timeout: 60_000 });
  await expect(model).toContainText('"project_type"');
  const id = new URL(page.url()).searchParams.get("ids");
  await expect(page.getByText(`python3 manage.py codegen --code ${id} --demo`)).toBeVisible();
  expect((await call<{ columnList: object[] }>(page, `blade-develop/code/detail?id=${id}`)).columnList).toEqual([
    { tableName: "t_gauge", columnName: "name", label: "量具名称" },
    { tableName: "t_gauge", columnName: "kind", widget: "dictionary", dictionary: "project_type" },
    { tableName: "t_gauge", columnName: "place", skip: true },
  ]);

  await link(page, "代码生成").click();
  await button(page, "代码生成").click();
  await expect(toast(page, "请选择至少一条数据")).toBeVisible();
  await row(page, title).getByRole("checkbox").check();
  await button(page, "代码生成").click();
  const download = page.waitForEvent("download", { timeout: 60_000 });
  await answer(page, "是否生成选中模块的代码?");
  expect((await download).suggestedFilename()).toMatch(/^gauge-\d+\.zip$/);
  await button(page, "复制").click();
  await row(page, `${title}（副本）`).getByRole("checkbox").check();
  await button(page, "复制").click();
  await expect(toast(page, "只能选择一条数据")).toBeVisible();
  await button(page, "批量删除").click();
  await answer(page, "确定将选择数据删除?");
  await expect(row(page, title)).toHaveCount(0);
});
