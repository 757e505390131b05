import { App } from "antd";
import { useCallback, useRef, useState } from "react";

import { type GridHandle, rowErrors } from "@/components/grid";
import type { PurchaseOrder, RequisitionLine } from "@/generated/types";
import { t } from "@/locales";
import type { ApiError } from "@/providers";

import { afterSaving, type Draft, type Edit, hasUnsavedTerms, type Problems, toDraft, toEdit } from "./drafts";

type Lines = readonly RequisitionLine[];
export type Drafts = ReturnType<typeof useDrafts>;

/** What is typed into and ticked in one grid. It outlives the grid's pages and searches. */
export function useDrafts() {
  const { message } = App.useApp();
  const [edits, setEdits] = useState<Record<number, Edit>>({});
  const [asTicked, setTicked] = useState<Lines>([]);
  // A line that was saved from another page has its new terms only in its edit.
  const ticked = asTicked.map((line) => edits[line.id]?.line ?? line);
  const [placed, setPlaced] = useState<PurchaseOrder[]>([]);
  const grid = useRef<GridHandle>(null);
  const shown = useRef<Lines>([]);

  const change = useCallback(
    (lines: Lines, how: (draft: Draft, index: number) => Edit) =>
      setEdits((before) => ({
        ...before,
        ...Object.fromEntries(lines.map((line, index) => [line.id, how(toDraft(line, before[line.id]), index)])),
      })),
    [],
  );

  /** Takes in the rows on screen, so that a line is ordered as it is shown and not as it was when ticked. */
  const show = useCallback((lines: Lines) => {
    shown.current = lines;
    const fresh = (line: RequisitionLine) => lines.find(({ id }) => id === line.id) ?? line;
    setTicked((before) => before.map(fresh));
    setEdits((before) =>
      Object.fromEntries(Object.values(before).map((edit) => [edit.line.id, { ...edit, line: fresh(edit.line) }])),
    );
  }, []);

  const discard = (lines: Lines) => change(lines, ({ line }) => ({ line, typed: {}, problems: {} }));

  /** Marks each of `sent` with its problems, and turns to the first. False if there are none. */
  function mark(sent: readonly Draft[], problems: Problems[]): boolean {
    const first = problems.findIndex((each) => Object.keys(each).length > 0);
    if (first < 0) return false;
    const lines = sent.map(({ line }) => line);
    change(lines, (draft, index) => toEdit({ ...draft, problems: problems[index]! }));
    const [column, problem] = Object.entries(problems[first]!)[0]!;
    // The row may be on another page, and the server's row numbers are not the screen's.
    const name = lines[first]!.smName;
    void message.error(problem.includes(name) ? problem : t("{name}：{problem}", { name, problem }), 5);
    const index = shown.current.findIndex(({ id }) => id === lines[first]!.id);
    if (index >= 0) grid.current?.focus(index, column);
    return true;
  }

  function markRefusal(sent: readonly Draft[], error: ApiError): boolean {
    const problems = sent.map((): Problems => ({}));
    for (const each of rowErrors(error, "purchaseMaterialVOList")) problems[each.index]![each.column] = each.message;
    return mark(sent, problems);
  }

  return {
    grid,
    ticked,
    setTicked,
    placed,
    setPlaced,
    change,
    show,
    discard,
    mark,
    markRefusal,
    of: (line: RequisitionLine) => toDraft(line, edits[line.id]),
    unsaved: Object.values(edits)
      .map((edit) => toDraft(edit.line, edit))
      .filter(hasUnsavedTerms),
    saved: (sent: readonly Draft[]) =>
      change(
        sent.map(({ line }) => shown.current.find(({ id }) => id === line.id) ?? line),
        (draft, index) => afterSaving(draft, sent[index]!),
      ),
    /** For lines that have left the list. Out of sight, they would have every batch refused. */
    drop(isGone: (line: RequisitionLine) => boolean) {
      setTicked((before) => before.filter((line) => !isGone(line)));
      setEdits((before) => Object.fromEntries(Object.entries(before).filter(([, { line }]) => !isGone(line))));
    },
    /** For lines that have been dealt with. */
    forget(lines: Lines) {
      discard(lines);
      setTicked((before) => before.filter(({ id }) => !lines.some((line) => line.id === id)));
    },
  };
}
