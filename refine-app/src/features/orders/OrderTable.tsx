import { Link } from "react-router";

import { ResourceTable, type ResourceTableProps, RowButton } from "@/crud";
import type { PurchaseOrder } from "@/generated/types";
import { t } from "@/locales";

const pageOfOrder = ({ id }: PurchaseOrder) => `/purchaseorder/queryOrderDetail?id=${id}`;

export function OrderTable(props: Omit<ResourceTableProps<PurchaseOrder>, "path">) {
  return (
    <ResourceTable<PurchaseOrder>
      path="purchaseOrder"
      overrides={{ spoCode: { render: (order) => <Link to={pageOfOrder(order)}>{order.spoCode}</Link> } }}
      rowButtons={(order) => <RowButton to={pageOfOrder(order)}>{t("查看")}</RowButton>}
      empty={t("还没有采购订单")}
      {...props}
    />
  );
}
