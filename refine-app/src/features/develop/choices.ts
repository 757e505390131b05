/** A code module's `columnList` holds only what differs from the defaults, so that the rest follows the table. */

import type { CodeModule, SourceColumn } from "@/generated/types";

export type Choice = CodeModule["columnList"][number];
export type Settings = Omit<Choice, "tableName" | "columnName">;

const FIELD_NAME = /^[a-z][a-z0-9_]*$/;

export const isFieldName = (name: string) => FIELD_NAME.test(name);

export function choiceOf(list: readonly Choice[], table: string, column: string): Choice | undefined {
  return list.find((each) => each.tableName === table && each.columnName === column);
}

/** The list with `changed` laid over one column's settings. Null restores all of its defaults. */
export function withSettings(
  list: readonly Choice[],
  table: string,
  column: SourceColumn,
  changed: Settings | null,
): Choice[] {
  const earlier = choiceOf(list, table, column.name);
  const others = list.filter((each) => each !== earlier);
  if (!changed) return others;
  // A label is kept even when it equals the default: it may be on its way to a longer one.
  const usual: Record<string, unknown> = { ...column.defaults, label: "", skip: false };
  const next: Record<string, unknown> = { ...earlier, ...changed };
  if (changed.widget && changed.widget !== "dictionary") delete next.dictionary;
  for (const [name, value] of Object.entries(changed)) {
    if (value == null || value === "" || value === usual[name]) delete next[name];
  }
  const { tableName: _table, columnName: _column, ...settings } = next;
  if (Object.keys(settings).length === 0) return others;
  return [...others, { tableName: table, columnName: column.name, ...settings }];
}

/** What the other defaults depend on. Labels are not among it, and a half-typed name would be refused. */
export function shaping(list: readonly Choice[]): Choice[] {
  return list
    .map(({ label: _label, name, ...rest }) => (name && isFieldName(name) ? { ...rest, name } : rest))
    .filter((each) => Object.keys(each).length > 2);
}
