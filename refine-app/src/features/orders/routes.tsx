import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import { DETAILS, ORDERS } from "./addresses";

const shared = { title: t("采购订单"), keys: ["purchaseorder_view"], menu: ORDERS };

export const routes: PageRoute[] = [
  { ...shared, path: ORDERS, component: () => import("./OrdersPage") },
  ...Object.values(DETAILS).map((path) => ({ ...shared, path, component: () => import("./OrderPage") })),
  { ...shared, path: "/purchaseorder/purchaseorder", component: () => import("./OrderingPage") },
];
