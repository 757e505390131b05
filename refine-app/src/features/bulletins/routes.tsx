import type { PageRoute } from "@/app/routing";
import { JOINED, UNDER_WAY } from "@/features/projects/addresses";
import { t } from "@/locales";

import { NOTICES } from "./addresses";

const noticeForm = { menu: NOTICES, component: () => import("./NoticeEditPage") };

export const routes: PageRoute[] = [
  { path: "/project/clarify", title: t("澄清"), menu: UNDER_WAY, component: () => import("./ClarificationsPage") },
  {
    path: "/projectClarify/edit",
    title: t("编辑澄清"),
    keys: ["underwayP_clarify"],
    menu: UNDER_WAY,
    component: () => import("./ClarificationEditPage"),
  },
  {
    path: "/projectClarify/detail",
    title: t("澄清"),
    menu: [UNDER_WAY, JOINED],
    component: () => import("./ClarificationPage"),
  },
  { path: NOTICES, title: t("中标公告"), keys: ["bidNotice_view"], component: () => import("./NoticesPage") },
  { ...noticeForm, path: "/bidWinnerNotice/add", title: t("新增中标公告"), keys: ["bidNotice_add"] },
  { ...noticeForm, path: "/bidWinnerNotice/edit", title: t("编辑中标公告"), keys: ["bidNotice_edit"] },
  {
    path: "/bidWinnerNotice/detail",
    title: t("中标公告"),
    keys: ["bidNotice_view"],
    menu: NOTICES,
    component: () => import("./NoticePage"),
  },
];
