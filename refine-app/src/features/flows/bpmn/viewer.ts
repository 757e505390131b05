/** A still picture of a diagram. The browser scales it, so it needs no measuring and can be drawn while hidden. */

import type { Element } from "bpmn-js/lib/model/Types";
import Viewer from "bpmn-js/lib/Viewer";
import type Canvas from "diagram-js/lib/core/Canvas";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import { getBBox } from "diagram-js/lib/util/Elements";

import { type Mark, MARKS } from "../marks";
import { importDiagram } from "./importing";
import { LOOK } from "./look";

const MARGIN = 24;

export type Picture = { width: number; attachTo: (box: HTMLElement) => void; destroy: () => void };

export async function draw(xml: string, marks: Record<string, Mark>): Promise<Picture> {
  // Static, so that the bpmn.io watermark holds to the frame and stays in sight while the picture scrolls.
  const viewer = new Viewer({ ...LOOK, position: "static" });
  try {
    await importDiagram(viewer, xml);
  } catch (error) {
    viewer.destroy();
    throw error;
  }
  const canvas = viewer.get<Canvas>("canvas");
  const registry = viewer.get<ElementRegistry>("elementRegistry");
  const elements = registry.filter((each) => Boolean(each.parent)) as Element[];
  const marked = new Map(Object.entries(marks));
  for (const element of elements) {
    const mark = marked.get(element.id);
    if (!mark) continue;
    canvas.addMarker(element.id, `flow-${mark}`);
    if (!element.waypoints) registry.getGraphics(element).append(badge(mark, element));
  }

  const bounds = elements.length > 0 ? getBBox(elements) : { x: 0, y: 0, width: 0, height: 0 };
  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  const svg = canvas.getContainer().querySelector("svg");
  svg?.setAttribute("viewBox", `${bounds.x - MARGIN} ${bounds.y - MARGIN} ${width} ${height}`);
  svg?.removeAttribute("height");
  return { width, attachTo: (box) => viewer.attachTo(box), destroy: () => viewer.destroy() };
}

function badge(mark: Mark, element: Element): SVGElement {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  const inset = element.type === "bpmn:ExclusiveGateway" ? 8 : 2;
  group.setAttribute("class", `flow-badge flow-${mark}`);
  group.setAttribute("transform", `translate(${element.width - inset} ${inset})`);
  group.innerHTML = `<title></title><circle r="10"/><path d="${MARKS[mark].sign}"/>`;
  group.firstChild?.appendChild(document.createTextNode(MARKS[mark].label));
  return group;
}
