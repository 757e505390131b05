import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import {
  DETAIL,
  IN_PROGRESS_DETAIL,
  INQUIRY,
  LINES,
  PROGRESS,
  PURCHASED_DETAIL,
  REQUISITIONS,
  TRACE,
} from "./addresses";

const keys = ["requisitionpurchase_view", "purchasematerial_view", "inquiry_view", "purchaseProgress_view"];
const detail = { title: t("请购单详情"), keys, component: () => import("./DetailPage") };

export const routes: PageRoute[] = [
  {
    path: `${REQUISITIONS}/*`,
    title: t("请购单"),
    keys: ["requisitionpurchase_view"],
    menu: REQUISITIONS,
    component: () => import("./RequisitionPages"),
  },
  { path: LINES, title: t("请购物料"), keys: ["purchasematerial_view"], component: () => import("./LinesPage") },
  { path: INQUIRY, title: t("采购处理"), keys: ["inquiry_view"], component: () => import("./InquiryPage") },
  {
    path: PROGRESS,
    title: t("采购进度"),
    keys: ["purchaseProgress_view"],
    component: () => import("./progress/ProgressPage"),
  },
  { path: TRACE, title: t("物料去向"), keys, menu: [LINES, PROGRESS], component: () => import("./progress/TracePage") },
  { ...detail, path: DETAIL, menu: [REQUISITIONS, PROGRESS] },
  { ...detail, path: IN_PROGRESS_DETAIL, menu: PROGRESS },
  { ...detail, path: PURCHASED_DETAIL, menu: PROGRESS },
];
