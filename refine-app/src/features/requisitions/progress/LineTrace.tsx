import { Table, type TableColumnType } from "antd";
import { Link } from "react-router";

import { Figure, Loaded } from "@/components";
import { RecordDescriptions, useMeta } from "@/crud";
import { pageOfOrder } from "@/features/orders/addresses";
import { pageOf } from "@/features/projects/addresses";
import { Material } from "@/features/projects/Material";
import { Quantity } from "@/features/quoting/PricedLines";
import type { RequisitionLine, TracedOrder, TracedProject } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { Origin, StatusTag } from "../cells";
import { holdsSome, sharesOf } from "./shares";

const OUT_OF_SCOPE = <span className="muted">{t("（无权查看）")}</span>;

const figure = (title: string, dataIndex: string) =>
  ({ title, dataIndex, align: "right", render: (value: string) => <Figure value={value} /> }) as const;

const PROJECT_COLUMNS: TableColumnType<TracedProject>[] = [
  {
    title: t("项目名称"),
    render: (_value, { projectId, projectName }) =>
      projectId ? <Link to={pageOf.detail(projectId)}>{projectName}</Link> : OUT_OF_SCOPE,
  },
  { title: t("状态"), dataIndex: "stageName" },
  figure(t("询价数量"), "num"),
  figure(t("尚未下单"), "openNum"),
];

const ORDER_COLUMNS: TableColumnType<TracedOrder>[] = [
  {
    title: t("订单编号"),
    render: (_value, { spoId, spoCode, orderDate }) => (
      <div className="material nowrap">
        {spoId ? <Link to={pageOfOrder({ id: spoId })}>{spoCode}</Link> : OUT_OF_SCOPE}
        <small>{orderDate}</small>
      </div>
    ),
  },
  { title: t("订单类型"), dataIndex: "orderTypeName" },
  { title: t("供应商"), dataIndex: "supplierName", className: "material-column" },
  { title: t("推送状态"), dataIndex: "pushStatusName" },
  figure(t("下单数量"), "num"),
  figure(t("已退回"), "returnedNum"),
];

/** Where a requisition line's quantity is, and the projects and orders that it has gone into. */
export function LineTrace({ id }: { id: number }) {
  const trace = useApiQuery("purchaseMaterial/trace", { id });
  return (
    <Loaded query={useApiQuery("purchaseMaterial/detail", { id })} inline>
      {(line) => (
        <>
          <Summary line={line} />
          <Loaded query={trace} inline>
            {({ projects, orders }) => (
              <>
                <Holders
                  title={t("询价项目")}
                  rows={projects}
                  columns={PROJECT_COLUMNS}
                  empty={t("没有进入询价项目")}
                />
                <Holders title={t("采购订单")} rows={orders} columns={ORDER_COLUMNS} empty={t("还没有下单")} />
              </>
            )}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

function Summary({ line }: { line: RequisitionLine }) {
  const meta = useMeta("purchaseMaterial").data;
  const fields = [
    { label: t("物料"), children: <Material line={line} /> },
    { label: t("请购单号"), children: <Origin line={line} /> },
    { label: t("状态"), children: <StatusTag line={line} /> },
    "buyerId",
    ...(["reqNote", "reason"] as const).filter((wire) => line[wire]),
  ];
  return (
    <>
      {meta && <RecordDescriptions meta={meta} record={line} fields={fields} />}
      <dl className="shares">
        <div>
          <dt>{t("请购数量")}</dt>
          <dd>
            <Quantity value={line.smNum} unit={line.smUnit} />
          </dd>
        </div>
        {sharesOf(line).map((share) => (
          <div key={share.label}>
            <dt>{share.label}</dt>
            <dd className={holdsSome(share) ? undefined : "muted"}>
              <Figure value={share.quantity} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

type HoldersProps<T> = { title: string; rows: T[]; columns: TableColumnType<T>[]; empty: string };

function Holders<T>({ title, rows, columns, empty }: HoldersProps<T>) {
  return (
    <section className="section">
      <h3>{title}</h3>
      {rows.length === 0 ? (
        <p className="muted">{empty}</p>
      ) : (
        <Table<T>
          className="rows"
          size="small"
          dataSource={rows.map((row, key) => ({ ...row, key }))}
          columns={columns}
          scroll={{ x: true }}
          pagination={false}
        />
      )}
    </section>
  );
}
