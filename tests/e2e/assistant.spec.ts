import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

import { button, call, errorOf, expect, field, fill, go, md5, PASSWORD, signIn, test, toast } from "./support";
import { draftContract } from "./support/contracts";
import { freePort, PYTHON, ROOT } from "./support/machine";
import { shot } from "./support/sourcing";

test("a company registers a local key, and signs through the assistant", async ({ page, baseURL, expectRefusal }) => {
  const contract = await draftContract(page);
  const [p12, port] = [test.info().outputPath("company.p12"), String(await freePort())];
  execFileSync(PYTHON, ["-m", "tests.support.keys", contract.deptName, p12], { cwd: ROOT });
  const words = ["manage.py", "sign-assistant", "--p12", p12, "--origin", baseURL!, "--port", port];
  const assistant = spawn(PYTHON, words, { cwd: ROOT, env: { ...process.env, XUNBI_P12_PASSWORD: " 口令 1234" } });
  const closed = once(assistant, "close");
  let printed = "";
  for (const stream of [assistant.stdout, assistant.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (printed += text));
  }
  const dialog = page.getByRole("dialog");
  try {
    await signIn(page, "manager", "/contract/seals");
    await expect.poll(() => printed, { timeout: 30_000 }).toContain("就绪");
    await button(page, "登记本机证书").click();
    await fill(dialog, { 登录密码: PASSWORD });
    await dialog.locator("input[type=file]").setInputFiles(p12);
    expectRefusal(400, "signing/register");
    await button(dialog, "确定").click();
    await expect(errorOf(page, "文件")).toContainText("这个文件含有私钥");
    await shot(page, "register");
    await dialog.locator("input[type=file]").setInputFiles(/不含私钥的文件：(.*)/.exec(printed)![1]!);
    await button(dialog, "确定").click();
    await expect(page.getByText(/指纹：(\w+)/.exec(printed)![1]!)).toBeVisible();
    await shot(page, "seals");

    await go(page, `/contract/sign?contractId=${contract.id}`);
    await button(page, "放到签章处").click();
    await button(page, "用签章助手签章").click();
    await fill(dialog, { 登录密码: PASSWORD, 助手端口: port });
    await button(dialog, "确定").click();
    await expect(dialog).toContainText("请到签章助手的窗口核对合同");
    await expect.poll(() => printed).toMatch(/螺栓采购合同[^]*请输入 y/);
    await shot(page, "asking");
    assistant.stdin.write("n\n");
    await expect(dialog).toContainText("签署人在签章助手中拒绝了签章");

    printed = "";
    await field(dialog, "登录密码").press("Enter");
    await expect.poll(() => printed).toContain("请输入 y");
    assistant.stdin.write("y\n");
    await expect(toast(page, "签章成功")).toBeVisible();
    await expect(page).toHaveURL(/contract\/detail/);
    expect(await call(page, `contract/detail?id=${contract.id}`)).toMatchObject({ isSignature: 1 });
  } finally {
    assistant.kill();
    await closed;
    // The other specs sign in the page.
    await call(page, "signing/issue", { deptId: contract.deptId, password: md5(PASSWORD) });
  }
});
