import { t } from "@/locales";
import { now } from "@/providers";

import { Report } from "./Report";
import { rangeOf } from "./searches";

export default function MonthlyPage() {
  const month = now().slice(0, 7);
  return (
    <Report
      title={t("月度报表")}
      exportType={1}
      search={["purchaseMonth", "supplier", "route", "status"]}
      usual={{ purchaseDate: rangeOf(month, month) }}
      leftOut={["smClass", "projectName", "remark", "buyerNote", "supplierSamplePhoto"]}
    />
  );
}
