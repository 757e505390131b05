import type { PageRoute } from "@/app/routing";
import { JOINED } from "@/features/projects/addresses";
import { t } from "@/locales";

const LIST = "/projectDetermineSupplier/main";

export const routes: PageRoute[] = [
  { path: LIST, title: t("确定供应商"), keys: ["final_view"], component: () => import("./DeterminationsPage") },
  {
    path: "/projectDetermineSupplier/edit",
    title: t("确定供应商"),
    keys: ["final_add", "final_edit"],
    menu: LIST,
    component: () => import("./DeterminePage"),
  },
  {
    path: "/projectDetermineSupplier/detail",
    title: t("中标供应商"),
    keys: ["final_view", "final_add", "final_edit"],
    menu: LIST,
    component: () => import("./DeterminationPage"),
  },
  {
    path: "/project/bidResult",
    title: t("中标结果"),
    keys: ["endS_biddingEnd"],
    menu: JOINED,
    component: () => import("./ResultPage"),
  },
];
