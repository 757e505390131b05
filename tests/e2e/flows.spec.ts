/** The admins' side of approvals. It works in the second tenant, so the first one's flows stay as they are. */

import { readFile } from "node:fs/promises";

import type { Locator, Page } from "@playwright/test";

import {
  answer,
  button,
  call,
  choose,
  errorOf,
  expect,
  field,
  fill,
  link,
  md5,
  PASSWORD,
  row,
  signIn,
  test,
  toast,
  unique,
} from "./support";

const TENANT = "100001";
const CATEGORY = "项目发布前审核";

type Listed<T = object> = { records: ({ id: number } & T)[] };

const dialog = (page: Page) => page.getByRole("dialog").first();
const panel = (page: Page) => page.getByRole("complementary", { name: "节点设置" });
const node = (page: Page, name: string) => page.locator(".djs-shape", { hasText: name });
const standing = (page: Page) => page.getByRole("group", { name: CATEGORY });

/** As Flowable writes it: no drawing, and attributes of its own. */
function flowable(name: string, task = "userTask") {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:flowable="http://flowable.org/bpmn" targetNamespace="example">
  <process id="uploaded" name="${name}" isExecutable="true">
    <startEvent id="start" />
    <${task} id="review" name="主管审批" flowable:formKey="review-form" />
    <endEvent id="end" />
    <sequenceFlow id="in" sourceRef="start" targetRef="review" />
    <sequenceFlow id="out" sourceRef="review" targetRef="end" />
  </process>
</definitions>`;
  return { name: "review.bpmn20.xml", mimeType: "text/xml", buffer: Buffer.from(xml) };
}

async function addModel(page: Page, name: string, category: string) {
  await button(page, "新增").click();
  await fill(dialog(page), { 模型名称: name, 模型标识: `flow${unique()}` });
  await choose(dialog(page), "流程类型", category);
  await button(dialog(page), "保存").click();
  await expect(node(page, "第 1 级审批")).toBeVisible();
}

async function pick(within: Locator, label: string, option: string) {
  const input = within.getByRole("combobox", { name: label });
  await input.click();
  await within.page().locator(".ant-select-dropdown:visible").getByTitle(option).click();
  await input.blur();
  await expect(within.page().locator(".ant-select-dropdown:visible")).toHaveCount(0);
}

/** Submits an open call for review as the tenant's buyer, and signs its admin in again at `to`. */
async function submit(page: Page, lineCounts: number[], to: string) {
  await signIn(page, "buyer", "/healthz", TENANT);
  const projects = [];
  for (const length of lineCounts) {
    const project = await call<{ id: number; name: string }>(page, "project/submit", {
      name: `示例询价 ${unique()}`,
      projectType: 1,
      procurementType: 1,
      invoiceType: 3,
      expirationTime: "2099-01-01 12:00:00",
      deliveryTime: "2099-02-01 12:00:00",
      address: "一号仓库",
      status: 2,
      productList: Array.from({ length }, (_, n) => ({
        smName: `螺栓 ${n + 1}`,
        smSpec: "M8",
        smUnit: "件",
        smNum: "1",
      })),
    });
    projects.push(project);
  }
  await signIn(page, "admin", to, TENANT);
  return projects;
}

async function agree(page: Page, subject: string, step: string, consequence: string) {
  await link(row(page, subject).filter({ hasText: step }), "处理").click();
  await button(page, "同意").click();
  await answer(page, consequence);
}

test.afterEach(async ({ page }) => {
  await signIn(page, "admin", "/healthz", TENANT);
  const list = async (path: string) => (await call<Listed>(page, `blade-flow/${path}`)).records.map(({ id }) => id);
  for (const processInstanceId of await list("follow/list")) {
    await call(page, "blade-flow/follow/delete-process-instance", { processInstanceId, deleteReason: "测试结束" });
  }
  for (const id of await list("manager/page"))
    await call(page, "blade-flow/manager/delete-deployment", { deploymentIds: [id] });
  for (const id of await list("model/page")) await call(page, `blade-flow/model/remove?ids=${id}`, {});
});

test("a flow is drawn, deployed and staffed, and each subject takes its own branch", async ({
  page,
  expectRefusal,
}) => {
  const name = `示例流程 ${unique()}`;
  await signIn(page, "admin", "/flow/model", TENANT);
  await addModel(page, name, CATEGORY);
  await expect(page.getByTitle("Powered by bpmn.io")).toBeInViewport();

  await node(page, "第 1 级审批").click();
  await page.locator(".djs-context-pad").getByTitle("在后面加条件判断").click();
  expectRefusal(400, "model/check");
  await button(page, "检查").click();
  await expect(page.getByRole("alert")).toContainText("（条件判断 → 加审）没有条件");
  await page.locator(".djs-shape[data-element-id^=Gateway]").click();
  await pick(panel(page), "字段", "物料行数");
  await field(panel(page), "值").fill("2");
  await node(page, "加审").click();
  await field(panel(page), "名称").fill("经理复核");
  await button(page, "保存").click();
  await expect(page.getByRole("alert")).toContainText("检查通过，可以部署");
  await dialog(page).getByRole("button", { name: "关闭" }).click();

  await button(row(page, name), "部署").click();
  await expect(dialog(page).getByRole("figure")).toContainText("物料行数 ≥ 2");
  await expect(dialog(page).getByText("流程模式")).toBeHidden();
  await button(dialog(page), "部署").click();
  await button(page, "查看流程与审核人").click();
  await expect(standing(page)).toContainText(`${name} 第`);
  await button(standing(page), "设置审核人").click();
  for (const chosen of await dialog(page).locator(".ant-select-selection-item-remove").all()) await chosen.click();
  await button(dialog(page), "确定").click();
  await expect(errorOf(page, "第 1 级审核人")).toHaveText("请设置审核人");
  await pick(dialog(page), "第 1 级审核人", "（admin）");
  await button(dialog(page), "确定").click();
  await expect(standing(page)).toContainText("已启用");

  const [small, large] = await submit(page, [1, 2], "/work/todo");
  await agree(page, small!.name, "第 1 级审批", "这是最后一步");
  await agree(page, large!.name, "第 1 级审批", "同意后将交由“经理复核”");
  await agree(page, large!.name, "经理复核", "这是最后一步");
  await expect(page.getByText("没有等你审批的事项")).toBeVisible();
  await link(page, "流程跟踪").click();
  await page.getByRole("tab", { name: "已结束" }).click();
  await expect(row(page, small!.name)).toContainText("已通过");
  await expect(row(page, large!.name)).toContainText("已通过");
  await button(row(page, large!.name), "审核进度").click();
  await expect(node(page, "经理复核")).toHaveClass(/flow-passed/);
});

test("a file from elsewhere is edited and keeps its attributes, and a stale save loses nothing", async ({
  page,
  expectRefusal,
}) => {
  const name = `示例流程 ${unique()}`;
  await signIn(page, "admin", "/flow/model", TENANT);
  await addModel(page, name, "定标审核");
  await dialog(page).locator("input[type=file]").setInputFiles(flowable(name));
  await answer(page, "替换当前的流程图");

  await node(page, "主管审批").click();
  await button(panel(page), "在后面加条件判断").click();
  await pick(panel(page), "字段", "中标金额（含税，元）");
  await field(panel(page), "值").fill("5万");
  await expect(panel(page)).toContainText("请只填数字");
  await field(panel(page), "值").fill("50,000");
  await node(page, "第 2 级审批").click();
  await button(panel(page), "在后面加一级审批").click();
  await button(page, "撤销上一步").click();
  await expect(node(page, "第 3 级审批")).toBeHidden();
  await button(page, "重做").click();
  await dialog(page).getByRole("button", { name: "关闭" }).click();
  await button(page, "继续编辑").click();
  await button(page, "保存").click();
  await expect(page.getByRole("alert")).toContainText("检查通过");

  const { id } = (await call<Listed>(page, "blade-flow/model/page")).records[0]!;
  const { xml } = await call<{ xml: string }>(page, `blade-flow/model/diagram?id=${id}`);
  await call(page, "blade-flow/model/save-diagram", { id, xml });
  await page.getByRole("button", { name: "备注" }).click();
  await page.locator(".flow-canvas").click({ position: { x: 300, y: 100 } });
  await page.keyboard.type("late");
  expectRefusal(409, "model/save-diagram");
  await button(page, "保存").click();
  await expect(button(page, "载入最新内容")).toBeVisible();
  await expect(node(page, "late")).toBeVisible();
  await button(page, "载入最新内容").click();
  await answer(page, "载入最新内容将放弃你的修改");
  await expect(node(page, "late")).toBeHidden();
  await expect(node(page, "第 3 级审批")).toBeVisible();
  await dialog(page).getByRole("button", { name: "关闭" }).click();

  const [download] = await Promise.all([page.waitForEvent("download"), button(row(page, name), "下载").click()]);
  const saved = await readFile(await download.path(), "utf8");
  for (const part of ['flowable:formKey="review-form"', "${amount &gt;= 50000}", 'xunbi:slot="3"'])
    expect(saved).toContain(part);
});

test("the platform uploads a flow for a tenant, whose admin suspends it, reassigns and cancels", async ({
  page,
  expectRefusal,
}) => {
  const name = `示例上传 ${unique()}`;
  await signIn(page, "admin", "/flow/deploy");
  await page.getByRole("radio", { name: "定制流程" }).check();
  await button(page, "部署").click();
  await expect(errorOf(page, "流程类型")).toHaveText("请选择流程类型");
  await expect(errorOf(page, "所属租户")).toHaveText("请选择所属租户");
  await expect(errorOf(page, "流程文件")).toHaveText("请上传 bpmn20.xml 标准格式文件");
  await pick(page.locator("form"), "流程类型", CATEGORY);
  await pick(page.locator("form"), "所属租户", TENANT);
  expectRefusal(400, "manager/check-upload");
  await page.locator("input[type=file]").setInputFiles(flowable(name, "scriptTask"));
  await expect(page.locator(".ant-alert-error")).toContainText("主管审批");
  await expect(button(page, "部署")).toBeDisabled();
  await page.locator("input[type=file]").setInputFiles(flowable(name));
  await expect(node(page, "主管审批")).toBeVisible();
  await button(page, "部署").click();
  await expect(page.getByText("部署成功")).toBeVisible();

  await signIn(page, "admin", "/healthz", TENANT);
  const admin = (await call<Listed>(page, "blade-user/page?account_equal=admin")).records[0]!;
  const person = { account: `u${unique()}`, realName: "离职人员", password: md5(PASSWORD) };
  const leaver = await call(page, "blade-user/submit", { ...admin, id: null, ...person });
  await call(page, "blade-flow/manager/setReviewer", {
    flowCategory: "flow_4",
    reviewers: [{ slot: 1, userIds: [leaver.id] }],
  });
  const [first, second] = await submit(page, [1, 1], "/healthz");
  await call(page, "blade-user/submit", { ...leaver, isActive: false });

  await page.goto("/flow/manager");
  await expect(standing(page)).toContainText("缺审核人，不能提交");
  for (const [state, outcome] of [
    ["挂起", "未启用，提交即通过"],
    ["激活", name],
  ] as const) {
    await button(row(page, name), "变更状态").click();
    await button(dialog(page), "确定").click();
    await expect(errorOf(page, "流程状态")).toHaveText("请先选择流程状态!");
    await page.getByRole("radio", { name: state }).check();
    await answer(page, "变更状态");
    await expect(standing(page)).toContainText(outcome);
  }
  expectRefusal(409, "delete-deployment");
  await button(row(page, name), "删除").click();
  await answer(page, "确定将选择数据删除?");
  await expect(toast(page, "还有 2 项审批在进行")).toBeVisible();

  await link(page, "流程跟踪").click();
  await expect(row(page, "无人可办")).toHaveCount(2);
  await button(row(page, first!.name), "指派").click();
  await pick(dialog(page), "接手人", "（admin）");
  await answer(page, "指派：");
  await expect(row(page, "无人可办")).toHaveText([new RegExp(second!.name)]);
  await button(page, "人员交接").click();
  await pick(dialog(page), "原办理人", person.account);
  await pick(dialog(page), "接手人", "（admin）");
  await answer(page, "人员交接");
  await expect(toast(page, "已交接 1 项待办、1 个审核级别")).toBeVisible();
  await expect(row(page, "无人可办")).toHaveCount(0);
  await call(page, `blade-user/remove?ids=${leaver.id}`, {});

  await button(row(page, first!.name), "撤销").click();
  await fill(dialog(page), { 撤销原因: "重复提交" });
  await answer(page, "撤销审批");
  await page.getByRole("tab", { name: "已结束" }).click();
  await button(row(page, first!.name).filter({ hasText: "已撤销" }), "审核进度").click();
  await expect(dialog(page)).toContainText("重复提交");
  await expect(node(page, "主管审批")).toHaveClass(/flow-stopped/);
});
