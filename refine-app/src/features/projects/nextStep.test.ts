import { expect, test } from "vitest";

import type { Project } from "@/generated/types";

import { buyersNextStep, suppliersNextStep } from "./nextStep";

const project = (values: Partial<Project>) =>
  ({ id: 7, actions: [], createUserName: "甲", unPushCount: 0, ...values }) as Project;

test.each<[Partial<Project>, string | undefined, string | undefined]>([
  [{ stage: "draft", actions: ["publish"] }, "甲", "发布"],
  [{ stage: "quoting" }, "供应商", undefined],
  [{ stage: "opened", actions: ["determine"] }, "甲", "确定供应商"],
  [{ stage: "opened" }, "甲", undefined],
  [{ stage: "opened", contenderCount: 0, actions: ["determine"] }, "甲", undefined],
  [{ stage: "awaiting_acceptance" }, "中标供应商", undefined],
  [{ stage: "awaiting_acceptance", unPushCount: 1 }, "中标供应商", "生成订单"],
  [{ stage: "reselecting", actions: ["determine"] }, "甲", "重选供应商"],
  [{ stage: "reselecting", projectUnderWayStatus: 7, actions: ["determine", "reopen"] }, "甲", "重开比价"],
  [{ stage: "requoting" }, "供应商", undefined],
  [{ stage: "ended", unPushCount: 2 }, "甲", "生成订单"],
  [{ stage: "ended" }, undefined, undefined],
])("for a buyer, %j waits on %s", (values, who, label) => {
  const step = buyersNextStep(project(values), true);
  expect([step.who, step.move?.label]).toEqual([who, label]);
});

test.each<[Partial<Project>, string]>([
  [{ responseStatus: "NOT", actions: ["join", "decline"] }, "接受邀请后即可报价"],
  [{ responseStatus: "NOT", actions: ["join"] }, "报名后即可报价"],
  [{ responseStatus: "NOTENTER", actions: ["quote"] }, "请在截止前提交报价"],
  [{ responseStatus: "NOTENTER" }, "贵公司未参与报价"],
  [{ responseStatus: "TIMEOUT", projectUnderWayStatus: 1 }, "邀请已超过响应时限，如需参与请联系采购方重新邀请"],
  [{ responseStatus: "TIMEOUT", projectUnderWayStatus: 1, actions: ["join"] }, "报名后即可报价"],
  [{ responseStatus: "TIMEOUT", projectUnderWayStatus: 2 }, "贵公司未参与报价"],
  [{ responseStatus: "ACCEPT" }, "报价已截止，正在比价"],
  [{ responseStatus: "ACCEPT", endStatus: 1 }, "本次未中标，感谢参与"],
  [{ responseStatus: "ACCEPT", endStatus: 2 }, "项目已流标"],
])("a supplier with %j reads %s", (values, text) => expect(suppliersNextStep(project(values)).text).toBe(text));
