/** Who acts next on a project, and what the viewer can do about it. */

import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";
import { hasNoContender, hasSecondRound, isQuoting, isUnaccepted } from "./standing";

export type NextStep = {
  /** Nobody, once all is done. */
  who?: string;
  text: string;
  /** The viewer's own next move: a page to go to, or a call that is made on the spot. */
  move?: { label: string; to: string } | { label: string; call: "publish" | "join" };
};

export const STEPS = { publish: 0, quote: 1, determine: 2, accept: 3, order: 4, done: 5 };

export function buyersNextStep(project: Project, canOrder: boolean, canDraft = true): NextStep {
  const { id, actions, quotedCount, supplierCount, pendingCount, unPushCount } = project;
  const buyer = project.createUserName ?? t("采购员");
  const order = canOrder && unPushCount > 0 ? { label: t("生成订单"), to: pageOf.ordering(id) } : undefined;
  const determine = (label: string) =>
    actions.includes("determine") ? { label, to: pageOf.determine(id) } : undefined;
  switch (project.stage) {
    case "draft": {
      const move = actions.includes("publish") ? ({ label: t("发布"), call: "publish" } as const) : undefined;
      return { who: buyer, text: t("核对物料与供应商，然后发布"), move };
    }
    case "publish_review":
      return { who: t("审批人"), text: t("审批通过后自动发布") };
    case "publish_rejected": {
      const move = actions.includes("edit") ? { label: t("修改项目"), to: pageOf.edit(id) } : undefined;
      return { who: buyer, text: t("按批复意见修改，然后重新发布"), move };
    }
    case "award_review":
      return { who: t("审批人"), text: t("审批通过后通知中标供应商") };
    case "award_rejected":
      return { who: buyer, text: t("按批复意见修改定标，然后重新提交"), move: determine(t("修改定标")) };
    case "quoting": {
      const text = t("{supplierCount} 家中已有 {quotedCount} 家报价，价格密封至截止", { supplierCount, quotedCount });
      return { who: t("供应商"), text: supplierCount ? text : t("还没有供应商报名") };
    }
    case "requoting": {
      const counts = { quotedCount, count: project.secondQuotedCount };
      return { who: t("供应商"), text: t("{quotedCount} 家中已有 {count} 家二次报价，价格密封至截止", counts) };
    }
    case "opened": {
      if (hasNoContender(project)) return { who: buyer, text: t("没有可以中标的报价企业") };
      const text = hasSecondRound(project)
        ? t("{count} 家提交了二次报价，比价后确定供应商", { count: project.secondQuotedCount })
        : t("{quotedCount} 家已报价，比价后确定供应商", { quotedCount });
      return { who: buyer, text, move: determine(t("确定供应商")) };
    }
    case "awaiting_acceptance":
      return { who: t("中标供应商"), text: t("{pendingCount} 家尚未接受中标结果", { pendingCount }), move: order };
    case "reselecting":
      if (isUnaccepted(project)) {
        const move =
          canDraft && actions.includes("reopen") ? { label: t("重开比价"), to: pageOf.reopen(id) } : undefined;
        return { who: buyer, text: t("供应商未接受中标，也没有其他报价可选，请重开比价或流标"), move };
      }
      return { who: buyer, text: t("有供应商未接受中标，请为这部分数量重选"), move: determine(t("重选供应商")) };
    case "ended":
      if (unPushCount === 0) return { text: t("中标数量已全部下单") };
      return { who: buyer, text: t("{unPushCount} 项中标明细待下单", { unPushCount }), move: order };
    case "failed":
      return { text: t("流标原因：{reason}", { reason: project.endReason }) };
    default:
      // A data scope hides the stage from this role.
      return { text: "" };
  }
}

export function suppliersNextStep(project: Project): NextStep {
  const { id, actions, responseStatus } = project;
  const you = t("贵公司");
  if (actions.includes("join")) {
    const label = actions.includes("decline") ? t("接受邀请") : t("报名");
    return { who: you, text: t("{label}后即可报价", { label }), move: { label, call: "join" } };
  }
  if (actions.includes("answer")) {
    return { who: you, text: t("已中标，请确认是否接受"), move: { label: t("查看中标结果"), to: pageOf.result(id) } };
  }
  if (actions.includes("quote") && responseStatus === "NOTENTER") {
    return { who: you, text: t("请在截止前提交报价"), move: { label: t("去报价"), to: pageOf.quote(id) } };
  }
  if (isQuoting(project) && hasSecondRound(project)) return inSecondRound(project);
  if (responseStatus === "TIMEOUT" && isQuoting(project))
    return { text: t("邀请已超过响应时限，如需参与请联系采购方重新邀请") };
  if (actions.includes("acceptAgain")) return { text: t("贵公司已拒绝中标；采购方另作安排之前，仍可改为接受") };
  if (responseStatus === "REJECT") return { text: t("贵公司已拒绝邀请") };
  if (actions.includes("quote")) return { who: t("采购方"), text: t("报价已密封，截止后开标；此前仍可修改或撤回") };
  if (project.outcome === "accepted")
    return { who: t("采购方"), text: t("贵公司已接受中标，采购方下单后可在采购订单中查看") };
  if (project.outcome === "rejected") return { text: t("贵公司已拒绝中标") };
  if (project.outcome === "withdrawn") return { text: t("超过响应时限未答复，采购方已撤回中标") };
  if (project.endStatus === 2) return { text: t("项目已流标") };
  if (responseStatus !== "ACCEPT") return { text: t("贵公司未参与报价") };
  return project.endStatus
    ? { text: t("本次未中标，感谢参与") }
    : { who: t("采购方"), text: t("报价已截止，正在比价") };
}

function inSecondRound({ id, actions, secondStartTime, secondEndTime }: Project): NextStep {
  const you = t("贵公司");
  if (actions.includes("withdrawQuote"))
    return { who: t("采购方"), text: t("二次报价已密封，截止后开标；此前仍可修改或撤回") };
  if (actions.includes("requote")) {
    const move = { label: t("二次报价"), to: pageOf.quote(id) };
    return { who: you, text: t("可以再报一次价，不报则沿用首次报价"), move };
  }
  return { who: you, text: t("二次报价时间为 {start} 至 {end}", { start: secondStartTime, end: secondEndTime }) };
}

/** How many of the steps are behind it. */
export function progressOf(project: Project, isSupplier: boolean): number {
  if (isSupplier) {
    if (isQuoting(project)) return STEPS.quote;
    if (project.outcome === "accepted") return STEPS.order;
    return project.outcome ? STEPS.accept : STEPS.determine;
  }
  return {
    draft: STEPS.publish,
    publish_review: STEPS.publish,
    publish_rejected: STEPS.publish,
    quoting: STEPS.quote,
    requoting: STEPS.quote,
    opened: STEPS.determine,
    award_review: STEPS.determine,
    award_rejected: STEPS.determine,
    reselecting: STEPS.determine,
    awaiting_acceptance: STEPS.accept,
    ended: project.unPushCount ? STEPS.order : STEPS.done,
    failed: project.openTime ? STEPS.determine : STEPS.quote,
  }[project.stage];
}
