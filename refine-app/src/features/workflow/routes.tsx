import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import { DONE, TODO } from "./addresses";

export const routes: PageRoute[] = [
  { path: TODO, title: t("待办审批"), keys: ["work_todo_handle"], component: () => import("./TodoPage") },
  { path: DONE, title: t("已办审批"), keys: ["work_done_detail"], component: () => import("./DonePage") },
  {
    path: "/work/process/:category/handle/:taskId/:processInstanceId/:businessId/:taskName?",
    title: t("审批"),
    keys: ["work_todo_handle"],
    menu: TODO,
    component: () => import("./ReviewPage"),
  },
  // Requesters come here from their notices, so it needs no key: the server knows who has a part in it.
  {
    path: "/work/process/:category/detail/:processInstanceId/:businessId",
    title: t("审批详情"),
    menu: DONE,
    component: () => import("./ReviewPage"),
  },
];
