import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { button, call, expect, row, signIn, test } from "./support";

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
