/** Decimals stay text from the server to the screen: a float would lose a fen. */

import Big from "big.js";

const DECIMAL = /^-?(\d+\.?\d*|\.\d+)$/;

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/** Groups the digits and pads to `places`. It never rounds. */
export function groupDigits(value: string | number, places = 0): string {
  const text = String(value);
  if (!isDecimal(text)) return text;
  const [whole = "", fraction = ""] = text.split(".");
  const padded = fraction.padEnd(places, "0");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (padded && `.${padded}`);
}

/** Full-width forms alone: folding everything would read 1² as 12. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** "0.13" gives "13". */
export function toPercent(fraction: string): string {
  return isDecimal(fraction) ? Big(fraction).times(100).toFixed() : fraction;
}

/** "13" or "13%" gives "0.13". What is not a number is passed on, for the server to refuse in its own words. */
export function fromPercent(percent: string): string {
  const text = halfWidth(percent).trim().replace(/%$/, "");
  return isDecimal(text) ? Big(text).times("0.01").toFixed() : percent;
}
