import { Table } from "antd";

import { useIsPhone } from "@/components";
import type { Column } from "@/crud";
import { asCards, asTable } from "@/crud/table/columns";

const PAGE_SIZE = 50;

type Props<T> = { rows: readonly T[]; columns: Column<T>[]; rowKey: (row: T) => string | number };

/** Loaded rows that have no metadata. Cards on a phone. */
export function PlainTable<T extends object>({ rows, columns, rowKey }: Props<T>) {
  const isPhone = useIsPhone();
  return (
    <Table<T>
      className="rows"
      size="middle"
      rowKey={rowKey}
      dataSource={rows}
      columns={isPhone ? asCards(columns) : asTable(columns)}
      showHeader={!isPhone}
      scroll={isPhone ? undefined : { x: true }}
      pagination={rows.length > PAGE_SIZE && { pageSize: PAGE_SIZE, showSizeChanger: false, simple: isPhone }}
    />
  );
}
