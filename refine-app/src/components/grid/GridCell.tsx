import type { ChangeEvent } from "react";

import { t } from "@/locales";

import type { Cell } from "./paste";

type Props<T> = {
  cell: Cell<T>;
  row: T;
  index: number;
  column: string;
  title: string;
  problem: string | undefined;
  onChange: (index: number, row: T) => void;
};

/** Native controls: a page has hundreds, and each keystroke must stay instant. */
export function GridCell<T>({ cell, row, index, column, title, problem, onChange }: Props<T>) {
  const value = cell.get(row);
  if (cell.isLocked?.(row)) return <span className="grid-locked">{value}</span>;
  const control = {
    value,
    "data-row": index,
    "data-column": column,
    "aria-label": t("第 {row} 行{title}", { row: index + 1, title }),
    "aria-invalid": Boolean(problem),
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange(index, cell.set(row, event.target.value)),
  };
  const options = cell.optionsOf?.(row) ?? cell.options;
  const tidy = () => {
    const tidied = cell.tidy?.(value) ?? value;
    if (tidied !== value) onChange(index, cell.set(row, tidied));
  };
  return (
    <>
      {options ? (
        <select {...control}>
          {!options.some((option) => option.value === value) && <option value={value}>{value}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          className={cell.isNumeric ? "grid-number" : undefined}
          inputMode={cell.isNumeric ? "decimal" : undefined}
          enterKeyHint="next"
          autoComplete="off"
          placeholder={cell.placeholder?.(row)}
          onFocus={(event) => event.target.select()}
          onBlur={tidy}
        />
      )}
      {problem && <div className="grid-problem">{problem}</div>}
    </>
  );
}
