import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import { HALL, JOINED, NEW_PROJECT, UNDER_WAY, UNPUBLISHED } from "./addresses";

export const routes: PageRoute[] = [
  { path: UNPUBLISHED, title: t("未发布项目"), keys: ["project_view"], component: () => import("./UnpublishedPage") },
  { path: UNDER_WAY, title: t("项目列表"), keys: ["underwayP_view"], component: () => import("./UnderWayPage") },
  { path: HALL, title: t("询价大厅"), keys: ["participatory_view"], component: () => import("./HallPage") },
  { path: JOINED, title: t("我参与的"), keys: ["underWayS_view"], component: () => import("./JoinedPage") },
  {
    path: NEW_PROJECT,
    title: t("编辑项目"),
    keys: ["project_add", "project_edit"],
    menu: UNPUBLISHED,
    component: () => import("./edit/EditPage"),
  },
  { path: "/project/detail", title: t("项目信息"), menu: [UNDER_WAY, JOINED], component: () => import("./DetailPage") },
  {
    path: "/projectUnderWayPurchaser/quotedDetail",
    title: t("报价企业"),
    keys: ["underwayP_enterprise"],
    menu: UNDER_WAY,
    component: () => import("./BiddersPage"),
  },
];
