import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { answer, button, call, expect, row, signIn, test } from "./support";
import { cell, shot } from "./support/sourcing";

const LIST = "/productLibrary/main";
const HEADER = "产品名称,产品编号,产品规格,产品单位,产品类别";

async function upload(page: Page, content: string | Buffer) {
  const file = { name: "产品.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}

async function saved(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file;
}

test("a sheet is refused, marked, put right, previewed and imported", async ({ page, expectRefusal }) => {
  const code = `DR${Date.now()}`;
  await signIn(page, "admin", `${LIST}?code=${code}`);
  const dialog = page.getByRole("dialog");
  await button(page, "导入").click();
  expect((await saved(page, "下载模板")).suggestedFilename()).toBe("产品-导入模板.xlsx");

  expectRefusal(400, "import-product");
  await upload(page, `产品目录\n${HEADER}\n无缝钢管,${code},Φ57×3.5,米,类别${code}`);
  await expect(row(dialog, "不存在或无权使用")).toContainText("3产品类别");
  const marked = readFileSync(await (await saved(page, "下载标注了错误的表格")).path());

  await call(page, "productType/submit", { name: `类别${code}` });
  await button(dialog, "重新选择文件").click();
  await upload(page, marked);
  await expect(dialog).toContainText("将新增 1 条，修改 0 条");
  await button(dialog, "确认导入").click();
  await button(dialog, "完成").click();
  await expect(dialog).toBeHidden();
  await expect(row(page, code)).toContainText("Φ57×3.5");

  await button(page, "导入").click();
  await upload(page, `产品编号,产品规格\n${code},Φ60×4`);
  await expect(row(dialog, code)).toContainText("产品规格 Φ57×3.5 → Φ60×4");
});

test("a large sheet is checked by the worker", async ({ page }) => {
  await signIn(page, "admin", LIST);
  const [type] = await call<{ name: string }[]>(page, "productType/list");
  await button(page, "导入").click();
  const rows = Array.from({ length: 5001 }, (_, n) => `钢管,DL${n},Φ57,米,${type!.name}`);
  const followed = page.waitForRequest("**/job/detail?*");
  await upload(page, [HEADER, ...rows].join("\n"));
  await followed;
  await expect(page.getByRole("dialog")).toContainText("将新增 5001 条", { timeout: 30_000 });
});

test("a sheet fills a project's materials, after those already typed", async ({ page, expectRefusal }) => {
  const dialog = page.getByRole("dialog");
  await signIn(page, "buyer", "/project/edit");
  await cell(page, 1, "物料名称").fill("垫片");
  await button(page, "从表格导入").click();
  await shot(page, "choosing");
  expectRefusal(400, "productList/read");
  await upload(page, "品名,单位,数量\n圆钢,吨,3万");
  await expect(row(dialog, "必须是数字")).toContainText("2数量");
  await shot(page, "faults");

  await button(dialog, "重新选择文件").click();
  await upload(page, "询价清单\n序号,料号,品名,单位,数量\n1,004,圆钢,吨,2.5\n2,,螺栓,件,40");
  await expect(dialog).toContainText("这些列无法识别，不会导入：序号");
  await shot(page, "read");
  await button(dialog, "添加到物料信息").click();
  await expect(cell(page, 1, "物料名称")).toHaveValue("垫片");
  await expect(cell(page, 2, "物料编码")).toHaveValue("004");
  await expect(cell(page, 3, "数量")).toHaveValue("40");
  await shot(page, "filled");
});

test("a project's winners are exported", async ({ page }) => {
  await signIn(page, "manager", "/healthz");
  const { records } = await call<{ records: { projectId: number }[] }>(page, "purchaseOrder/list?orderType=1&ascs=id");
  await page.goto(`/purchaseorder/purchaseorder?id=${records[0]!.projectId}`);
  await button(page, "导出中标供应商").click();
  const [file] = await Promise.all([page.waitForEvent("download"), answer(page, "是否导出中标供应商?")]);
  expect(file.suggestedFilename()).toMatch(/^XJ\d+-中标供应商\.xlsx$/);
});
