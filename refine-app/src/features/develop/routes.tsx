import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

import { CODES, SOURCES } from "./places";

const sources = { title: t("数据源管理"), menu: SOURCES.route };
const codes = { title: t("代码生成"), menu: CODES.route };
const sourceForm = () => import("./SourcePage");
const codeForm = () => import("./CodePage");

// A record's detail and history stay with the generated pages.
export const routes: PageRoute[] = [
  { ...sources, path: SOURCES.route, keys: ["datasource_view"], component: () => import("./SourcesPage") },
  { ...sources, path: `${SOURCES.route}/new`, keys: ["datasource_add"], component: sourceForm },
  { ...sources, path: `${SOURCES.route}/:id/edit`, keys: ["datasource_edit"], component: sourceForm },
  { ...codes, path: CODES.route, keys: ["code_view"], component: () => import("./CodesPage") },
  { ...codes, path: `${CODES.route}/new`, keys: ["code_add"], component: codeForm },
  { ...codes, path: `${CODES.route}/:id/edit`, keys: ["code_edit"], component: codeForm },
  { ...codes, path: `${CODES.route}/preview`, keys: ["code_view"], component: () => import("./PreviewPage") },
];
