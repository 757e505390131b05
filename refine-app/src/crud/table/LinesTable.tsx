import { Table, type TableProps } from "antd";
import { useMemo } from "react";

import { useIsPhone } from "@/components";
import type { ResourceMeta } from "@/generated/types";
import { t } from "@/locales";

import type { Row } from "../meta";
import { asCards, asTable, chooseColumns, type Column, type ColumnProps } from "./columns";

const PAGE_SIZE = 50;

type Props<T> = ColumnProps<T> &
  Omit<TableProps<T>, "columns" | "dataSource"> & {
    /** The lines' own metadata: `linesOf(meta, wire)`. Nothing is drawn for undefined. */
    meta: ResourceMeta | undefined;
    rows: readonly T[];
  };

/** Rows that are already loaded, numbered as the server's messages number them. */
export function LinesTable<T extends Row>({ meta, rows, columns, overrides, extraColumns, ...table }: Props<T>) {
  const isPhone = useIsPhone();
  const numbers = useMemo(() => new Map(rows.map((row, index) => [row, index + 1])), [rows]);
  if (!meta) return null;
  const chosen = chooseColumns(meta, { columns, overrides, extraColumns });
  const number: Column<T> = { key: "#", title: t("序号"), width: 56, render: (row) => numbers.get(row) };
  return (
    <Table<T>
      className="rows"
      rowKey="id"
      size="middle"
      dataSource={rows}
      columns={isPhone ? asCards(chosen) : asTable([number, ...chosen])}
      showHeader={!isPhone}
      scroll={isPhone ? undefined : { x: true }}
      pagination={rows.length > PAGE_SIZE && { defaultPageSize: PAGE_SIZE, showTotal, simple: isPhone }}
      {...table}
    />
  );
}

export function showTotal(total: number): string {
  return t("共 {total} 条", { total });
}
