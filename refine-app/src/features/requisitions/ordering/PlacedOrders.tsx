import { Alert } from "antd";
import { useEffect, useRef } from "react";
import { Link } from "react-router";

import { Money } from "@/components";
import { pageOfOrder } from "@/features/orders/addresses";
import type { PurchaseOrder } from "@/generated/types";
import { t } from "@/locales";

export function PlacedOrders({ orders, onClose }: { orders: PurchaseOrder[]; onClose: () => void }) {
  const list = useRef<HTMLUListElement>(null);
  // The row that was ordered may be far down the page.
  useEffect(() => void (orders.length > 0 && list.current?.scrollIntoView({ block: "nearest" })), [orders]);
  if (orders.length === 0) return null;
  const links = (
    <ul ref={list} className="placed-orders">
      {orders.map((order) => (
        <li key={order.id}>
          <Link to={pageOfOrder(order)}>{order.spoCode}</Link>
          <span>{order.supplierName}</span>
          <Money value={order.taxTotalPrice} />
        </li>
      ))}
    </ul>
  );
  const title = t("已生成 {count} 张采购订单", { count: orders.length });
  return (
    <Alert className="notice" type="success" showIcon closable message={title} description={links} onClose={onClose} />
  );
}
