import { button, call, choose, expect, field, fill, heading, row, signIn, test, unique } from "./support";
import { cell, pasteInto, shot } from "./support/sourcing";

test("a manager enters an annual contract, and is told which line is wrong", async ({ page, expectRefusal }) => {
  const code = `HT${unique()}`;
  await signIn(page, "manager", "/annualContract/main");
  await expect(row(page, "上一年度")).toContainText("已过期");
  await shot(page, "list");
  await button(page, "新增").click();
  await fill(page, { 合同编号: code, 合同名称: "示例·紧固件协议" });
  await choose(page, "供应商", (await call<{ supplierName: string }>(page, "annualContract/detail?id=1")).supplierName);
  for (const [label, day] of Object.entries({ 开始日期: "2020-01-01", 结束日期: "2099-12-31" })) {
    await field(page, label).fill(day);
    await field(page, label).blur();
  }
  await pasteInto(cell(page, 1, "物料编码"), [
    `${code}-1\t螺栓\tM8\t\t件\t8.01\t13%\t3`,
    `${code}-1\t螺母\tM8\t\t件\t0.25\t13%\t`,
  ]);
  expectRefusal(400, "annualContract/submit");
  await button(page, "保存").click();
  await expect(page.locator(".grid-problem")).toHaveText("同一物料在一份合同中只能出现一次");
  await shot(page, "form");
  await cell(page, 2, "物料编码").fill(`${code}-2`);
  await button(page, "保存").click();

  await expect(heading(page)).toHaveText("年度合同详情");
  await expect(row(page, "螺栓")).toContainText(/8\.0113%37\.0924\.03/);
  await shot(page, "detail");
});
