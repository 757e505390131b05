import {
  answer,
  button,
  call,
  choose,
  expect,
  field,
  fill,
  go,
  link,
  row,
  rows,
  signIn,
  test,
  toast,
  unique,
} from "./support";
import { withBucket } from "./support/s3Server";

test("an admin adds a store, learns why it fails, mends it, enables it and finds that in the logs", ({
  page,
  expectRefusal,
}) =>
  withBucket(async (s3) => {
    test.skip(!s3 && !process.env.CI, "SeaweedFS is not installed");
    if (!s3) throw new Error("SeaweedFS is not installed");
    const [code, main, dialog] = [`存储${unique()}`, page.getByRole("main"), page.getByRole("dialog")];

    async function debug(outcome: string) {
      await button(row(page, code), "调试").click();
      const file = { name: "样例.txt", mimeType: "text/plain", buffer: Buffer.from("sample") };
      await dialog.locator("input[type=file]").setInputFiles(file);
      await expect(dialog.getByRole("alert")).toContainText(outcome, { timeout: 30_000 });
      await button(dialog.locator(".ant-modal-footer"), "关闭").click();
    }

    await signIn(page, "admin", "/resource/oss");
    await expect(main).toContainText("新文件存到平台自带的存储");
    await button(page, "新增").click();
    await expect(field(page, "资源编号")).toBeVisible();
    await choose(page, "分类", "MinIO");
    await expect(field(page, "应用 ID")).toBeHidden();
    await fill(page, {
      资源编号: code,
      资源地址: s3.endpoint,
      空间名: s3.bucket,
      "访问密钥 ID": "user",
      访问密钥: "wrong",
    });
    await button(page, "保存").click();
    expectRefusal(409, "oss/debug");
    await debug("访问密钥不正确");

    await link(row(page, code), "编辑").click();
    await fill(page, { 访问密钥: s3.secret });
    await button(page, "保存").click();
    await debug("写入、读回和删除都成功");

    await button(row(page, code), "启用").click();
    await answer(page, "确定启用");
    await expect(main).toContainText(`新文件存到“${code}”`);
    await button(row(page, code), "停用").click();
    await answer(page, "平台自带的存储");
    await expect(row(page, code)).toContainText("未启用");

    await link(row(page, code), "查看").click();
    await page.getByRole("tab", { name: "变更记录" }).click();
    await expect(main).toContainText("****** → 已更改，内容不显示");
    await call(page, `blade-resource/oss/remove?ids=${page.url().split("/").pop()}`, {});

    await go(page, "/monitor/log/usual");
    await expect(row(page, `启用了对象存储“${code}”`)).toBeVisible();
    await go(page, "/monitor/log/api");
    await link(row(page, "对象存储：保存").first(), "查看").click();
    await expect(main).toContainText("HeadlessChrome");
    await expect(main).not.toContainText(s3.secret);
  }));

test("the browser's errors are counted, cleared or uploaded", async ({ browser }) => {
  // A context of its own, since the usual one fails a test on any error.
  const context = await browser.newContext();
  const page = await context.newPage();
  const [tool, dialog] = [button(page, "错误日志"), page.getByRole("dialog")];
  const badge = page.locator(".ant-badge", { has: tool });

  await signIn(page, "admin", "/monitor/log/error");
  await button(page, "错误测试").click();
  await expect(tool).toBeHidden();
  await button(page, "触发一个错误").evaluate((control: HTMLElement) => {
    for (let n = 0; n < 100; n++) control.click();
  });
  await expect(badge).toHaveText("99+");
  await tool.click();
  await button(dialog, "清空").click();
  await expect(toast(page, "清空成功!")).toBeVisible();
  await expect(tool).toBeHidden();

  await button(page, "触发异步错误").click();
  await button(page, "触发渲染错误").click();
  await expect(badge).toHaveText("2");
  await tool.click();
  await dialog.getByText("页面渲染出错").click();
  await expect(dialog).toContainText("故意触发的错误");
  await button(dialog, "上传服务器").click();
  await expect(toast(page, "发送成功!")).toBeVisible();
  await expect(tool).toBeHidden();

  await go(page, "/monitor/log/error");
  await expect(rows(page).first()).toContainText("/monitor/error-test");
  await link(rows(page).first(), "查看").click();
  await expect(page.locator(".log-stack")).toContainText("assets/ErrorTestPage");
  await expect(page.getByRole("main")).not.toContainText("故意触发");
  await context.close();
});
