import type { ResourceMeta } from "@/generated/types";

/** A wide table reads better without the columns that no row fills. */
export function filledColumns(meta: ResourceMeta, rows: readonly object[]): string[] {
  const isFilled = (value: unknown) => (Array.isArray(value) ? value.length > 0 : value != null);
  return meta.columns.filter((wire) => rows.some((row) => isFilled((row as Record<string, unknown>)[wire])));
}
