import type BaseViewer from "bpmn-js/lib/BaseViewer";
import type TextRenderer from "bpmn-js/lib/draw/TextRenderer";
import type { Moddle, ModdleElement } from "bpmn-js/lib/model/Types";
import type EventBus from "diagram-js/lib/core/EventBus";

const USUAL_LABEL_WIDTH = 90;

/** Shows `xml`, first laying it out if it says what runs but not where to draw it. */
export async function importDiagram(viewer: BaseViewer, xml: string): Promise<void> {
  const drawn = await drawable(viewer.get<Moddle>("moddle"), xml);
  viewer.get<EventBus>("eventBus").once<{ definitions?: ModdleElement }>("import.parse.complete", ({ definitions }) => {
    for (const di of definitions?.diagrams?.[0]?.plane?.planeElement ?? []) widenLabel(di, viewer.get("textRenderer"));
  });
  await viewer.importXML(drawn);
}

/** A file's label was measured in its maker's font, and in ours would wrap for want of a few pixels. */
function widenLabel(di: ModdleElement, text: TextRenderer): void {
  const [bounds, name] = [di.label?.bounds, di.bpmnElement?.name];
  if (!bounds || !name) return;
  const box = { width: Math.max(bounds.width, USUAL_LABEL_WIDTH), height: bounds.height };
  const lack = Math.ceil(text.getDimensions(name, { box, style: text.getExternalStyle() }).width - bounds.width);
  if (lack > 0) Object.assign(bounds, { x: Math.round(bounds.x - lack / 2), width: bounds.width + lack });
}

/** Throws if `xml` is not BPMN. */
export async function drawable(moddle: Moddle, xml: string): Promise<string> {
  const { rootElement: definitions } = await moddle.fromXML(xml);
  const roots: ModdleElement[] = definitions.get("rootElements");
  const processes = roots.filter((each) => each.$type === "bpmn:Process");
  // Another party's pool has a process too, an empty one.
  const process = processes.find((each) => each.get("flowElements").length > 0) ?? processes[0];
  if (!process) throw new Error("no process");
  const drawn = new Set(definitions.diagrams?.[0]?.plane?.planeElement?.map((di: ModdleElement) => di.bpmnElement));
  const elements: ModdleElement[] = process.get("flowElements");
  const needsDrawing = (each: ModdleElement) => each.$instanceOf("bpmn:FlowNode") || each.sourceRef;
  if (drawn.size > 0 && elements.filter(needsDrawing).every((each) => drawn.has(each))) return xml;

  // The layout takes the first process, needs ids, and follows `incoming` and `outgoing`, which Flowable does not write.
  roots.unshift(...roots.splice(roots.indexOf(process), 1));
  for (const [index, flow] of elements.entries()) {
    flow.id ??= `Unnamed_${index}`;
    for (const list of [flow.sourceRef?.get("outgoing"), flow.targetRef?.get("incoming")]) {
      if (list && !list.includes(flow)) list.push(flow);
    }
  }
  const { layoutProcess } = await import("bpmn-auto-layout");
  return layoutProcess((await moddle.toXML(definitions)).xml);
}
