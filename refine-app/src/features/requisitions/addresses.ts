/** Where requisitions' pages are. */

export const REQUISITIONS = "/requisitionPurchase/main";
export const LINES = "/purchaseMaterial/main";
export const INQUIRY = "/inquiry/main";
export const PROGRESS = "/projectPublic/main";
export const TRACE = "/purchaseMaterial/trace";

// Each shows any requisition, named by `id`, `srpId` or `srpCode`.
export const DETAIL = "/requisitionPurchase/detail";
export const IN_PROGRESS_DETAIL = "/projectPublic/inProgressDetail";
export const PURCHASED_DETAIL = "/projectPublic/alreadyDetail";

export const pageOfRequisition = (id: number) => `${DETAIL}?srpId=${id}`;
export const pageOfLine = (id: number) => `${TRACE}?id=${id}`;
