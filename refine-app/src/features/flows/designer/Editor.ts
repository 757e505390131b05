import "bpmn-js/dist/assets/diagram-js.css";
import "bpmn-js/dist/assets/bpmn-js.css";
import "bpmn-js/dist/assets/bpmn-font/css/bpmn.css";

import type { Element } from "bpmn-js/lib/model/Types";
import Modeler from "bpmn-js/lib/Modeler";
import type CommandStack from "diagram-js/lib/command/CommandStack";
import type Canvas from "diagram-js/lib/core/Canvas";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import type Selection from "diagram-js/lib/features/selection/Selection";
import type ZoomScroll from "diagram-js/lib/navigation/zoomscroll/ZoomScroll";

import { importDiagram } from "../bpmn/importing";
import { LOOK } from "../bpmn/look";
import type { Rules, Steps } from "./Steps";
import { tools } from "./tools";

const XUNBI = {
  name: "Xunbi",
  prefix: "xunbi",
  uri: "urn:xunbi:approvals",
  // Without this, an extended element is written as <UserTask>.
  xml: { tagAlias: "lowerCase" },
  types: [
    {
      name: "Review",
      isAbstract: true,
      extends: ["bpmn:UserTask"],
      properties: [{ name: "slot", isAttr: true, type: "String" }],
    },
  ],
};

/** Kept clear on each side of a fitted diagram: the palette is on the left, and a context pad may open on the right. */
const CLEARANCE = 110;
const BEFORE_SELECTION = 1100;

/** `onChange` also hears what leaves the diagram as it is, such as a new selection. */
type Listeners = { onEdit: () => void; onChange: () => void };

/** The bpmn-js modeler, as much of it as the dialog needs. */
export class Editor {
  readonly steps: Steps;
  readonly history: CommandStack;
  private modeler: Modeler;
  private canvas: Canvas;

  constructor(container: HTMLElement, rules: Rules, { onEdit, onChange }: Listeners) {
    this.modeler = new Modeler({
      ...LOOK,
      container,
      approvals: rules,
      additionalModules: [tools],
      moddleExtensions: { xunbi: XUNBI },
    });
    this.steps = this.modeler.get("steps");
    this.history = this.modeler.get("commandStack");
    this.canvas = this.modeler.get("canvas");
    this.modeler.on<{ trigger: string }>(
      "commandStack.changed",
      ({ trigger }) => void (trigger !== "clear" && onEdit()),
    );
    this.modeler.on(["commandStack.changed", "selection.changed", "import.done"], () => onChange());
    this.modeler.on("approvals.grown", () => this.fit());
    // A second click would deselect the element, and take its settings away.
    this.modeler.on<{ element: Element; originalEvent: MouseEvent }>(
      "element.click",
      BEFORE_SELECTION,
      ({ element, originalEvent }) =>
        this.selection.length === 1 && this.selection[0] === element && !originalEvent.shiftKey ? false : undefined,
    );
  }

  /** Throws if `xml` cannot be shown, and then leaves what was there. */
  async open(xml: string): Promise<void> {
    const before = this.modeler.getDefinitions() && (await this.xml());
    try {
      await importDiagram(this.modeler, xml);
    } catch (error) {
      if (before && (await this.xml().catch(() => "")) !== before) await this.modeler.importXML(before);
      throw error;
    }
    this.fit();
  }

  async xml(): Promise<string> {
    // A name still being typed on the canvas counts.
    this.modeler.get<{ complete: () => void }>("directEditing").complete();
    return (await this.modeler.saveXML({ format: true })).xml ?? "";
  }

  private get selection(): Element[] {
    return this.modeler.get<Selection>("selection").get();
  }

  get selected(): Element | undefined {
    const [first, ...others] = this.selection;
    return others.length > 0 ? undefined : ((first?.labelTarget as Element | undefined) ?? first);
  }

  /** Undefined in a file with pools, whose root is not the process. */
  get process(): Element | undefined {
    const root = this.canvas.getRootElement() as Element;
    return root.type === "bpmn:Process" ? root : undefined;
  }

  /** Selects the first element that a refusal quotes, by its name or else its id, unless two share that name. */
  selectMentioned(message: string): void {
    const quoted = /[「“](.+?)[」”]/.exec(message)?.[1];
    const [element, namesake] = this.modeler
      .get<ElementRegistry>("elementRegistry")
      .filter(
        ({ id, parent, labelTarget, businessObject }) =>
          parent && !labelTarget && (businessObject.name || id) === quoted,
      );
    if (!element || namesake) return;
    this.canvas.scrollToElement(element.id);
    this.modeler.get<Selection>("selection").select(element);
  }

  zoom(steps: number): void {
    this.modeler.get<ZoomScroll>("zoomScroll").stepZoom(steps);
  }

  fit(): void {
    this.canvas.resized();
    const { inner, outer } = this.canvas.viewbox();
    const clearance = Math.min(CLEARANCE, outer.width / 5);
    const scale = Math.min(1, (outer.width - 2 * clearance) / inner.width, (outer.height - clearance) / inner.height);
    if (!(scale > 0)) return;
    const [width, height] = [outer.width / scale, outer.height / scale];
    this.canvas.viewbox({
      x: inner.x - (width - inner.width) / 2,
      y: inner.y - (height - inner.height) / 2,
      width,
      height,
    });
  }

  destroy(): void {
    this.modeler.destroy();
  }
}
