import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

export const routes: PageRoute[] = [
  { path: "/work/todo", title: t("待办审批"), keys: ["work_todo_handle"], component: () => import("./TodoPage") },
];
