/** The dictionary keys that pages branch on. The server keeps them from being removed. */

export const NO_INVOICE = 1;
export const DEDUCTIBLE_INVOICE = 3;
export const OPEN_CALL = 1;
export const INVITED_CALL = 2;
export const GOODS = 1;
