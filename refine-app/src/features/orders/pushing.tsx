/** How far an order has got on its way to the ERP. */

import { Alert, Button, type ButtonProps, Tag, Tooltip } from "antd";
import type { ComponentType } from "react";

import { type PurchaseOrder, PushStatus } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery, useSession } from "@/providers";

const POLL_MS = 2000;
const COLOURS = {
  [PushStatus.UNSENT]: undefined,
  [PushStatus.QUEUED]: "blue",
  [PushStatus.PUSHED]: "green",
  [PushStatus.FAILED]: "red",
};

export function PushTag({ order }: { order: PurchaseOrder }) {
  return (
    <Tooltip title={order.pushError}>
      <Tag className="status" bordered={false} color={COLOURS[order.pushStatus]}>
        {order.pushStatusName}
      </Tag>
    </Tooltip>
  );
}

/** Without an ERP, or the right to push, nobody is asked about pushing. */
export function useMayPush(): boolean {
  const enabled = useSession().can("purchaseorder_add", "purchaseorder_edit");
  return useApiQuery("purchaseOrder/erpInUse", undefined, { enabled }).data === true;
}

export function PushButton({ order, as: As = Button }: { order: PurchaseOrder; as?: ComponentType<ButtonProps> }) {
  const push = useApiMutation("purchaseOrder/againPush", { success: t("已开始推送") });
  if (!useMayPush() || order.pushStatus === undefined) return null;
  return (
    <As
      disabled={!order.actions.includes("againPush")}
      loading={push.isPending}
      onClick={() => push.mutate({ body: { id: order.id } })}
    >
      {order.pushStatus === PushStatus.UNSENT ? t("推送") : t("重新推送")}
    </As>
  );
}

export function PushFailure({ order }: { order: PurchaseOrder }) {
  if (!order.pushError) return null;
  const hasFailed = order.pushStatus === PushStatus.FAILED;
  return (
    <Alert
      showIcon
      type={hasFailed ? "error" : "warning"}
      message={hasFailed ? t("推送到 ERP 失败") : t("上次推送没有成功，系统会自动重试")}
      description={<span className="multiline">{order.pushError}</span>}
    />
  );
}

export const whileQueued = (orders: PurchaseOrder[]) =>
  orders.some((order) => order.pushStatus === PushStatus.QUEUED) && POLL_MS;

/** Keeps an order's page fresh until the ERP has answered. */
export function useQueueWatch(order: PurchaseOrder): void {
  useApiQuery(
    "purchaseOrder/detail",
    { id: order.id },
    { enabled: Boolean(whileQueued([order])), refetchInterval: POLL_MS },
  );
}
