import { useEffect, useRef } from "react";

import type { Row } from "../meta";

export type OnGone = (isGone: (row: Row) => boolean) => void;

/**
 * Tells of rows that have left a list, as when a colleague has dealt with them.
 * `whole` is every row that `search` finds, and is missing while they load or fill several pages.
 */
export function useDepartures(whole: readonly Row[] | undefined, search: object, onGone?: OnGone): void {
  const last = useRef<{ key: string; whole: readonly Row[] }>(undefined);
  useEffect(() => {
    const [before, key] = [last.current, JSON.stringify(search)];
    if (!whole || !onGone || (whole === before?.whole && key === before.key)) return;
    last.current = { key, whole };
    const has = (rows: readonly Row[], { id }: Row) => rows.some((row) => row.id === id);
    // A search hides rows too, so it proves only the loss of what it found before.
    const wasDue = (row: Row) => Object.keys(search).length === 0 || (before?.key === key && has(before.whole, row));
    onGone((row) => wasDue(row) && !has(whole, row));
  });
}
