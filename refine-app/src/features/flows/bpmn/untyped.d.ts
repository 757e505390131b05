declare module "bpmn-auto-layout" {
  export function layoutProcess(xml: string): Promise<string>;
}

declare module "bpmn-moddle" {
  export const BpmnModdle: new () => import("bpmn-js/lib/model/Types").Moddle;
}
