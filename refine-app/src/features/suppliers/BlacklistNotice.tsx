import { Alert } from "antd";

import { t } from "@/locales";
import { useApiQuery } from "@/providers";

/** Tells a blacklisted supplier so before it prepares a quote that would be refused. */
export function BlacklistNotice() {
  if (!useApiQuery("supplier/checkBlack").data?.isBlack) return null;
  return <Alert type="error" showIcon message={t("您所在企业已被平台列为黑名单，请联系平台管理方！")} />;
}
