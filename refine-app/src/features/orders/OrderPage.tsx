import { Card } from "antd";
import { Link, useSearchParams } from "react-router";

import { Loaded, Page } from "@/components";
import { LinesTable, linesOf, RecordDescriptions, useMeta } from "@/crud";
import { pageOf } from "@/features/projects/addresses";
import { filledColumns } from "@/features/projects/filledColumns";
import type { PurchaseOrder, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

export default function OrderPage() {
  const order = useApiQuery("purchaseOrder/detail", { id: Number(useSearchParams()[0].get("id")) });
  return (
    <Loaded query={useMeta("purchaseOrder")}>
      {(meta) => <Loaded query={order}>{(loaded) => <Order meta={meta} order={loaded} />}</Loaded>}
    </Loaded>
  );
}

function Order({ meta, order }: { meta: ResourceMeta; order: PurchaseOrder }) {
  const lines = linesOf(meta, "purchaseMaterialVOList");
  const project = order.projectId
    ? [{ label: t("询价项目"), children: <Link to={pageOf.detail(order.projectId)}>{order.projectName}</Link> }]
    : [];
  return (
    <Page title={t("采购订单")} subtitle={order.spoCode} back="/purchaseorder/detail">
      <Card>
        <RecordDescriptions
          meta={meta}
          record={order}
          fields={[
            "supplierId",
            ...project,
            "buyerId",
            "orderDate",
            "orderType",
            "purOrderType",
            "purchasdOrg",
            "deliveryTime",
            "address",
            "total",
            "taxAmount",
            "taxTotalPrice",
          ]}
        />
      </Card>
      {lines && (
        <Card title={lines.title}>
          <LinesTable
            meta={lines}
            rows={order.purchaseMaterialVOList}
            columns={filledColumns(lines, order.purchaseMaterialVOList)}
          />
        </Card>
      )}
    </Page>
  );
}
