import { execFileSync } from "node:child_process";

import { answer, button, choose, errorOf, expect, fill, row, signIn, test, unique } from "./support";
import { PYTHON, ROOT } from "./support/machine";
import { shot } from "./support/sourcing";

const BUILD = "import sys; from core.documents.outline import to_docx; sys.stdout.buffer.write(to_docx(sys.argv[1]))";
const docx = (outline: string) => execFileSync(PYTHON, ["-c", BUILD, outline], { cwd: ROOT });

test("an admin uploads a template, corrects it, previews it and saves it", async ({ page }) => {
  const code = unique();
  const upload = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  await signIn(page, "admin", "/system/filetpl");
  await expect(row(page, "technical_services")).toContainText("内置示例");
  await shot(page, "templates-list");

  await button(page, "新增").click();
  await fill(page, { 模版名称: "办公用品合同", 模版编号: code });
  await choose(page, "模版类型", "货物（无预付款）");
  await button(page, "保存").click();
  await expect(errorOf(page, "模版文件")).toHaveText("请选择模版文件");
  const tabs = (await page.locator(".tab-handle").first().boundingBox())!;
  expect((await button(page, "上传文件").last().boundingBox())!.y).toBeGreaterThan(tabs.y + tabs.height);
  await upload("合同.doc", Buffer.from("old"));
  await expect(page.getByRole("alert").filter({ hasText: "只能上传docx文件" })).toBeVisible();
  await shot(page, "templates-new");

  await upload("合同.docx", docx("# {{ title }}\n合同总价为 {{ taxtotal }} 元。\n收货人：{{ jfName }"));
  await expect(page.getByText("是否想写 taxTotal？")).toBeVisible();
  await shot(page, "templates-faulty");

  await upload("合同.docx", docx("# {{ title }}\n合同总价为 {{ taxTotal }} 元。"));
  await expect(page.getByText("检查通过：用到 2 个占位符，试填后共 1 页")).toBeVisible();
  await expect(page.getByText("模版中没有明细")).toBeVisible();
  await shot(page, "templates-passed");
  await button(page, "预览").click();
  await expect(page.getByRole("img", { name: "第 1 页" }).locator("canvas")).toBeVisible();
  await shot(page, "templates-preview");
  await page.keyboard.press("Escape");
  await button(page, "保存").click();

  const saving = page.waitForEvent("download");
  await button(row(page, code), "下载").click();
  expect((await saving).suggestedFilename()).toBe("合同.docx");
  await button(row(page, code), "删除").click();
  await answer(page, "确定将选择数据删除?");
  await expect(row(page, code)).toHaveCount(0);
});
