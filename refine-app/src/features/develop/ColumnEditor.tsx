import { Checkbox, Form, Table, type TableColumnType, Tabs } from "antd";

import { RowButton } from "@/crud";
import type { TableColumns } from "@/generated/types";
import { t } from "@/locales";

import { type Choice, choiceOf, withSettings } from "./choices";
import {
  type Change,
  FieldName,
  isField,
  Label,
  labelOf,
  type Line,
  Reason,
  REPLACED,
  Tick,
  TICKS,
  Widget,
} from "./columnCells";

const SETTINGS_SPAN = Object.keys(TICKS).length + 2;

type Props = { tables: TableColumns[]; value?: Choice[]; onChange?: (list: Choice[]) => void };

/** The control of the form's `columnList`. */
export function ColumnEditor({ tables, value = [], onChange }: Props) {
  const form = Form.useFormInstance();
  const grids = tables.map(({ name, comment, columns }) => {
    // A cell is redrawn only when its own line changes, so the list that it was drawn with may be stale.
    const change: Change = (column, changed) =>
      onChange?.(withSettings(form.getFieldValue("columnList") ?? [], name, column, changed));
    const lines = columns.map((column) => ({ column, own: choiceOf(value, name, column.name) }));
    return {
      key: name,
      label: `${name} ${comment}`,
      children: (
        <Table<Line>
          key={name}
          className="column-editor"
          size="small"
          rowKey={(line) => line.column.name}
          rowClassName={(line) => (line.own?.skip ? "is-skipped" : "")}
          dataSource={lines}
          columns={cells(change).map((cell) => ({ ...cell, shouldCellUpdate }))}
          pagination={false}
          scroll={{ x: 960 }}
        />
      ),
    };
  });
  return grids.length === 1 ? grids[0]!.children : <Tabs items={grids} />;
}

const shouldCellUpdate = (now: Line, before: Line) => now.column !== before.column || now.own !== before.own;

function cells(change: Change): TableColumnType<Line>[] {
  const fieldsOnly = (line: Line) => ({ colSpan: isField(line) ? 1 : 0 });
  const ticks = (Object.keys(TICKS) as (keyof typeof TICKS)[]).map((name): TableColumnType<Line> => ({
    key: name,
    title: TICKS[name],
    width: 52,
    align: "center",
    onCell: fieldsOnly,
    render: (_, line) => <Tick {...{ line, name, change }} />,
  }));
  return [
    {
      key: "column",
      title: t("列名"),
      width: 170,
      render: (_, { column }) => (
        <div className="column-name">
          <code>{column.name}</code>
          <small title={column.declared}>{column.declared}</small>
        </div>
      ),
    },
    {
      key: "name",
      title: t("字段名"),
      width: 140,
      render: (_, line) => <FieldName {...{ line, change }} />,
    },
    {
      key: "label",
      title: t("显示名称"),
      onCell: (line) => ({ colSpan: isField(line) ? 1 : SETTINGS_SPAN }),
      render: (_, line) => (isField(line) ? <Label {...{ line, change }} /> : <Reason line={line} />),
    },
    {
      key: "widget",
      title: t("控件"),
      width: 260,
      onCell: fieldsOnly,
      render: (_, line) => <Widget {...{ line, change }} />,
    },
    ...ticks,
    {
      key: "skip",
      title: t("跳过"),
      width: 52,
      align: "center",
      render: (_, line) =>
        !REPLACED[line.column.role] && (
          <Checkbox
            aria-label={labelOf(line, t("跳过"))}
            checked={Boolean(line.own?.skip)}
            onChange={(event) => change(line.column, { skip: event.target.checked })}
          />
        ),
    },
    {
      key: "restore",
      width: 60,
      render: (_, line) =>
        line.own && (
          <RowButton aria-label={labelOf(line, t("还原"))} onClick={() => change(line.column, null)}>
            {t("还原")}
          </RowButton>
        ),
    },
  ];
}
