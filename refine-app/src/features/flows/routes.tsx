import type { PageRoute } from "@/app/routing";
import { t } from "@/locales";

export const routes: PageRoute[] = [
  { path: "/flow/model", title: t("流程模型"), keys: ["flow_model_view"], component: () => import("./ModelPage") },
  { path: "/flow/deploy", title: t("上传部署"), keys: ["flow_deploy_view"], component: () => import("./UploadPage") },
  {
    path: "/flow/manager",
    title: t("流程与审核人"),
    keys: ["flow_manager_view"],
    component: () => import("./ManagerPage"),
  },
  { path: "/flow/follow", title: t("流程跟踪"), keys: ["flow_follow_view"], component: () => import("./FollowPage") },
];
