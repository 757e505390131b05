import type { PageRoute } from "@/app/routing";
import { UNDER_WAY } from "@/features/projects/addresses";
import { t } from "@/locales";

import { ARCHIVED, CONTRACTS, VERIFY } from "./addresses";

const reading = { keys: ["contractView"], menu: CONTRACTS };
const form = { menu: CONTRACTS, component: () => import("./EditPage") };

export const routes: PageRoute[] = [
  { ...reading, path: CONTRACTS, title: t("合同列表"), component: () => import("./ListPage") },
  { ...reading, path: ARCHIVED, menu: ARCHIVED, title: t("已归档合同"), component: () => import("./ArchivedPage") },
  { ...reading, path: VERIFY, menu: VERIFY, title: t("合同验真"), component: () => import("./VerifyPage") },
  { ...reading, path: "/contract/detail", title: t("合同详情"), component: () => import("./DetailPage") },
  {
    ...reading,
    path: "/project/contracts",
    menu: UNDER_WAY,
    title: t("合同"),
    component: () => import("./ProjectPage"),
  },
  { ...form, path: "/contract/add", title: t("起草合同"), keys: ["contractAdd"] },
  { ...form, path: "/contract/edit", title: t("编辑合同"), keys: ["contractUpdate"] },
  {
    path: "/contract/sign",
    title: t("合同签章"),
    keys: ["purchaserSignature", "supplierSignature"],
    menu: CONTRACTS,
    component: () => import("./SignPage"),
  },
];
