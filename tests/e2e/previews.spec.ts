import type { Locator } from "@playwright/test";

import { button, call, expect, PHONE, signIn, test, toast } from "./support";
import { chinesePdf } from "./support/pdf";
import { approve } from "./support/reviews";
import { publish, shot } from "./support/sourcing";

const DRAFT = 1;

const inkOn = (page: Locator) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((level) => level < 128).length;
  });

test("a buyer's photos and attachments open for a supplier on a phone", async ({ page }) => {
  const { id } = await publish(page, ["10"], { status: DRAFT });
  await page.goto(`/project/edit?id=${id}`);
  const dialog = page.getByRole("dialog");
  const pdf = (name: string, buffer: Buffer) => ({ name, mimeType: "application/pdf", buffer });
  await page
    .locator(".upload input[type=file]")
    .setInputFiles([
      pdf("技术要求.pdf", chinesePdf(Array.from({ length: 12 }, () => "示例技术要求"))),
      pdf("残缺.pdf", Buffer.from("%PDF-1.4\n%%EOF\n")),
      { name: "图纸.dwg", mimeType: "application/octet-stream", buffer: Buffer.from("drawing") },
    ]);
  await expect(button(page, "图纸.dwg")).toBeVisible();
  const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 400 } });
  await button(page, "照片与备注").click();
  await dialog.locator("input[type=file]").setInputFiles([
    { name: "样品.png", mimeType: "image/png", buffer: photo },
    { name: "太大.png", mimeType: "image/png", buffer: Buffer.concat([photo, Buffer.alloc(500 * 1024)]) },
  ]);
  await expect(toast(page, "太大.png：只能上传jpg或者png文件且单个文件最大不超过500K")).toBeVisible();
  await expect(button(dialog, "样品.png")).toBeVisible();
  await shot(page, "a sample photo");
  await button(dialog, "确定").click();
  await Promise.all([page.waitForResponse("**/project/submit"), button(page, "保存").click()]);
  await call(page, `project/publish?id=${id}`, {});
  await approve(page, id);

  await page.setViewportSize(PHONE);
  await signIn(page, "supplier1", `/project/detail?id=${id}`);
  await button(page, "样品.png").scrollIntoViewIfNeeded();
  await shot(page, "the project");
  await button(page, "样品.png").click();
  await expect(dialog.getByRole("img", { name: "样品.png" })).toHaveJSProperty("naturalWidth", 600);
  await dialog.getByText("放大或旋转").click();
  await expect(page.locator(".ant-image-preview-img")).toBeVisible();
  await shot(page, "the photo");
  await page.locator(".ant-image-preview-close").click();
  await expect(page.locator(".ant-image-preview-img")).toBeHidden();
  await shot(page, "the photo, whole");
  await dialog.locator(".ant-modal-close").click();

  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "图纸.dwg").click()]);
  expect(saved.suggestedFilename()).toBe("图纸.dwg");

  await button(page, "技术要求.pdf").click();
  const [first, last] = [dialog.getByRole("img", { name: "第 1 页" }), dialog.getByRole("img", { name: "第 12 页" })];
  // Without the character maps, the page would be blank.
  expect(await inkOn(first)).toBeGreaterThan(0);
  await expect(last.locator("canvas")).toHaveCount(0);
  await shot(page, "the document");
  await button(dialog, "放大").click();
  await last.scrollIntoViewIfNeeded();
  expect(await inkOn(last)).toBeGreaterThan(0);
  await expect(first.locator("canvas")).toHaveCount(0);
  await button(dialog, "下一个").click();
  await expect(dialog.getByRole("alert")).toHaveText("这个 PDF 已损坏，无法预览");
});
