import { Checkbox } from "antd";
import { type ReactNode, useEffect } from "react";

import { groupDigits, Money } from "@/components";
import { type Cell, EditGrid, type GridColumn, tidyNumber } from "@/components/grid";
import { Material } from "@/features/projects/Material";
import { useCalculation } from "@/features/quoting/useCalculation";
import type { RequisitionLine } from "@/generated/types";
import { t } from "@/locales";

import { Origin } from "../cells";
import { type Draft, toEdit, toPriced, type Typed, type Way, withTyped } from "./drafts";
import type { Drafts } from "./useDrafts";

export const cellOf = (wire: keyof Typed): Cell<Draft> => ({
  get: (draft) => draft[wire],
  set: (draft, text) => withTyped(draft, { [wire]: text }),
});

type Props = {
  lines: RequisitionLine[];
  drafts: Drafts;
  way: Way;
  /** Between the quantity and the total. Every row is drawn again when this array changes. */
  columns: GridColumn<Draft>[];
  /** A row keeps these until it changes, so they must not read other state. */
  buttons: (draft: Draft) => ReactNode;
};

/** One page of lines that are about to be ordered, with the server's totals for what is typed. */
export function LineGrid({ lines, drafts, way, columns, buttons }: Props) {
  const { show, ticked, setTicked, grid } = drafts;
  useEffect(() => show(lines), [show, lines]);
  const rows = lines.map(drafts.of);
  const priced = new Map(rows.map((row) => [row, toPriced(way, row)]));
  const { figuresOf } = useCalculation([...priced.values()].filter((each) => each !== undefined));
  const figuresIn = (draft: Draft) => priced.get(draft) && figuresOf(priced.get(draft)!);

  const tickedIds = new Set(ticked.map(({ id }) => id));
  function tickBox(label: string, some: RequisitionLine[]) {
    const count = some.filter(({ id }) => tickedIds.has(id)).length;
    const tick = (isOn: boolean) =>
      setTicked((before) => [
        ...before.filter(({ id }) => !some.some((line) => line.id === id)),
        ...(isOn ? some : []),
      ]);
    return (
      <Checkbox
        aria-label={label}
        checked={count === some.length}
        indeterminate={count > 0 && count < some.length}
        onChange={({ target }) => tick(target.checked)}
      />
    );
  }

  function total(draft: Draft) {
    const figures = figuresIn(draft);
    return (
      <div className="material nowrap">
        <Money value={figures?.invoiceTotalQuoted} />
        {figures && <small>{t("不含税 {amount}", { amount: groupDigits(figures.totalQuoted, 2) })}</small>}
      </div>
    );
  }

  function shownIn(draft: Draft) {
    const { line, ...typed } = draft;
    return [line, columns, tickedIds.has(line.id), JSON.stringify([typed, figuresIn(draft)])];
  }

  function onChange(typed: Draft[]) {
    const changed = typed.filter((row, index) => row !== rows[index]);
    drafts.change(
      changed.map(({ line }) => line),
      (_draft, index) => toEdit(changed[index]!),
    );
  }

  const all: GridColumn<Draft>[] = [
    {
      key: "tick",
      title: t("选择"),
      width: 32,
      head: tickBox(t("全选"), lines),
      render: ({ line }) => tickBox(t("选择"), [line]),
    },
    { key: "origin", title: t("请购单号"), span: 2, render: ({ line }) => <Origin line={line} isBrief /> },
    { key: "material", title: t("物料"), span: 2, width: 130, render: ({ line }) => <Material line={line} /> },
    {
      key: "num",
      title: t("本次下单"),
      width: 100,
      cell: { ...cellOf("num"), tidy: tidyNumber, isNumeric: true },
      render: ({ line }) => (
        <span className="cell-note">
          {t("剩余 {count} {unit}", { count: groupDigits(line.availableNum), unit: line.smUnit })}
        </span>
      ),
    },
    ...columns,
    { key: "total", title: t("价税合计"), alignRight: true, render: total },
    {
      key: "buttons",
      title: t("操作"),
      span: 3,
      width: 104,
      render: (draft) => <div className="row-buttons">{buttons(draft)}</div>,
    },
  ];
  return (
    <div className="line-grid">
      <EditGrid
        ref={grid}
        rows={rows}
        rowKey={({ line }) => line.id}
        columns={all}
        pageSize={rows.length}
        isWide
        shownIn={shownIn}
        onChange={onChange}
        problem={(draft, column) => draft.problems[column]}
      />
    </div>
  );
}
