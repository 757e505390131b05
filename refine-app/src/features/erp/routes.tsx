import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

export const routes: PageRoute[] = [
  {
    path: "/erp/connection/:id/mapping",
    title: t("接口映射"),
    keys: ["erpconnection_view"],
    menu: ["/erp/connection"],
    component: () => import("./MappingPage"),
  },
];
