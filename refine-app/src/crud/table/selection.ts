import type { TableProps } from "antd";

import { t } from "@/locales";

import type { Row } from "../meta";

export type Selection<T> = {
  /** Kept across pages and searches. */
  rows: readonly T[];
  onChange: (rows: T[]) => void;
  isDisabled?: (row: T) => boolean;
};

export function toRowSelection<T extends Row>({
  rows,
  onChange,
  isDisabled,
}: Selection<T>): TableProps<T>["rowSelection"] {
  return {
    columnWidth: 40,
    selectedRowKeys: rows.map((row) => row.id),
    preserveSelectedRowKeys: true,
    getCheckboxProps: (row) => ({ disabled: isDisabled?.(row), "aria-label": t("选择") }),
    getTitleCheckboxProps: () => ({ "aria-label": t("全选") }),
    onChange(ids, shown) {
      // antd knows only the rows that it has drawn, and gives undefined for the rest.
      const known = new Map([...rows, ...shown.filter(Boolean)].map((row) => [row.id, row]));
      onChange(ids.flatMap((id) => known.get(id as number) ?? []));
    },
  };
}
