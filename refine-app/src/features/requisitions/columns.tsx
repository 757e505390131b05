import type { ColumnChoice, OwnSearch } from "@/crud";
import { Material } from "@/features/projects/Material";
import { Quantity } from "@/features/quoting/PricedLines";
import type { RequisitionLine } from "@/generated/types";
import { t } from "@/locales";

import { Hints, Left, Origin, StatusTag } from "./cells";

type Choice = ColumnChoice<RequisitionLine>;

export const BY_NUMBER: OwnSearch = { wire: "srpCode", label: t("请购单号") };
export const LINE_SEARCH = [BY_NUMBER, "smCode", "smName"];

export const ORIGIN: Choice = { wire: "srpId", render: (line) => <Origin line={line} /> };
export const MATERIAL: Choice & object = {
  wire: "smName",
  title: t("物料"),
  className: "material-column",
  render: (line) => <Material line={line} />,
};
export const WANTED: Choice = { wire: "smNum", render: (line) => <Quantity value={line.smNum} unit={line.smUnit} /> };
export const STATUS: Choice = { wire: "status", render: (line) => <StatusTag line={line} /> };
export const HINTED_MATERIAL: Choice = {
  ...MATERIAL,
  render: (line) => (
    <Material line={line}>
      <Hints line={line} />
    </Material>
  ),
};

export const leftAs = (title: string): Choice => ({
  wire: "availableNum",
  title,
  render: (line) => <Left line={line} />,
});

/** For the project form's dialog: one line a row, and no link to lead away from unsaved work. */
export const PICKING_COLUMNS: Choice[] = [
  "srpId",
  "smCode",
  "smName",
  "smSpec",
  { wire: "availableNum", render: (line) => <Quantity value={line.availableNum} unit={line.smUnit} /> },
  "buyerId",
  "reqNote",
  { key: "hints", title: t("提示"), render: (line) => <Hints line={line} /> },
];
