import { lazy } from "react";
import { createBrowserRouter, type RouteObject } from "react-router";

import { ErrorPage } from "@/components/ErrorPage";
import { routes as generated } from "@/generated/routes";
import { t } from "@/locales";
import { SIGN_IN_ROUTE } from "@/providers/auth";

import { Gate } from "./Gate";
import { Root } from "./Root";
import type { PageRoute } from "./routing";
import { Screen } from "./Screen";

const features = import.meta.glob<PageRoute[]>("../features/*/routes.tsx", { eager: true, import: "routes" });

const signIn: PageRoute = {
  path: SIGN_IN_ROUTE,
  title: t("登录"),
  component: () => import("@/features/access/SignInPage"),
};

// The router prefers an exact path to a `*`, so a feature can take over any one address of a generated page.
const pages: PageRoute[] = [
  ...Object.values(features).flat(),
  ...generated.map((route) => ({ ...route, path: `${route.path}/*`, menu: route.path })),
  { path: "*", title: t("页面不存在"), component: async () => ({ default: () => <ErrorPage status={404} /> }) },
];

function toRoute(page: PageRoute): RouteObject {
  return { path: page.path, handle: page, element: <Screen route={page} component={lazy(page.component)} /> };
}

// Reloading also cures the commonest fault: a script that an upgrade has removed.
const crashed = <ErrorPage status={500} onRetry={() => location.reload()} />;

export const router = createBrowserRouter([
  {
    element: <Root />,
    errorElement: crashed,
    children: [
      toRoute(signIn),
      { element: <Gate />, children: [{ errorElement: crashed, children: pages.map(toRoute) }] },
    ],
  },
]);
