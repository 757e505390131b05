import "@/features/projects/projects.css";

import type { ReactNode } from "react";
import { Link } from "react-router";

import { Blank, Figure, FileList, Money, Rate } from "@/components";
import type { Column } from "@/crud";
import { pageOfOrder } from "@/features/orders/addresses";
import { pageOf } from "@/features/projects/addresses";
import { StatusTag } from "@/features/projects/StatusTag";
import type { ReportRow } from "@/generated/types";
import { t } from "@/locales";

type Wire = keyof ReportRow;
type ReportColumn = Column<ReportRow> & { key: Wire };

// The stage whose colour each status takes.
const TONES: Record<number, string> = { 2: "quoting", 3: "failed", 4: "pending", 5: "opened", 6: "ended" };

/** A value, with others in small print below it. */
function stacked(first: ReactNode, others: (string | null | undefined)[] = [], className = "nowrap") {
  return (
    <div className={`material ${className}`}>
      {first ?? <Blank />}
      <small>{others.filter(Boolean).join(" · ")}</small>
    </div>
  );
}

const text = (key: "remark" | "buyerNote" | "note", title: string): ReportColumn => ({
  key,
  title,
  render: (row) => (row[key] ? <div className="report-words">{row[key]}</div> : <Blank />),
});

const money = (key: "quoted" | "invoiceQuoted" | "taxTotalPrice", title: string): ReportColumn => ({
  key,
  title,
  align: "right",
  render: (row) => <Money value={row[key]} />,
});

export const COLUMNS: ReportColumn[] = [
  {
    key: "smName",
    title: t("物料"),
    sorter: true,
    fixed: "left",
    render: (row) => stacked(row.smName, [row.smCode, row.smSpec, row.smModel], "report-words"),
  },
  {
    key: "purchaseDate",
    title: t("请购日期"),
    sorter: true,
    render: (row) => stacked(row.purchaseDate, [row.srpCode]),
  },
  {
    key: "smNum",
    title: t("数量"),
    align: "right",
    render: (row) =>
      stacked(
        <>
          <Figure value={row.smNum} /> {row.smUnit}
        </>,
        [row.returnedNum && t("另已退回 {count}", { count: row.returnedNum })],
      ),
  },
  {
    key: "statusName",
    title: t("物料状态"),
    render: (row) => stacked(<StatusTag value={TONES[row.status ?? 0]} name={row.statusName} />, [row.routeName]),
  },
  {
    key: "supplierName",
    title: t("中标供应商"),
    sorter: true,
    render: (row) => stacked(row.supplierName, [], "report-words"),
  },
  money("quoted", t("不含税单价")),
  { key: "invoiceRate", title: t("税率"), align: "right", render: (row) => <Rate value={row.invoiceRate} /> },
  { ...money("taxTotalPrice", t("价税合计")), sorter: true },
  {
    key: "orderDate",
    title: t("订单"),
    sorter: true,
    render: ({ spoId, spoCode, orderDate }) =>
      stacked(spoId && <Link to={pageOfOrder({ id: spoId })}>{spoCode}</Link>, [orderDate?.slice(0, 10)]),
  },
  {
    key: "projectName",
    title: t("项目名称"),
    render: ({ projectId, projectName }) =>
      stacked(projectId ? <Link to={pageOf.detail(projectId)}>{projectName}</Link> : projectName, [], "report-words"),
  },
  { key: "smClass", title: t("物料分类"), render: (row) => stacked(row.smClass) },
  { key: "demandDepartment", title: t("需求部门"), render: (row) => stacked(row.demandDepartment, [row.inventoryOrg]) },
  { key: "buyerName", title: t("采购员"), render: (row) => stacked(row.buyerName) },
  text("remark", t("备注")),
  text("buyerNote", t("采购员备注")),
  text("note", t("供应商备注")),
  {
    key: "supplierSamplePhoto",
    title: t("供应商样品照片"),
    render: (row) => <FileList files={row.supplierSamplePhoto} thumbnails />,
  },
];
