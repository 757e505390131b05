/** Where the reports are. */

export const SPEND = "/report/spend";
export const MONTHLY = "/report/monthly";
export const DATA = "/report/data";

export const ORDERED = 6;
export const ORDERED_ROWS = `${DATA}?status=${ORDERED}`;
