import type { CodeModule, SourceTable, TableColumns } from "@/generated/types";
import { t } from "@/locales";

import { NamePicker } from "./NamePicker";

type Details = CodeModule["detailList"];

type Props = {
  id?: string;
  value?: Details;
  onChange?: (details: Details) => void;
  candidates: SourceTable[] | undefined;
  /** The columns of those that are chosen. */
  read: TableColumns[] | undefined;
};

/** A master's detail tables, and for each the column that points to the master. */
export function DetailTables({ id, value = [], onChange, candidates, read }: Props) {
  const choose = (names: string[]) =>
    onChange?.(names.map((tableName) => value.find((each) => each.tableName === tableName) ?? { tableName }));
  const link = (tableName: string, linkColumn?: string) =>
    onChange?.(value.map((each) => (each.tableName === tableName ? { tableName, linkColumn } : each)));

  return (
    <div className="detail-tables">
      <NamePicker
        id={id}
        mode="multiple"
        among={candidates}
        value={value.map((each) => each.tableName)}
        onChange={choose}
      />
      {value.map(({ tableName, linkColumn }) => {
        const table = read?.find((each) => each.name === tableName);
        const label = t("{table} 指向主表的列", { table: tableName });
        return (
          <label key={tableName}>
            <span>{label}</span>
            <NamePicker
              aria-label={label}
              among={table?.columns}
              allowClear
              value={linkColumn ?? undefined}
              status={table && !table.pointer ? "warning" : ""}
              placeholder={table?.pointer ? t("自动：{column}", { column: table.pointer }) : t("请选择")}
              onChange={(column) => link(tableName, column)}
            />
          </label>
        );
      })}
    </div>
  );
}
