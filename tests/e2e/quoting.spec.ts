import { answer, button, call, expect, link, md5, PHONE, row, signIn, test, toast, unique } from "./support";
import { actionBar, cell, nextStep, pasteInto, publish, quote, shot } from "./support/sourcing";

const inviting = (supplierId: number) => ({
  procurementType: 2,
  supplierResponseTime: 24,
  projectSupplierList: [{ supplierId }],
});

test("a supplier accepts and quotes on a phone", async ({ page }) => {
  await signIn(page, "supplier4", "/healthz");
  const { supplierId } = await call<{ supplierId: number }>(page, "blade-user/info");
  const { name } = await publish(page, ["3", "1"], inviting(supplierId));
  await page.setViewportSize(PHONE);
  await signIn(page, "supplier4", "/project/participation");
  await expect(link(page, name)).toBeVisible();
  await shot(page, "hall");
  await link(page, name).click();
  await expect(button(page, "拒绝邀请")).toBeVisible();
  await shot(page, "invitation");
  await button(page, "接受邀请").click();
  await cell(page, 1, "含税单价").fill("8.01");
  await cell(page, 2, "含税单价").fill("100");
  await expect(actionBar(page)).toContainText("含税合计 124.03");
  await button(page, "提交报价").click();
  await expect(page.getByRole("alert")).toContainText("提交并密封");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await shot(page, "quote");

  await page.reload();
  await expect(cell(page, 2, "含税单价")).toHaveValue("100.00");
  await expect(cell(page, 2, "不含税单价")).toHaveAttribute("placeholder", "88.50");

  const declined = await publish(page, ["1"], inviting(supplierId));
  await signIn(page, "supplier4", `/project/detail?id=${declined.id}`);
  await button(page, "拒绝邀请").click();
  await answer(page, "确定拒绝本次邀请?");
  await expect(nextStep(page)).toHaveText(/^贵公司已拒绝邀请/);
});

test("a long column pastes across pages, blanks keep their rows, and a bad price is found", async ({ page }) => {
  const project = await publish(page, Array(120).fill("2"));
  await signIn(page, "supplier1", "/healthz");
  await call(page, `projectSupplier/accept?projectId=${project.id}`, {});
  await page.goto(`/project/quote?id=${project.id}`);

  await pasteInto(cell(page, 1, "不含税单价"), Array(121).fill("1"));
  await expect(toast(page, "复制了 121 行，从这里起只能填 120 行")).toBeVisible();
  await expect(cell(page, 1, "不含税单价")).toHaveValue("");

  await pasteInto(cell(page, 1, "不含税单价"), Array(120).fill("1,000").with(1, "").with(109, "1.005"));
  await expect(cell(page, 2, "不含税单价")).toHaveValue("");
  await expect(cell(page, 3, "不含税单价")).toHaveValue("1000.00");
  await cell(page, 50, "不含税单价").press("ArrowDown");
  await expect(cell(page, 51, "不含税单价")).toBeFocused();

  await button(page, "提交报价").click();
  await expect(toast(page, "第 110 行：产品报价必须大于0且最多保留两位小数")).toBeVisible();
  await expect(cell(page, 110, "不含税单价")).toBeFocused();
  await shot(page, "bad-price");
  await page.keyboard.type("1.01");
  await expect(actionBar(page)).toContainText("不含税合计 236,002.02");
  await button(page, "提交报价").click();
  await answer(page, "还有 1 项未报价");
  await expect(page.getByRole("alert")).toContainText("提交并密封");

  await button(page, "撤回报价").click();
  await answer(page, "确定撤回报价?");
  await expect(nextStep(page)).toContainText("请在截止前提交报价");
  await expect(page.getByRole("alert")).toHaveText("报价已撤回，重新提交后才有效");
  await expect(cell(page, 110, "不含税单价")).toHaveValue("1.01");
});

test("an answer lost on the way back costs none of what is typed after it", async ({ page, expectRefusal }) => {
  const project = await publish(page, ["1", "1"]);
  await quote(page, "supplier3", project, ["9", "9"]);
  await page.goto(`/project/quote?id=${project.id}`);
  await cell(page, 2, "税率").press("ArrowUp");
  await expect(cell(page, 1, "税率")).toBeFocused();
  await expect(cell(page, 2, "税率")).toHaveValue("0.13");

  await page.route("**/productSupplierQuoted/submit", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  expectRefusal(0, "productSupplierQuoted/submit");
  await cell(page, 1, "不含税单价").fill("8");
  await button(page, "提交报价").click();
  await expect(toast(page, "无法连接服务器")).toBeVisible();

  expectRefusal(409, "productSupplierQuoted/submit");
  await cell(page, 2, "不含税单价").fill("7");
  await button(page, "提交报价").click();
  await answer(page, "报价已在别处更新过，是否覆盖?");
  await expect(toast(page, "提交成功")).toBeVisible();
  expect(await call(page, `productSupplierQuoted/detail?projectId=${project.id}`)).toMatchObject({
    totalQuoted: "15.00",
  });
});

test("another account of the company sees that there is a quote, but not its prices", async ({ page }) => {
  const project = await publish(page, ["1"]);
  await quote(page, "supplier4", project, ["4321.87"]);
  const [account, given, own] = [`clerk${unique()}`, md5("given by the admin"), md5("known to the clerk")];
  await signIn(page, "admin", "/healthz");
  const { records } = await call<{ records: object[] }>(page, "blade-user/page?account_equal=supplier4");
  await call(page, "blade-user/submit", { ...records[0], id: null, account, password: given });
  await call(page, "blade-auth/session", { username: account, password: given });
  await call(page, "blade-user/update-password", { oldPassword: given, newPassword: own, newPassword1: own });

  await page.goto(`/project/quote?id=${project.id}`);
  await expect(page.getByRole("alert")).toContainText("只有提交它的账号能查看");
  await expect(cell(page, 1, "不含税单价")).toHaveValue("");
  await expect(button(page, "提交报价")).toBeDisabled();
  await shot(page, "hidden");
  await button(page, "撤回报价").click();
  await answer(page, "确定撤回报价?");
  await cell(page, 1, "不含税单价").fill("7");
  await button(page, "提交报价").click();
  await expect(page.getByRole("alert")).toContainText("提交并密封");
});

test("the page closes by itself at the deadline, and shows the quote that stands", async ({ page }) => {
  // Shanghai is eight hours ahead of the ISO text.
  const expirationTime = new Date(Date.now() + 8 * 3600_000 + 20_000).toISOString().slice(0, 19).replace("T", " ");
  const project = await publish(page, ["2"], { expirationTime, invoiceType: 1 });
  await quote(page, "supplier2", project, ["45"]);
  await page.goto(`/project/quote?id=${project.id}`);
  await cell(page, 1, "单价").fill("44");
  await expect(nextStep(page)).toContainText("报价已截止，正在比价", { timeout: 60_000 });
  await expect(row(page, "螺栓 1")).toContainText("45.0090.00");
  await expect(page.getByRole("alert")).toHaveText("报价已截止，以下修改没有提交");
  await expect(page.locator(".grid input").first()).toHaveValue(/^44/);
  await shot(page, "closed");
});
