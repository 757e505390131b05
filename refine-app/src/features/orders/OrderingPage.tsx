import { App, Button } from "antd";
import Big from "big.js";
import { useRef, useState } from "react";

import { Figure, Loaded, Money, useConfirm } from "@/components";
import { EditGrid, type GridColumn, type GridHandle, rowErrors, tidyNumber } from "@/components/grid";
import { RowButton } from "@/crud";
import { ExportWinners } from "@/features/awards/ExportWinners";
import { Material } from "@/features/projects/Material";
import { ProjectFrame, Section } from "@/features/projects/ProjectFrame";
import { Quantity } from "@/features/quoting/PricedLines";
import type { OrderableLine, Project } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery, useSession, useWrite } from "@/providers";

import { OrderTable } from "./OrderTable";
import { useMayPush } from "./pushing";

type Part = { line: OrderableLine; num: string; problem?: string };
type Ordering = { chosen: Part[]; pushes: boolean };

const isWanted = ({ num }: Part) => !/^0*\.?0*$/.test(tidyNumber(num));
const keyOf = (line: OrderableLine) => `${line.id}:${line.leftNum}`;
// What was returned is ordered again only if the buyer types it.
const usualQuantity = (line: OrderableLine) => (Big(line.freshNum).gt(0) ? line.freshNum : "");

const RETURNED: GridColumn<Part> = {
  key: "returned",
  title: t("退回后可再下单"),
  alignRight: true,
  render: ({ line }) => <Figure value={Big(line.leftNum).minus(line.freshNum).toFixed()} />,
};

export default function OrderingPage() {
  const { can } = useSession();
  return (
    <ProjectFrame tab="ordering">
      {(project) => (
        <>
          {can("purchaseorder_add") && <Orderable project={project} />}
          <Section title={t("已生成的订单")} extra={<ExportWinners projectId={project.id} />}>
            <OrderTable
              filters={{ projectId: project.id }}
              search={[]}
              url={false}
              columns={["spoCode", "supplierId", "orderDate", "total", "taxAmount", "taxTotalPrice", "pushStatus"]}
              empty={project.unPushCount ? undefined : t("供应商接受中标后，可在这里生成订单")}
            />
          </Section>
        </>
      )}
    </ProjectFrame>
  );
}

function Orderable({ project }: { project: Project }) {
  return (
    <Loaded query={useApiQuery("purchaseOrder/orderable", { projectId: project.id })} inline>
      {(awards) => {
        const lines = awards.filter((line) => Big(line.leftNum).gt(0));
        return lines.length > 0 && <Parts projectId={project.id} lines={lines} />;
      }}
    </Loaded>
  );
}

function Parts({ projectId, lines }: { projectId: number; lines: OrderableLine[] }) {
  const { message } = App.useApp();
  const confirm = useConfirm();
  const mayPush = useMayPush();
  const grid = useRef<GridHandle>(null);
  // What was typed lasts for as long as its line has the same quantity left.
  const [typed, setParts] = useState<Part[]>([]);
  const typedFor = new Map(typed.map((part) => [keyOf(part.line), part]));
  const parts = lines.map((line): Part => ({ num: usualQuantity(line), ...typedFor.get(keyOf(line)), line }));

  const order = useWrite(
    ({ chosen, pushes }: Ordering) =>
      api.post(pushes ? "purchaseOrder/saveReqPurchaseOrder" : "purchaseOrder/saveReqPurchaseOrderUnPush", {
        body: {
          projectId,
          purchaseMaterialVOList: chosen.map(({ line, num }) => ({
            id: line.id,
            num: tidyNumber(num),
            leftNum: line.leftNum,
          })),
        },
      }),
    {
      success: (orders) => t("已生成 {count} 张采购订单", { count: orders.length }),
      onError(error, { chosen }) {
        // Only the chosen rows were sent, so the server's row numbers are not the screen's.
        const problems = new Map(
          rowErrors(error, "purchaseMaterialVOList").map((each) => [chosen[each.index]?.line.id, each.message]),
        );
        if (problems.size === 0) return false;
        setParts(parts.map((part) => ({ ...part, problem: problems.get(part.line.id) })));
        grid.current?.focus(parts.findIndex((part) => problems.has(part.line.id)));
        return true;
      },
    },
  );

  async function send(question: string, of: Part[], pushes: boolean) {
    const chosen = of.filter(isWanted);
    if (chosen.length === 0) return void message.warning(t("请选择至少一条数据"));
    const content = (
      <>
        {t("共 {count} 项，按供应商分别成单。", { count: chosen.length })}
        {!pushes && t("订单暂不推送到 ERP，以后可以在订单页推送。")}
      </>
    );
    if (await confirm(question, { content })) order.mutate({ chosen, pushes });
  }
  const sendAll = (pushes: boolean) => () => send(t("确定批量生成采购订单?"), parts, pushes);
  const sendOne = (part: Part, pushes: boolean) => () => send(t("确定一键生成采购订单?"), [part], pushes);

  const columns: GridColumn<Part>[] = [
    { key: "material", title: t("物料"), span: 3, render: ({ line }) => <Material line={line} /> },
    { key: "supplier", title: t("供应商"), span: 3, render: ({ line }) => line.supplierName },
    { key: "net", title: t("不含税单价"), alignRight: true, render: ({ line }) => <Money value={line.quoted} /> },
    {
      key: "gross",
      title: t("含税单价"),
      alignRight: true,
      render: ({ line }) => <Money value={line.invoiceQuoted} />,
    },
    {
      key: "awarded",
      title: t("中标数量"),
      alignRight: true,
      render: ({ line }) => <Quantity value={line.determineAmount} unit={line.smUnit} />,
    },
    { key: "ordered", title: t("已下单"), alignRight: true, render: ({ line }) => <Figure value={line.orderedNum} /> },
    ...(lines.some((line) => Big(line.returnedNum).gt(0)) ? [RETURNED] : []),
    {
      key: "num",
      title: t("本次下单"),
      width: 150,
      cell: { get: (part) => part.num, set: ({ line }, num) => ({ line, num }), tidy: tidyNumber, isNumeric: true },
    },
    {
      key: "buttons",
      title: t("操作"),
      width: 190,
      span: 3,
      render: (part) => (
        <div className="row-buttons">
          <RowButton disabled={!isWanted(part) || order.isPending} onClick={sendOne(part, true)}>
            {t("生成订单")}
          </RowButton>
          {mayPush && (
            <RowButton disabled={!isWanted(part) || order.isPending} onClick={sendOne(part, false)}>
              {t("生成但不推送")}
            </RowButton>
          )}
        </div>
      ),
    },
  ];
  return (
    <>
      <div className="toolbar">
        <Button type="primary" loading={order.isPending} onClick={sendAll(true)}>
          {t("生成采购订单")}
        </Button>
        {mayPush && (
          <Button disabled={order.isPending} onClick={sendAll(false)}>
            {t("生成但不推送")}
          </Button>
        )}
        <Button onClick={() => setParts(parts.map(({ line }) => ({ line, num: "" })))}>{t("清空数量")}</Button>
        <span className="muted">{t("默认下单全部剩余数量。可以改小分批下单，留空的本次不下单。")}</span>
      </div>
      <EditGrid
        ref={grid}
        rows={parts}
        rowKey={(part) => part.line.id}
        columns={columns}
        onChange={setParts}
        problem={(part) => part.problem}
      />
    </>
  );
}
