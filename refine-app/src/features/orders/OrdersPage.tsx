import { Card } from "antd";

import { Page } from "@/components";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { OrderTable } from "./OrderTable";

export default function OrdersPage() {
  const isSupplier = useSession().user.supplierId !== null;
  return (
    <Page title={t("采购订单")}>
      <Card>
        <OrderTable exportable search={isSupplier ? ["spoCode", "orderDate"] : undefined} />
      </Card>
    </Page>
  );
}
