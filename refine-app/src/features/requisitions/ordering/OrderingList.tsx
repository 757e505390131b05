import { Button } from "antd";
import type { ReactNode } from "react";

import type { GridColumn } from "@/components/grid";
import { ResourceTable, type ResourceTableProps, RowButton } from "@/crud";
import type { RequisitionLine } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { type Step, useHandling, useWithTicked } from "../useHandling";
import type { Draft, Way } from "./drafts";
import { LineGrid } from "./LineGrid";
import { PlacedOrders } from "./PlacedOrders";
import type { Drafts } from "./useDrafts";
import { useOrdering } from "./useOrdering";

export type ListProps = Pick<ResourceTableProps<RequisitionLine>, "url" | "filters"> & { drafts: Drafts };

type Props = ListProps &
  Pick<ResourceTableProps<RequisitionLine>, "search" | "empty" | "toolbar"> & {
    way: Way;
    columns: GridColumn<Draft>[];
    /** A row offers the first alone. */
    steps: Step[];
    /** In place of that step, when it gives any. */
    rowButtons?: (draft: Draft) => ReactNode;
    /** After the toolbar's buttons. */
    status?: ReactNode;
  };

/** Lines that can be ordered without an inquiry, one by one or in a batch. */
export function OrderingList({ drafts, way, columns, steps, toolbar, status, rowButtons, ...table }: Props) {
  const mayOrder = useSession().can("purchaseorder_add");
  const withTicked = useWithTicked(drafts.ticked);
  const handling = useHandling(drafts.ticked, drafts.forget);
  const ordering = useOrdering(way, drafts);
  const buttons = (draft: Draft) => (
    <>
      {mayOrder && (
        <RowButton onClick={() => ordering.ask(t("确定一键生成采购订单?"), [draft])}>{t("生成采购订单")}</RowButton>
      )}
      {rowButtons?.(draft) || handling.forRow(steps.slice(0, 1), draft.line)}
    </>
  );
  return (
    <>
      <PlacedOrders orders={drafts.placed} onClose={() => drafts.setPlaced([])} />
      <ResourceTable<RequisitionLine>
        {...table}
        path="purchaseMaterial"
        columns={["smName"]}
        selection={{ rows: drafts.ticked, onChange: drafts.setTicked }}
        onGone={drafts.drop}
        toolbar={
          <>
            {mayOrder && (
              <Button
                type="primary"
                onClick={withTicked((lines) => ordering.ask(t("确定批量生成采购订单?"), lines.map(drafts.of)))}
              >
                {t("批量生成采购订单")}
              </Button>
            )}
            {toolbar}
            {handling.forTicked(steps)}
            {status}
          </>
        }
        body={(lines) => <LineGrid {...{ lines, drafts, way, columns, buttons }} />}
      />
      {handling.dialog}
      {ordering.dialog}
    </>
  );
}
