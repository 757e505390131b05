import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

const LIST = "/purchaseorder/detail";
const shared = { title: t("采购订单"), keys: ["purchaseorder_view"], menu: LIST };

export const routes: PageRoute[] = [
  { ...shared, path: LIST, component: () => import("./OrdersPage") },
  { ...shared, path: "/purchaseorder/queryOrderDetail", component: () => import("./OrderPage") },
  { ...shared, path: "/purchaseorder/purchaseorder", component: () => import("./OrderingPage") },
];
