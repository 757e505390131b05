import "./grid.css";

import { App, Pagination } from "antd";
import {
  type ClipboardEvent,
  type KeyboardEvent,
  memo,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";

import { t } from "@/locales";

import { parseCells } from "./clipboard";
import { GridCell } from "./GridCell";
import { type GridColumn, type Growth, paste } from "./paste";

const PAGE_SIZE = 50;

export type GridHandle = {
  /** Turns to the row's page, and puts the cursor in that cell or else in the row's first. */
  focus: (index: number, column?: string) => void;
};

type Props<T> = {
  rows: readonly T[];
  rowKey: (row: T) => string | number;
  columns: readonly GridColumn<T>[];
  onChange: (rows: T[]) => void;
  problem?: (row: T, column: string) => string | undefined;
  /** Lets Enter on the last row, and a long paste, add rows. */
  growth?: Growth<T>;
  /** For rows that are already one page of a list. */
  pageSize?: number;
  /** Its columns may not fit, so it scrolls sideways at any width, and its headings do not stick. */
  isWide?: boolean;
  /** For long pages of costly cells: all that a row shows. It is drawn again only when one of these changes. */
  shownIn?: (row: T) => readonly unknown[];
  ref?: Ref<GridHandle>;
};

/** A table that is typed into like a spreadsheet: Enter and the arrows move, and copied cells paste in. */
export function EditGrid<T>({
  rows,
  rowKey,
  columns,
  onChange,
  problem,
  growth,
  pageSize = PAGE_SIZE,
  isWide,
  shownIn,
  ref,
}: Props<T>) {
  const { message } = App.useApp();
  const body = useRef<HTMLTableSectionElement>(null);
  const [wantedPage, setPage] = useState(0);
  const page = Math.min(wantedPage, Math.max(0, Math.ceil(rows.length / pageSize) - 1));
  const editable = columns.filter((column) => column.cell);

  function focus(index: number, column?: string): void {
    flushSync(() => setPage(Math.floor(index / pageSize)));
    const controls = [...(body.current?.querySelectorAll<HTMLElement>(`[data-row="${index}"]`) ?? [])];
    (controls.find((control) => control.dataset.column === column) ?? controls[0])?.focus();
  }
  useImperativeHandle(ref, () => ({ focus }));

  function onKeyDown(event: KeyboardEvent): void {
    const place = placeOf(event.target);
    // While an input method is composing, these keys choose its characters.
    if (!place || event.nativeEvent.isComposing) return;
    // On a select too, where an arrow would otherwise change the value unnoticed. Alt and an arrow opens it.
    const isArrow = !event.altKey && ["ArrowUp", "ArrowDown"].includes(event.key);
    if (event.key !== "Enter" && !isArrow) return;
    event.preventDefault();
    const next = place.index + (event.key === "ArrowUp" || (event.key === "Enter" && event.shiftKey) ? -1 : 1);
    if (next === rows.length && event.key === "Enter" && growth && rows.length < growth.most) {
      flushSync(() => onChange([...rows, growth.blank()]));
      focus(next);
    } else if (next >= 0 && next < rows.length) {
      focus(next, place.column);
    }
  }

  function onPaste(event: ClipboardEvent): void {
    const place = placeOf(event.target);
    const text = event.clipboardData.getData("text/plain");
    if (!place || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const pasted = paste(rows, editable, place, parseCells(text), growth);
    if ("refusal" in pasted) return void message.error(pasted.refusal, 5);
    onChange(pasted.rows);
    const { count, skippedHeading } = pasted;
    void message.success(
      skippedHeading ? t("已粘贴 {count} 行，跳过了表头", { count }) : t("已粘贴 {count} 行", { count }),
    );
  }

  // A row that was not drawn again must still change the rows as they are now.
  const latest = useRef({ rows, onChange });
  useLayoutEffect(() => {
    latest.current = { rows, onChange };
  });
  const change = (index: number, row: T) => latest.current.onChange(latest.current.rows.with(index, row));
  const start = page * pageSize;
  return (
    <div className={isWide ? "grid grid-wide" : "grid"}>
      <div className="grid-scroll">
        <table>
          <thead>
            <tr>
              <th className="grid-index">{t("序号")}</th>
              {columns.map((column) => (
                <th
                  key={column.key}
                  style={{ width: column.width, minWidth: column.width }}
                  className={classOf(column)}
                >
                  {column.isRequired && <span className="grid-required">*</span>}
                  {column.head ?? column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody ref={body} onKeyDown={onKeyDown} onPaste={onPaste}>
            {rows.slice(start, start + pageSize).map((row, offset) => (
              <Still
                key={rowKey(row)}
                on={shownIn && [start + offset, ...shownIn(row)]}
                draw={() => (
                  <tr>
                    <td className="grid-index">{start + offset + 1}</td>
                    {columns.map((column) => (
                      <td key={column.key} data-title={column.title} className={classOf(column)}>
                        {column.cell && (
                          <GridCell
                            cell={column.cell}
                            row={row}
                            index={start + offset}
                            column={column.key}
                            title={column.title}
                            problem={problem?.(row, column.key)}
                            onChange={change}
                          />
                        )}
                        {column.render?.(row, start + offset)}
                      </td>
                    ))}
                  </tr>
                )}
              />
            ))}
          </tbody>
        </table>
      </div>
      <Pagination
        align="end"
        size="small"
        hideOnSinglePage
        showSizeChanger={false}
        current={page + 1}
        pageSize={pageSize}
        total={rows.length}
        showTotal={(total) => t("共 {total} 条", { total })}
        onChange={(number) => setPage(number - 1)}
      />
    </div>
  );
}

const Still = memo(
  ({ draw }: { on: readonly unknown[] | undefined; draw: () => ReactNode }) => draw(),
  ({ on: before }, { on }) =>
    Boolean(before && on?.length === before.length && on.every((each, at) => each === before[at])),
);

function placeOf(target: EventTarget): { index: number; column: string } | undefined {
  const { row, column } = (target as HTMLElement).dataset;
  return row && column ? { index: Number(row), column } : undefined;
}

function classOf<T>({ alignRight, span, cell }: GridColumn<T>): string {
  return [(alignRight || cell?.isNumeric) && "grid-right", span && `grid-span-${span}`].filter(Boolean).join(" ");
}
