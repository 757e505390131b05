import { pageOf } from "@/features/projects/addresses";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

type Step = { text: string; move: { label: string; to: string } };

/** What a queue asks for, where that may not be the project's own next step: one project can need several things. */
export function otherStepOf(queue: string, { id, unPushCount }: Project): Step | undefined {
  if (queue === "overdue") {
    return { text: t("可以继续等待，或撤回后重选"), move: { label: t("去处理"), to: pageOf.determination(id) } };
  }
  if (queue === "order") {
    const text = t("{unPushCount} 项中标明细待下单", { unPushCount });
    return { text, move: { label: t("生成订单"), to: pageOf.ordering(id) } };
  }
  return undefined;
}
