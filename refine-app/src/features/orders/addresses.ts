/** Where orders' pages are. */

export const ORDERS = "/purchaseorder/detail";
export const RETURNS = "/accept/accept";

// By order type. Each shows any order, so a link that knows only the id takes the first.
export const DETAILS = {
  1: "/purchaseorder/queryOrderDetail",
  2: "/purchaseorder/annualContractOrderDetail",
  3: "/purchaseorder/offlineBidNegotiationOrderDetail",
} as const;

export function pageOfOrder({ id, orderType = 1 }: { id: number; orderType?: keyof typeof DETAILS }): string {
  return `${DETAILS[orderType]}?id=${id}`;
}
