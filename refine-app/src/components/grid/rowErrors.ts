import type { ApiError } from "@/providers";

export type RowError = { index: number; column: string; message: string };

/** The server's errors in one list of a body, without the "第 n 行：" that a cell has no need of. */
export function rowErrors(error: ApiError, list: string): RowError[] {
  return Object.entries(error.errors).flatMap(([path, message]) => {
    const [name, index, column] = path.split(".");
    return name === list && column
      ? [{ index: Number(index), column, message: message.replace(/^.*?\d.*?[：:]\s*/, "") }]
      : [];
  });
}
