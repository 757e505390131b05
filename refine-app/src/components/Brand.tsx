import { t } from "@/locales";

export function Brand() {
  return (
    <span className="brand">
      <img src="/favicon.svg" alt="" />
      {t("询比")}
    </span>
  );
}
