import type BaseViewer from "bpmn-js/lib/BaseViewer";
import type { Moddle, ModdleElement } from "bpmn-js/lib/model/Types";

/** Shows `xml`, first laying it out if it says what runs but not where to draw it. */
export async function importDiagram(viewer: BaseViewer, xml: string): Promise<void> {
  await viewer.importXML(await drawable(viewer.get<Moddle>("moddle"), xml));
}

/** Throws if `xml` is not BPMN. */
export async function drawable(moddle: Moddle, xml: string): Promise<string> {
  const { rootElement: definitions } = await moddle.fromXML(xml);
  const process = definitions.get("rootElements").find((each: ModdleElement) => each.$type === "bpmn:Process");
  if (!process) throw new Error("no process");
  const drawn = new Set(definitions.diagrams?.[0]?.plane?.planeElement?.map((di: ModdleElement) => di.bpmnElement));
  const elements: ModdleElement[] = process.get("flowElements");
  const needsDrawing = (each: ModdleElement) => each.$instanceOf("bpmn:FlowNode") || each.sourceRef;
  if (drawn.size > 0 && elements.filter(needsDrawing).every((each) => drawn.has(each))) return xml;

  // The layout follows `incoming` and `outgoing`, which Flowable does not write.
  for (const flow of elements) {
    for (const list of [flow.sourceRef?.get("outgoing"), flow.targetRef?.get("incoming")]) {
      if (list && !list.includes(flow)) list.push(flow);
    }
  }
  const { layoutProcess } = await import("bpmn-auto-layout");
  return layoutProcess((await moddle.toXML(definitions)).xml);
}
