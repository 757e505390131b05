import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import { DATA, MONTHLY, SPEND } from "./addresses";

export const routes: PageRoute[] = [
  { path: SPEND, title: t("采购分析"), keys: ["spendReport_view"], component: () => import("./SpendPage") },
  { path: MONTHLY, title: t("月度报表"), keys: ["monthReport_view"], component: () => import("./MonthlyPage") },
  { path: DATA, title: t("数据报表"), keys: ["dataReport_view"], component: () => import("./DataPage") },
];
