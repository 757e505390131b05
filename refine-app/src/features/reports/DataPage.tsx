import { t } from "@/locales";

import { Report } from "./Report";

export default function DataPage() {
  return (
    <Report
      title={t("数据报表")}
      exportType={0}
      search={[
        "name",
        "code",
        "requisition",
        "project",
        "purchaseDate",
        "orderMonth",
        "supplier",
        "category",
        "route",
        "status",
      ]}
    />
  );
}
