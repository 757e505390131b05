import type { ReactNode } from "react";

import { t } from "@/locales";

type Options = readonly { value: string; label: string }[];

export type Cell<T> = {
  get: (row: T) => string;
  set: (row: T, text: string) => T;
  /** Cleans up pasted text, and typed text when the cell is left. */
  tidy?: (text: string) => string;
  isNumeric?: boolean;
  isLocked?: (row: T) => boolean;
  placeholder?: (row: T) => string | undefined;
  options?: Options;
  /** In place of `options`, where each row has its own. */
  optionsOf?: (row: T) => Options;
};

export type GridColumn<T> = {
  key: string;
  title: string;
  /** Drawn in the heading in place of the title. */
  head?: ReactNode;
  width?: number;
  isRequired?: boolean;
  alignRight?: boolean;
  /** On a phone, where a row is a card three columns wide: how many of them it takes. */
  span?: 2 | 3;
  /** What else a spreadsheet may call this column, besides its title. */
  heading?: RegExp;
  /** Makes the column editable. */
  cell?: Cell<T>;
  render?: (row: T, index: number) => ReactNode;
};

export type Growth<T> = { blank: () => T; most: number };
export type Pasted<T> = { rows: T[]; count: number; skippedHeading: boolean } | { refusal: string };

type Place = { index: number; column: string };

/** Lays `cells` over the editable columns, from `place` on. All of it fits, or nothing changes. */
export function paste<T>(
  rows: readonly T[],
  editable: readonly GridColumn<T>[],
  { index: at, column: start }: Place,
  cells: string[][],
  growth?: Growth<T>,
): Pasted<T> {
  const columns = editable.slice(editable.findIndex((column) => column.key === start));
  const isHeadingOf = (text: string, column: GridColumn<T>) => text === column.title || column.heading?.test(text);
  const isHeading = (text: string) => editable.some((column) => isHeadingOf(text, column));
  const top = cells[0] ?? [];
  const skippedHeading = cells.length > 1 && isHeading(top[0] ?? "");
  for (const [position, column] of skippedHeading ? columns.entries() : []) {
    const heading = top[position] ?? "";
    if (isHeading(heading) && !isHeadingOf(heading, column)) {
      return { refusal: t("复制的是“{heading}”，不能粘贴到“{title}”列", { heading, title: column.title }) };
    }
  }
  const block = skippedHeading ? cells.slice(1) : [...cells];
  const room = (growth?.most ?? rows.length) - at;
  while (block.length > (growth ? 1 : room) && block.at(-1)!.every((cell) => !cell)) block.pop();
  if (block.length > room) {
    return { refusal: t("复制了 {count} 行，从这里起只能填 {room} 行，未粘贴", { count: block.length, room }) };
  }
  if (block.some((line) => line.slice(columns.length).some(Boolean))) {
    return { refusal: t("复制的列数多于从这里起可填的 {room} 列，未粘贴", { room: columns.length }) };
  }
  const changed = [...rows];
  block.forEach((line, offset) => {
    let row = changed[at + offset] ?? growth!.blank();
    const values = line.slice(0, columns.length).map((text, position) => {
      const cell = columns[position]!.cell!;
      return { cell, text: cell.tidy?.(text) ?? text };
    });
    // Blanks first: where two columns are one value, such as a price with and without tax, the filled one wins.
    for (const { cell, text } of values.toSorted((a, b) => Math.sign(a.text.length) - Math.sign(b.text.length))) {
      if (!cell.isLocked?.(row)) row = cell.set(row, text);
    }
    changed[at + offset] = row;
  });
  return { rows: changed, count: block.length, skippedHeading };
}
