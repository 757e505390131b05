/** A palette and a context pad in place of bpmn-js's own, with only what the server can run. */

import type Modeling from "bpmn-js/lib/features/modeling/Modeling";
import type { Element, Shape } from "bpmn-js/lib/model/Types";
import { is } from "bpmn-js/lib/util/ModelUtil";
import type Connect from "diagram-js/lib/features/connect/Connect";
import type ContextPad from "diagram-js/lib/features/context-pad/ContextPad";
import type Create from "diagram-js/lib/features/create/Create";
import type GlobalConnect from "diagram-js/lib/features/global-connect/GlobalConnect";
import type LassoTool from "diagram-js/lib/features/lasso-tool/LassoTool";
import type Palette from "diagram-js/lib/features/palette/Palette";

import { t } from "@/locales";

import { END, GATEWAY, KINDS, NOTE, START, TASK } from "../elements";
import { flowsFrom, Steps } from "./Steps";

const ICONS: Record<string, string> = {
  [START]: "bpmn-icon-start-event-none",
  [TASK]: "bpmn-icon-user-task",
  [GATEWAY]: "bpmn-icon-gateway-xor",
  [END]: "bpmn-icon-end-event-none",
  [NOTE]: "bpmn-icon-text-annotation",
};

export type Offer = { type: string; title: string; run: () => void };

/** What can be added after `element` with one click. */
export function offersFor(steps: Steps, element: Element): Offer[] {
  const node = element as Shape;
  const task = { type: TASK, run: () => steps.addTaskAfter(node) };
  const end = { type: END, run: () => steps.addEndAfter(node) };
  if (node.type === GATEWAY)
    return [
      { ...task, title: t("加一条需要审批的分支") },
      { ...end, title: t("加一条直接通过的分支") },
    ];
  if (node.type === START || node.type === TASK)
    return [
      { ...task, title: t("在后面加一级审批") },
      { type: GATEWAY, title: t("在后面加条件判断"), run: () => steps.addGatewayAfter(node) },
      ...(flowsFrom(node).length > 0 ? [] : [{ ...end, title: t("在后面结束") }]),
    ];
  return is(node, "bpmn:Task") ? [{ type: TASK, title: t("改为审批"), run: () => steps.turnIntoTask(node) }] : [];
}

function entry(
  group: string,
  className: string | undefined,
  title: string,
  click: (event: Event) => void,
  canDrag = false,
) {
  const action: Record<string, typeof click> = canDrag ? { click, dragstart: click } : { click };
  return { group, className, title, action };
}

function paletteProvider(palette: Palette, steps: Steps, create: Create, connect: GlobalConnect, lasso: LassoTool) {
  const shapes = Object.entries(ICONS).map(([type, icon]) => [
    type,
    entry("shapes", icon, KINDS[type]!, (event) => create.start(event, steps.make(type), {}), true),
  ]);
  palette.registerProvider({
    getPaletteEntries: () => ({
      ...Object.fromEntries(shapes),
      "global-connect-tool": entry("tools", "bpmn-icon-connection-multi", t("连线"), (event) =>
        connect.start(event as MouseEvent, false),
      ),
      "lasso-tool": entry("tools", "bpmn-icon-lasso-tool", t("框选"), (event) =>
        lasso.activateSelection(event as MouseEvent, false),
      ),
    }),
  });
}
paletteProvider.$inject = ["palette", "steps", "create", "globalConnect", "lassoTool"];

function contextPadProvider(pad: ContextPad, steps: Steps, connect: Connect, modeling: Modeling) {
  const removal = (elements: Element[]) => ({
    delete: entry("edit", "bpmn-icon-trash", t("删除"), () => modeling.removeElements([...elements])),
  });
  pad.registerProvider({
    getMultiElementContextPadEntries: (elements) => removal(elements as Element[]),
    getContextPadEntries(target) {
      const element = target as Element;
      const offers = offersFor(steps, element).map(({ type, title, run }) => [
        type,
        entry("model", ICONS[type], title, run),
      ]);
      const link = (event: Event) => connect.start(event as MouseEvent, element);
      return {
        ...Object.fromEntries(offers),
        ...([START, TASK, GATEWAY, NOTE].includes(element.type) && {
          connect: entry("edit", "bpmn-icon-connection-multi", t("连线到其他节点"), link, true),
        }),
        ...removal([element]),
      };
    },
  });
}
contextPadProvider.$inject = ["contextPad", "steps", "connect", "modeling"];

/** The words that bpmn-js still shows by itself. */
const WORDS: Record<string, string> = {
  "Search in diagram": t("在流程图中查找"),
  "flow elements must be children of pools/participants": t("节点须放在泳道之内"),
};

export const tools = {
  steps: ["type", Steps],
  paletteProvider: ["factory", paletteProvider],
  contextPadProvider: ["factory", contextPadProvider],
  replaceMenuProvider: ["value", null],
  alignElementsContextPadProvider: ["value", null],
  translate: ["value", (text: string) => WORDS[text] ?? text],
};
