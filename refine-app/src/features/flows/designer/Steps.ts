/** The edits that the side panel and the context pad offer. Each is one step to undo. */

import type TextRenderer from "bpmn-js/lib/draw/TextRenderer";
import type BpmnFactory from "bpmn-js/lib/features/modeling/BpmnFactory";
import type ElementFactory from "bpmn-js/lib/features/modeling/ElementFactory";
import type Modeling from "bpmn-js/lib/features/modeling/Modeling";
import type { default as BpmnReplace, TargetElement } from "bpmn-js/lib/features/replace/BpmnReplace";
import type { Connection, Element, Parent, Shape } from "bpmn-js/lib/model/Types";
import { is } from "bpmn-js/lib/util/ModelUtil";
import type CommandStack from "diagram-js/lib/command/CommandStack";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import type EventBus from "diagram-js/lib/core/EventBus";
import type Selection from "diagram-js/lib/features/selection/Selection";
import type SpaceTool from "diagram-js/lib/features/space-tool/SpaceTool";
import { getMid, roundPoint } from "diagram-js/lib/layout/LayoutUtil";
import type { Point } from "diagram-js/lib/util/Types";

import type { ConditionField } from "@/generated/types";
import { t } from "@/locales";

import { END, FLOW, GATEWAY, NOTE, START, TASK } from "../elements";
import { describe } from "./conditions";

export type Rules = { slotCount: number; fields: ConditionField[] };

const GAP = 50;
/** Wide enough for a condition's label. */
const BRANCH_GAP = 150;
const ROW = 130;
const BEFORE_SPLITTING = 2000;

type Drop = { elements: Shape[]; parent: Element; position: Point };

export const flowsFrom = (node: Element) => node.outgoing.filter((each) => is(each, FLOW)) as Connection[];
export const conditionOf = (flow: Element): string => flow.businessObject.conditionExpression?.body ?? "";
export const isDefault = (flow: Connection) => flow.source?.businessObject.default === flow.businessObject;
export const slotOf = (task: Element): string | undefined => task.businessObject.get("xunbi:slot");
export const slotName = (slot: number | string) => t("第 {slot} 级审批", { slot });
const OTHERWISE = t("其他情况");

export class Steps {
  static $inject = [
    "config.approvals",
    "modeling",
    "elementFactory",
    "bpmnFactory",
    "elementRegistry",
    "commandStack",
    "spaceTool",
    "selection",
    "bpmnReplace",
    "eventBus",
    "textRenderer",
  ];

  constructor(
    readonly rules: Rules,
    private modeling: Modeling,
    private elementFactory: ElementFactory,
    private bpmnFactory: BpmnFactory,
    private registry: ElementRegistry,
    private commandStack: CommandStack,
    private spaceTool: SpaceTool,
    private selection: Selection,
    private replacer: BpmnReplace,
    private eventBus: EventBus,
    private text: TextRenderer,
  ) {
    commandStack.register("approvals.together", { preExecute: (context) => (context as { edit: () => void }).edit() });
    eventBus.on<{ context: Drop }>("commandStack.elements.create.preExecute", BEFORE_SPLITTING, ({ context }) =>
      this.widenFor(context),
    );
  }

  /** A shape that is not yet on the canvas. A task takes the first slot that is free. */
  make(type: string): Shape {
    const shape = this.elementFactory.createShape({ type });
    if (type === START) shape.businessObject.name = t("提交");
    if (type === END) shape.businessObject.name = t("结束");
    if (type === TASK) {
      const slot = this.freeSlot();
      // Where the category has no more slots, the last one reviews again.
      shape.businessObject.name = slot > this.rules.slotCount ? t("加审") : slotName(slot);
      shape.businessObject.set("xunbi:slot", String(Math.min(slot, this.rules.slotCount)));
    }
    return shape;
  }

  /** After a gateway, it starts a new branch. */
  addTaskAfter(node: Shape): void {
    this.selectAfter(() => (is(node, GATEWAY) ? this.addBranch(node, TASK) : this.insertAfter(node, TASK)));
  }

  /** One branch goes on to more review and wants a condition; every other case ends there. */
  addGatewayAfter(node: Shape): void {
    this.selectAfter(() => {
      const next = flowsFrom(node)[0]?.target;
      const gateway = this.insertAfter(node, GATEWAY);
      if (next && !is(next, END)) this.makeRoom(gateway, BRANCH_GAP - GAP);
      else {
        const task = this.insertAfter(gateway, TASK, BRANCH_GAP);
        if (!next) this.insertAfter(task, END);
      }
      const end = this.place(gateway, END, { x: getMid(gateway).x, y: this.freeRow(gateway, getMid(gateway).x) });
      this.setDefault(this.modeling.connect(gateway, end), true);
      return gateway;
    });
  }

  addEndAfter(node: Shape): void {
    this.selectAfter(() => (is(node, GATEWAY) ? this.addBranch(node, END) : this.insertAfter(node, END)));
  }

  /** For the other kinds of task that a file from elsewhere may hold. */
  turnIntoTask(shape: Shape): void {
    this.selectAfter(() => this.replacer.replaceElement(shape, { type: TASK } as TargetElement) as Shape);
  }

  rename(element: Element, name: string): void {
    this.modeling.updateProperties(element, is(element, NOTE) ? { text: name } : { name });
  }

  setSlot(task: Element, slot: string | undefined): void {
    const isNamedBySlot = task.businessObject.name === slotName(slotOf(task) ?? "");
    this.modeling.updateProperties(task, {
      "xunbi:slot": slot,
      ...(slot && isNamedBySlot && { name: slotName(slot) }),
    });
  }

