import { Button, Card } from "antd";
import Big from "big.js";
import { useState } from "react";
import { Link, useSearchParams } from "react-router";

import { Blank, Loaded, Page, useBack, useConfirm } from "@/components";
import { PrintButton } from "@/components/PrintButton";
import { type ColumnChoice, LinesTable, linesOf, RecordDescriptions, ResourceTable, RowButton, useMeta } from "@/crud";
import { RecordDialog } from "@/crud/pages/RecordDialog";
import { ExportButton } from "@/crud/table/ExportButton";
import { pageOf } from "@/features/projects/addresses";
import { filledColumns } from "@/features/projects/filledColumns";
import type { OrderLine, PurchaseOrder, ResourceMeta, Return } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery, useSession } from "@/providers";

import { ORDERS, RETURNS } from "./addresses";
import { PrintedOrder } from "./PrintedOrder";
import { PushButton, PushFailure, PushTag, useQueueWatch } from "./pushing";
import { hasReturns, ReturnButton, ReturnTag, ReviewButtons } from "./returning";

export default function OrderPage() {
  const [params] = useSearchParams();
  const order = useApiQuery("purchaseOrder/detail", { id: Number(params.get("spoId") || params.get("id")) });
  return (
    <Loaded query={useMeta("purchaseOrder")}>
      {(meta) => <Loaded query={order}>{(loaded) => <Order meta={meta} order={loaded} />}</Loaded>}
    </Loaded>
  );
}

type Props = { meta: ResourceMeta; order: PurchaseOrder };

function Order({ meta, order }: Props) {
  const { can } = useSession();
  const list = `${ORDERS}?activeName=${order.orderType}`;
  useQueueWatch(order);
  const returns = useApiQuery("accept/page", { spoId: order.id, size: 1 }, { enabled: can("accept_view") });
  const hasReturnRecords = Boolean(returns.data?.total);
  return (
    <Page
      title={t("采购订单")}
      subtitle={
        <>
          {order.spoCode}
          {order.pushStatusName && <PushTag order={order} />}
        </>
      }
      back={list}
      extra={
        <>
          <PrintButton title={order.spoCode}>
            <PrintedOrder meta={meta} order={order} />
          </PrintButton>
          {meta.canExport && <ExportButton path="purchaseOrder" query={{ id: order.id }} />}
          {order.actions.includes("edit") && <EditButton order={order} />}
          {order.actions.includes("delete") && !hasReturnRecords && <DeleteButton order={order} list={list} />}
          {order.actions.includes("againPush") && <PushButton order={order} />}
        </>
      }
    >
      <PushFailure order={order} />
      <Card>
        <Head meta={meta} order={order} />
      </Card>
      <Lines meta={meta} order={order} />
      {hasReturnRecords && <Returns order={order} />}
    </Page>
  );
}

function Head({ meta, order }: Props) {
  const project = order.projectId
    ? [{ label: t("询价项目"), children: <Link to={pageOf.detail(order.projectId)}>{order.projectName}</Link> }]
    : [];
  const filled = (...wires: (keyof PurchaseOrder)[]) => wires.filter((wire) => order[wire]);
  return (
    <RecordDescriptions
      meta={meta}
      record={order}
      fields={[
        "supplierId",
        ...project,
        ...filled("sacId", "sacName"),
        "buyerId",
        "orderDate",
        "orderType",
        "purOrderType",
        "purchasdOrg",
        ...filled("materialManagementModel"),
        "deliveryTime",
        "address",
        "total",
        "taxAmount",
        "taxTotalPrice",
        ...(hasReturns(order) ? ["returnedTotalPrice"] : []),
        ...filled("erpCode", "pushTime", "note"),
      ]}
    />
  );
}

function Lines({ meta, order: { purchaseMaterialVOList: rows } }: Props) {
  const { can } = useSession();
  const lines = linesOf(meta, "purchaseMaterialVOList");
  if (!lines) return null;
  const isAnyReturned = rows.some((line) => Big(line.returnedNum ?? 0).gt(0));
  const requisition = ({ srpId, srpCode }: OrderLine) =>
    srpId && can("requisitionpurchase_view") ? (
      <Link to={`/requisitionPurchase/main/${srpId}`}>{srpCode}</Link>
    ) : (
      (srpCode ?? <Blank />)
    );
  const buttons: ColumnChoice<OrderLine> = {
    key: "buttons",
    title: t("操作"),
    fixed: "right",
    width: 1,
    render: (line) => (
      <div className="row-buttons">
        <ReturnButton line={line} />
      </div>
    ),
  };
  return (
    <Card title={lines.title}>
      <LinesTable
        meta={lines}
        rows={rows}
        columns={filledColumns(lines, rows).filter((wire) => wire !== "returnedNum" || isAnyReturned)}
        overrides={{ srpCode: { render: requisition } }}
        extraColumns={can("accept_add") ? [buttons] : []}
      />
    </Card>
  );
}

function Returns({ order }: { order: PurchaseOrder }) {
  return (
    <Card title={t("退回记录")}>
      <ResourceTable<Return>
        path="accept"
        url={false}
        filters={{ spoId: order.id }}
        search={[]}
        columns={[
          "orderLineId",
          "num",
          "taxTotalPrice",
          "content",
          "buyerId",
          "startTime",
          { wire: "acceptState", render: (asked) => <ReturnTag asked={asked} /> },
          "acceptReason",
        ]}
        rowButtons={(asked) => (
          <>
            <RowButton to={`${RETURNS}/${asked.id}`}>{t("查看")}</RowButton>
            <ReviewButtons asked={asked} as={RowButton} />
          </>
        )}
      />
    </Card>
  );
}

function EditButton({ order }: { order: PurchaseOrder }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("编辑")}</Button>
      {isOpen && <RecordDialog path="purchaseOrder" id={order.id} onClose={() => setOpen(false)} />}
    </>
  );
}

function DeleteButton({ order, list }: { order: PurchaseOrder; list: string }) {
  const confirm = useConfirm();
  const remove = useApiMutation("purchaseOrder/remove", { refetch: false, onSuccess: useBack(list) });
  const question = { content: t("数量会退回，可以重新下单；供应商会收到取消通知。"), danger: true };
  return (
    <Button
      danger
      loading={remove.isPending}
      onClick={async () =>
        (await confirm(t("确定将选择数据删除?"), question)) && remove.mutate({ query: { ids: [order.id] } })
      }
    >
      {t("删除")}
    </Button>
  );
}
