export { tidyNumber } from "./clipboard";
export { EditGrid, type GridHandle } from "./EditGrid";
export type { Cell, GridColumn } from "./paste";
export { rowErrors } from "./rowErrors";
