import { theme } from "@/app/theme";

/** Options shared by the viewer and the modeler, so that a diagram looks the same in both. */
export const LOOK = {
  bpmnRenderer: { defaultStrokeColor: "#475467", defaultLabelColor: theme.token?.colorTextBase },
  textRenderer: {
    defaultStyle: { fontFamily: theme.token?.fontFamily, fontSize: 13 },
    externalStyle: { fontSize: 12 },
  },
};
