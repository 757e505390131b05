import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import { QUEUE } from "./queues";

export const routes: PageRoute[] = [
  { path: "/", title: t("工作台"), component: () => import("./HomePage") },
  {
    path: QUEUE,
    title: t("项目列表"),
    keys: ["project_view", "underwayP_view", "endP_view", "final_view", "participatory_view", "underWayS_view"],
    menu: "/",
    component: () => import("./QueuePage"),
  },
];
