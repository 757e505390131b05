/** Cells as Excel and WPS put them on the clipboard. */

import Papa from "papaparse";

import { halfWidth } from "../decimals";

/** Blank cells and blank rows stay where they are: dropping one would shift every price below it. */
export function parseCells(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: "\t", newline: "\n" });
  // A cell that merely starts with a quotation mark is copied as it is.
  const rows = errors.length > 0 || !lines ? lines.split("\n").map((line) => line.split("\t")) : data;
  return rows.map((row) => row.map((cell) => cell.replace(/\s*\n\s*/g, " ").trim()));
}

/** Takes off what a number's format adds. Anything else is left as it is, to be refused in plain sight. */
export function tidyNumber(text: string): string {
  const bare = halfWidth(text)
    .replace(/。/g, ".")
    .replace(/^\s*[¥￥]?\s*|\s*元?\s*$/g, "");
  return /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare) ? bare.replaceAll(",", "") : bare;
}
