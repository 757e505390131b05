import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

export const routes: PageRoute[] = [
  { path: "/system/fields", title: t("字段设置"), keys: ["field_setting"], component: () => import("./FieldsPage") },
];
