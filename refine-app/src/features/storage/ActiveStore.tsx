import { StoreStatus } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

/** Says where new files go, since the platform's own store has no row in the list. */
export function ActiveStore() {
  const { data } = useApiQuery("blade-resource/oss/page", { status: StoreStatus.ACTIVE });
  if (!data) return null;
  const code = data.records[0]?.ossCode;
  return <span className="muted">{code ? t("新文件存到“{code}”", { code }) : t("新文件存到平台自带的存储")}</span>;
}
