import { RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";

export function supplierButtons({ id, actions, responseStatus, outcome }: Project) {
  return (
    <>
      {responseStatus === "ACCEPT" && (
        <RowButton to={pageOf.quote(id)}>{actions.includes("quote") ? t("修改报价") : t("报价详情")}</RowButton>
      )}
      {outcome && outcome !== "pending" && <RowButton to={pageOf.result(id)}>{t("中标结果")}</RowButton>}
    </>
  );
}
