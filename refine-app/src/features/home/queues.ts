/** The sets of projects that the home page counts, as the project list's `queue` filter names them. */

import { ANSWERS } from "@/features/questions/addresses";
import { t } from "@/locales";

export const QUEUE = "/home/projects";
export const AWAITED_ANSWERS = `${ANSWERS}?standing=awaited`;

export const QUEUE_NAMES: Record<string, string | undefined> = {
  overdue: t("中标供应商超时未答复"),
  reselect: t("待重选供应商"),
  revise: t("定标被驳回"),
  determine: t("已开标，待定标"),
  redraft: t("发布被驳回"),
  order: t("中标待下单"),
  publish: t("待发布"),
  waiting: t("等待他人"),
  quoting: t("报价中"),
  quoted: t("待定标"),
  finished: t("已完成询价"),
  answer: t("中标待答复"),
  requote: t("待二次报价"),
  quote: t("待报价"),
  invited: t("待响应邀请"),
  joinable: t("可报名询价"),
  underWay: t("进行中的项目"),
  bidding: t("报价中"),
  ended: t("已结束"),
  won: t("已中标"),
};

/** Without `isMine`, it lists everyone's. */
export function pageOfQueue(queue: string, isMine?: boolean): string {
  return `${QUEUE}?queue=${queue}${isMine === undefined ? "" : `&isMine=${isMine}`}`;
}
