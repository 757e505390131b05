/** The reports' search fields. In the address a range is one parameter, `2025-01~2025-03`, and on the wire two. */

import { Select } from "antd";

import { DateRangeInput } from "@/components";
import type { OwnSearch } from "@/crud";
import type { Filters } from "@/crud/table/listState";
import type { ReportChoice, ReportChoices } from "@/generated/types";
import { t } from "@/locales";

const RANGES = ["purchaseDate", "orderDate"];

export const rangeOf = (from = "", to = "") => (from || to ? `${from}~${to}` : "");

export function toQuery(filters: Filters): Filters {
  return Object.fromEntries(
    Object.entries(filters).flatMap(([name, value]) => {
      if (!RANGES.includes(name)) return [[name, value]];
      const [from = "", to = ""] = value.split("~");
      return [
        [`${name}Start`, from],
        [`${name}End`, to],
      ];
    }),
  );
}

function range(wire: string, label: string, months: boolean): OwnSearch {
  return {
    wire,
    label,
    isWide: true,
    input: ({ id, value = "", onChange }) => {
      const [from, to] = value.split("~");
      return <DateRangeInput {...{ id, months }} value={[from, to]} onChange={(ends) => onChange(rangeOf(...ends))} />;
    },
  };
}

function choice(wire: string, label: string, choices: ReportChoice[]): OwnSearch {
  const options = choices.map((each) => ({ ...each, value: String(each.value) }));
  return {
    wire,
    label,
    input: (props) => (
      <Select
        {...props}
        allowClear
        showSearch
        optionFilterProp="label"
        popupMatchSelectWidth={wire === "supplierId" ? 300 : true}
        placeholder={t("全部")}
        options={options}
      />
    ),
  };
}

/** By a name of their own, each with the column that it needs. */
function every({ suppliers, categories, routes, statuses }: ReportChoices) {
  return {
    purchaseMonth: ["purchaseDate", range("purchaseDate", t("请购月份"), true)],
    purchaseDate: ["purchaseDate", range("purchaseDate", t("请购日期"), false)],
    orderMonth: ["orderDate", range("orderDate", t("下单月份"), true)],
    requisition: ["srpCode", { wire: "srpCode", label: t("请购单号") }],
    project: ["projectName", { wire: "projectName", label: t("项目名称") }],
    code: ["smCode", { wire: "smCode", label: t("物料编码") }],
    name: ["smName", { wire: "smName", label: t("物料名称") }],
    supplier: ["supplierName", choice("supplierId", t("中标供应商"), suppliers)],
    category: ["smClass", choice("smClassId", t("物料分类"), categories)],
    route: ["route", choice("route", t("物料类型"), routes)],
    status: ["status", choice("status", t("物料状态"), statuses)],
  } satisfies Record<string, [column: string, OwnSearch]>;
}

export type SearchName = keyof ReturnType<typeof every>;

/** Without those on a column that the viewer cannot see. */
export function searchesOf(choices: ReportChoices, names: SearchName[]): OwnSearch[] {
  const searches = every(choices);
  return names.flatMap((name) => (choices.columns.includes(searches[name][0]) ? [searches[name][1]] : []));
}
