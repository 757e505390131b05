import "./orders.css";

import { Link } from "react-router";

import { Blank, Money } from "@/components";
import { ResourceTable, type ResourceTableProps, RowButton } from "@/crud";
import type { PurchaseOrder } from "@/generated/types";
import { t } from "@/locales";

import { pageOfOrder } from "./addresses";
import { PushButton, PushTag, whileQueued } from "./pushing";
import { hasReturns } from "./returning";

const summary = (names: string | null) => (names ? <span className="order-summary">{names}</span> : <Blank />);

const overrides: ResourceTableProps<PurchaseOrder>["overrides"] = {
  spoCode: { render: (order) => <Link to={pageOfOrder(order)}>{order.spoCode}</Link> },
  pushStatus: { render: (order) => <PushTag order={order} /> },
  srpCode: { render: (order) => summary(order.srpCode) },
  smName: { render: (order) => summary(order.smName) },
  taxTotalPrice: {
    render: (order) => (
      <>
        <Money value={order.taxTotalPrice} />
        {hasReturns(order) && (
          <small className="order-returned muted">
            {t("已退回")} <Money value={order.returnedTotalPrice} />
          </small>
        )}
      </>
    ),
  },
};

export function OrderTable(props: Omit<ResourceTableProps<PurchaseOrder>, "path">) {
  return (
    <ResourceTable<PurchaseOrder>
      path="purchaseOrder"
      overrides={overrides}
      rowButtons={(order) => (
        <>
          <RowButton to={pageOfOrder(order)}>{t("查看")}</RowButton>
          <PushButton order={order} as={RowButton} />
        </>
      )}
      refetchInterval={whileQueued}
      empty={t("还没有采购订单")}
      {...props}
    />
  );
}
