import { RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";

export function supplierButtons({ id, actions, responseStatus, outcome }: Project) {
  const quote = actions.includes("withdrawQuote") ? t("修改报价") : t("报价详情");
  const result = actions.includes("acceptAgain") ? t("改为接受中标") : t("中标结果");
  return (
    <>
      {responseStatus === "ACCEPT" && <RowButton to={pageOf.quote(id)}>{quote}</RowButton>}
      {outcome && !actions.includes("answer") && <RowButton to={pageOf.result(id)}>{result}</RowButton>}
    </>
  );
}
