import "./projects.css";

import { Card, Tabs } from "antd";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";

import { Page } from "@/components";
import { addedOf, type ColumnChoice, ResourceTable, type ResourceTableProps, RowButton, useMeta } from "@/crud";
import { ProjectPaperButtons } from "@/features/bulletins/ProjectPaperButtons";
import { ProgressButton } from "@/features/workflow/ProgressButton";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";
import { Countdown } from "./Countdown";
import { NextMove } from "./NextMove";
import { allReviewsOf, isHeldByReview } from "./reviews";
import { deadlineOf } from "./standing";
import { ProjectTag } from "./StatusTag";
import { useViewer } from "./useViewer";

export type ProjectTableProps = Omit<ResourceTableProps<Project>, "path" | "columns">;

/** Every list of projects: the same columns, and each row's next move first among its buttons. */
export function ProjectTable({ rowButtons, ...table }: ProjectTableProps) {
  const { isSupplier } = useViewer();
  const meta = useMeta("project").data;
  const added = meta ? addedOf(meta, meta.columns) : [];
  const columns: ColumnChoice<Project>[] = [
    {
      wire: "name",
      render: (row) => (
        <div className="material project-name">
          <Link to={pageOf.detail(row.id)}>{row.name}</Link>
          <small>{row.projectCode}</small>
        </div>
      ),
    },
    "projectType",
    "procurementType",
    {
      wire: "expirationTime",
      render: (row) => (
        <div className="material nowrap">
          {deadlineOf(row)}
          <small>
            <Countdown project={row} />
          </small>
        </div>
      ),
    },
    { key: "standing", title: t("状态"), render: (row) => <ProjectTag project={row} /> },
    { wire: "quotedCount", render: (row) => `${row.quotedCount} / ${row.supplierCount}` },
    ...added.map((field) => field.wire),
    "createUser",
  ];
  return (
    <ResourceTable<Project>
      path="project"
      columns={columns}
      exportable={!isSupplier}
      rowButtons={(row) => (
        <>
          <NextMove project={row} as={RowButton} />
          {isHeldByReview(row) && <ProgressButton {...allReviewsOf(row)} as={RowButton} />}
          {rowButtons?.(row)}
          <ProjectPaperButtons project={row} />
          <RowButton to={pageOf.detail(row.id)}>{t("查看")}</RowButton>
        </>
      )}
      {...table}
    />
  );
}

type List = ProjectTableProps & { key: string; label: string };
type ListsProps = { title: string; lists: List[]; extra?: ReactNode; notice?: ReactNode };

/** A page of one list, or of several under tabs. */
export function ProjectLists({ title, lists, extra, notice }: ListsProps) {
  const [params, setParams] = useSearchParams();
  const { key, label: _label, ...table } = lists.find((list) => list.key === params.get("tab")) ?? lists[0]!;
  const hasTabs = lists.length > 1;
  return (
    <Page title={title} extra={extra}>
      {notice}
      <Card className={hasTabs ? "tabbed" : undefined}>
        {hasTabs && (
          <Tabs
            activeKey={key}
            items={lists.map((list) => ({ key: list.key, label: list.label }))}
            onChange={(tab) => setParams({ ...Object.fromEntries(params), tab }, { replace: true })}
          />
        )}
        <ProjectTable key={key} url={hasTabs ? key : ""} {...table} />
      </Card>
    </Page>
  );
}
