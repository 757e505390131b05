import type { ReactNode } from "react";

import { t } from "@/locales";

export type Cell<T> = {
  get: (row: T) => string;
  set: (row: T, text: string) => T;
  /** Cleans up pasted text, and typed text when the cell is left. */
  tidy?: (text: string) => string;
  isNumeric?: boolean;
  isLocked?: (row: T) => boolean;
  placeholder?: (row: T) => string | undefined;
  options?: readonly { value: string; label: string }[];
};

export type GridColumn<T> = {
  key: string;
  title: string;
  width?: number;
  isRequired?: boolean;
  alignRight?: boolean;
  /** On a phone, where a row is a card three columns wide: how many of them it takes. */
  span?: 2 | 3;
  /** Makes the column editable. */
  cell?: Cell<T>;
  render?: (row: T, index: number) => ReactNode;
};

export type Growth<T> = { blank: () => T; most: number };
export type Pasted<T> = { rows: T[]; count: number; skippedHeading: boolean } | { refusal: string };

/** Lays `cells` over the rows from `at`, across the editable `columns` given. All of it fits, or nothing changes. */
export function paste<T>(
  rows: readonly T[],
  at: number,
  columns: readonly GridColumn<T>[],
  cells: string[][],
  { growth, heading }: { growth?: Growth<T>; heading?: RegExp } = {},
): Pasted<T> {
  const first = cells[0]?.[0] ?? "";
  const skippedHeading = cells.length > 1 && (first === columns[0]?.title || Boolean(heading?.test(first)));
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
