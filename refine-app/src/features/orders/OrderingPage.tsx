import { App, Button } from "antd";
import Big from "big.js";
import { useRef, useState } from "react";

import { Figure, Loaded, Money, useConfirm } from "@/components";
import { EditGrid, type GridColumn, type GridHandle, rowErrors, tidyNumber } from "@/components/grid";
import { Material } from "@/features/projects/Material";
import { ProjectFrame, Section } from "@/features/projects/ProjectFrame";
import { Quantity } from "@/features/quoting/PricedLines";
import type { OrderableLine, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery, useSession } from "@/providers";

import { OrderTable } from "./OrderTable";

type Part = { line: OrderableLine; num: string; problem?: string };

export default function OrderingPage() {
  const { can } = useSession();
  return (
    <ProjectFrame tab="ordering">
      {(project) => (
        <>
          {can("purchaseorder_add") && project.unPushCount > 0 && <Orderable project={project} />}
          <Section title={t("已生成的订单")}>
            <OrderTable
              filters={{ projectId: project.id }}
              search={[]}
              url={false}
              columns={["spoCode", "supplierId", "orderDate", "total", "taxAmount", "taxTotalPrice"]}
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
      {(lines) => (
        // What is left to order has changed, so the quantities start afresh.
        <Parts
          key={lines.map((line) => line.leftNum).join()}
          projectId={project.id}
          lines={lines.filter((line) => Big(line.leftNum).gt(0))}
        />
      )}
    </Loaded>
  );
}

function Parts({ projectId, lines }: { projectId: number; lines: OrderableLine[] }) {
  const { message } = App.useApp();
  const confirm = useConfirm();
  const grid = useRef<GridHandle>(null);
  const [parts, setParts] = useState(() => lines.map((line): Part => ({ line, num: line.leftNum })));
  const wanted = parts.filter(({ num }) => !/^0*\.?0*$/.test(tidyNumber(num)));

  const order = useApiMutation("purchaseOrder/saveReqPurchaseOrder", {
    success: false,
    onSuccess: (orders) => void message.success(t("已生成 {count} 张采购订单", { count: orders.length })),
    onError(error) {
      // Only the wanted rows were sent, so the server's row numbers are not the screen's.
      const problems = new Map(
        rowErrors(error, "purchaseMaterialVOList").map((each) => [wanted[each.index], each.message]),
      );
      if (problems.size === 0) return false;
      setParts(parts.map((part) => ({ ...part, problem: problems.get(part) })));
      grid.current?.focus(parts.findIndex((part) => problems.has(part)));
      return true;
    },
  });

  async function send() {
    if (wanted.length === 0) return void message.warning(t("请选择至少一条数据"));
    if (
      !(await confirm(t("确定批量生成采购订单?"), {
        content: t("共 {count} 项，按供应商分别成单。", { count: wanted.length }),
      }))
    )
      return;
    const purchaseMaterialVOList = wanted.map(({ line, num }) => ({ id: line.id, num: tidyNumber(num) }));
    order.mutate({ body: { projectId, purchaseMaterialVOList } });
  }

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
    {
      key: "num",
      title: t("本次下单"),
      width: 150,
      cell: { get: (part) => part.num, set: ({ line }, num) => ({ line, num }), tidy: tidyNumber, isNumeric: true },
    },
  ];
  return (
    <>
      <div className="toolbar">
        <Button type="primary" loading={order.isPending} onClick={send}>
          {t("生成采购订单")}
        </Button>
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
