import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

export const routes: PageRoute[] = [
  { path: "/contract/seals", title: t("印章与证书"), keys: ["seal_manage"], component: () => import("./SealsPage") },
];
