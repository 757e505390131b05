import { t } from "@/locales";

export const START = "bpmn:StartEvent";
export const END = "bpmn:EndEvent";
export const TASK = "bpmn:UserTask";
export const GATEWAY = "bpmn:ExclusiveGateway";
export const FLOW = "bpmn:SequenceFlow";
export const NOTE = "bpmn:TextAnnotation";

/** The designer's words for the elements that it offers. */
export const KINDS: Record<string, string> = {
  [START]: t("开始"),
  [TASK]: t("审批"),
  [GATEWAY]: t("条件判断"),
  [END]: t("结束"),
  [NOTE]: t("备注"),
  [FLOW]: t("连线"),
};

const MENTION = /\b(startEvent|endEvent|userTask|exclusiveGateway|sequenceFlow)( ?[「“](.+?)[」”])/g;
const MADE_UP_ID = /\b(Event|Activity|Gateway|Flow)_[0-9a-z]{7}\b/g;
const UNNAMED: Record<string, string> = {
  Event: t("节点"),
  Activity: t("审批"),
  Gateway: t("条件判断"),
  Flow: t("连线"),
};

/** The server names elements by their XML tags and ids, which someone who drew the diagram has never seen. */
export function inDesignersWords(message: string): string {
  return message
    .replaceAll(MENTION, (_, tag: string, quoted: string, name: string) => {
      const kind = KINDS[`bpmn:${tag[0]!.toUpperCase()}${tag.slice(1)}`]!;
      return name.replace(MADE_UP_ID, "") ? kind + quoted : kind;
    })
    .replaceAll(MADE_UP_ID, (_, prefix: string) => UNNAMED[prefix]!);
}
