import { ResourcePages } from "@/crud/pages/ResourcePages";
import type { PageOverrides } from "@/crud/pages/place";
import { SyncButton } from "@/features/erp/SyncButton";
import type { Requisition } from "@/generated/types";
import { t } from "@/locales";

import { REQUISITIONS } from "./addresses";
import DetailPage from "./DetailPage";

const overrides: PageOverrides<Requisition> = {
  empty: t("还没有请购单。可以从 ERP 同步、导入表格或手工新增。"),
  toolbar: <SyncButton />,
  detailPage: <DetailPage />,
};

export default function RequisitionPages() {
  return <ResourcePages path="requisitionPurchase" route={REQUISITIONS} overrides={overrides} />;
}