  setCondition(flow: Connection, text: string): void {
    const conditionExpression = text ? this.bpmnFactory.create("bpmn:FormalExpression", { body: text }) : undefined;
    if (conditionExpression) conditionExpression.$parent = flow.businessObject;
    this.together(() => {
      this.relabel(flow, describe(text, this.rules.fields));
      this.modeling.updateProperties(flow, { conditionExpression });
    });
  }

  setDefault(flow: Connection, isOn: boolean): void {
    const gateway = flow.source as Shape;
    this.together(() => {
      for (const former of flowsFrom(gateway).filter(isDefault)) this.relabel(former, "");
      if (isOn) {
        this.setCondition(flow, "");
        this.relabel(flow, OTHERWISE);
      }
      this.modeling.updateProperties(gateway, { default: isOn ? flow.businessObject : undefined });
    });
  }

  hasOwnLabel(flow: Connection): boolean {
    return !["", OTHERWISE, describe(conditionOf(flow), this.rules.fields)].includes(flow.businessObject.name ?? "");
  }

  /** A label follows its condition, unless someone has written their own. */
  private relabel(flow: Connection, name: string): void {
    if (this.hasOwnLabel(flow) || name === (flow.businessObject.name ?? "")) return;
    this.rename(flow, name);
    if (!flow.label) return;
    // Left to itself, a label stays narrow and grows down over its line.
    const text = { box: { width: BRANCH_GAP - 14, height: 30 }, style: this.text.getExternalStyle() };
    const size = this.text.getDimensions(name, text);
    const [width, height] = [Math.ceil(size.width) + 2, Math.ceil(size.height)];
    const [from, to] = flow.waypoints.slice(-2) as [Point, Point];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const corner = from.y === to.y ? { x: x - width / 2, y: y - height - 6 } : { x: x + 8, y: y - height / 2 };
    const label = flow.label as Shape;
    this.modeling.resizeShape(label, { x: label.x, y: label.y, width, height }, { width: 0, height: 0 });
    this.modeling.moveShape(label, roundPoint({ x: corner.x - label.x, y: corner.y - label.y }));
  }

  private insertAfter(node: Shape, type: string, gap = GAP): Shape {
    const [onward] = flowsFrom(node);
    const shape = this.make(type);
    if (onward) this.makeRoom(node, gap + shape.width);
    const added = this.place(node, shape, { x: node.x + node.width + gap + shape.width / 2, y: getMid(node).y });
    if (onward) this.modeling.reconnectStart(onward, added, getMid(added));
    this.modeling.connect(node, added);
    return added;
  }

  private addBranch(gateway: Shape, type: string): Shape {
    const shape = this.make(type);
    const x = gateway.x + gateway.width + BRANCH_GAP + shape.width / 2;
    const y = flowsFrom(gateway).length > 0 ? this.freeRow(gateway, x, -1) : getMid(gateway).y;
    const added = this.place(gateway, shape, { x, y });
    this.modeling.connect(gateway, added);
    if (type === TASK) this.insertAfter(added, END);
    return added;
  }

  private place(beside: Shape, shape: Shape | string, middle: Point): Shape {
    return this.modeling.createShape(
      typeof shape === "string" ? this.make(shape) : shape,
      middle,
      beside.parent as Parent,
    );
  }

  /** A shape dropped on a short arrow would cover its neighbours. */
  private widenFor(drop: Drop): void {
    const flow = drop.parent as Connection;
    if (!is(flow, FLOW) || flow.waypoints.length > 2) return;
    const [from, to] = flow.waypoints as [Point, Point];
    const needed = drop.elements[0]!.width + 2 * GAP;
    if (from.y !== to.y || to.x < from.x || to.x - from.x >= needed) return;
    this.makeRoom(flow.source as Shape, needed - (to.x - from.x));
    drop.position = { x: from.x + needed / 2, y: from.y };
  }

  /** Moves everything that is to the right of `node` further right. */
  private makeRoom(node: Shape, width: number): void {
    const start = node.x + node.width + 1;
    const all = this.registry.getAll() as Shape[];
    // diagram-js declares the distance as a point, but compares it as a number.
    const affected = this.spaceTool.calculateAdjustments(all, "x", width as never, start);
    const { movingShapes, resizingShapes } = affected as { movingShapes: Shape[]; resizingShapes: Shape[] };
    this.modeling.createSpace(movingShapes, resizingShapes, { x: width, y: 0 }, "e", start);
  }

  /** The nearest row below `node`, or above it, that is empty around `x`. */
  private freeRow(node: Shape, x: number, direction = 1): number {
    const taken = this.registry
      .filter((each) => is(each as Element, "bpmn:FlowNode") && !each.labelTarget)
      .map((each) => getMid(each as Shape));
    let y = getMid(node).y + direction * ROW;
    while (taken.some((mid) => Math.abs(mid.x - x) < 110 && Math.abs(mid.y - y) < 90)) y += direction * ROW;
    return y;
  }

  private freeSlot(): number {
    const slots = this.registry.filter((each) => each.type === TASK).map((task) => slotOf(task as Element));
    let slot = 1 + slots.filter((each) => !each).length;
    while (slots.includes(String(slot))) slot += 1;
    return slot;
  }

  private together(edit: () => void): void {
    this.commandStack.execute("approvals.together", { edit });
  }

  private selectAfter(edit: () => Shape): void {
    let made: Shape | undefined;
    this.together(() => void (made = edit()));
    this.eventBus.fire("approvals.grown");
    this.selection.select(made ?? null);
  }
}
