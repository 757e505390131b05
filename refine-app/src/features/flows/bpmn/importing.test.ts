import { BpmnModdle } from "bpmn-moddle";
import { expect, test } from "vitest";

import { drawable } from "./importing";

const UNDRAWN = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="all" targetNamespace="example">
  <process id="theirs" />
  <process id="ours">
    <startEvent id="start" />
    <sequenceFlow sourceRef="start" targetRef="review" />
    <userTask id="review" />
    <sequenceFlow id="out" sourceRef="review" targetRef="end" />
    <endEvent id="end" />
  </process>
</definitions>`;

test("a file with no drawing has every node and arrow of its working process laid out, once", async () => {
  const moddle = new BpmnModdle();
  const xml = await drawable(moddle, UNDRAWN);
  const drawn = [...xml.matchAll(/bpmnElement="(\w+)"/g)].map(([, id]) => id).toSorted();
  expect(drawn).toEqual(["Unnamed_1", "end", "ours", "out", "review", "start"]);
  expect(await drawable(moddle, xml)).toBe(xml);
});
