import type { PageRoute } from "@/app/routing";
import { JOINED, UNDER_WAY } from "@/features/projects/addresses";
import { t } from "@/locales";

const form = { keys: ["underwayP_change"], menu: UNDER_WAY, component: () => import("./EditPage") };
const detail = { title: t("项目变更"), menu: [UNDER_WAY, JOINED], component: () => import("./ChangePage") };

export const routes: PageRoute[] = [
  { path: "/project/change", title: t("项目变更"), menu: UNDER_WAY, component: () => import("./ChangesPage") },
  { ...form, path: "/projectChange/add/:projectId", title: t("新增变更") },
  { ...form, path: "/projectChange/edit/:projectId/:changeId", title: t("编辑变更") },
  { ...detail, path: "/projectChange/detail/:projectId/:changeId" },
  { ...detail, path: "/projectChange/detail/:changeId" },
];
