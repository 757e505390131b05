import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

export const routes: PageRoute[] = [{ path: "/", title: t("工作台"), component: () => import("./HomePage") }];
