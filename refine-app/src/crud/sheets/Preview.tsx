import { Alert, Table, type TableColumnsType, Tag } from "antd";

import type { CellChange, ImportSummary, RowChange } from "@/generated/types";
import { t } from "@/locales";

import { outcomeOf } from "./useImport";

export function Preview({ summary }: { summary: ImportSummary }) {
  const { rows, removedLines } = summary;
  const total = summary.added + summary.changed;
  const warnings = [...summary.notes];
  if (removedLines > 0) warnings.unshift(t("有 {count} 条已有明细不在表格中，将被删除", { count: removedLines }));

  const columns: TableColumnsType<RowChange> = [
    { title: t("行号"), dataIndex: "row", width: 72 },
    {
      title: t("数据"),
      width: "26%",
      render: (_, row) => (
        <>
          {row.outcome === "added" ? <Tag color="green">{t("新增")}</Tag> : <Tag color="blue">{t("修改")}</Tag>}
          {row.name}
        </>
      ),
    },
    {
      title: t("内容"),
      render: (_, row) => (
        <ul className="import-changes">
          {row.changes.map((change, index) => (
            <Change key={index} {...change} isNew={row.outcome === "added"} />
          ))}
        </ul>
      ),
    },
  ];

  return (
    <>
      <Alert
        showIcon
        type="info"
        message={total > 0 ? t("将{outcome}", { outcome: outcomeOf(summary) }) : t("表格与现有数据相同，无需导入")}
      />
      {warnings.map((warning) => (
        <Alert key={warning} showIcon type="warning" message={warning} />
      ))}
      {total > 0 && (
        <Table
          size="small"
          rowKey="row"
          columns={columns}
          dataSource={rows}
          pagination={false}
          scroll={{ y: "42vh" }}
        />
      )}
      {rows.length < total && (
        <span className="muted">{t("共 {total} 条，这里只列出 {count} 条", { total, count: rows.length })}</span>
      )}
    </>
  );
}

function Change({ column, before, after, isNew }: CellChange & { isNew: boolean }) {
  return (
    <li>
      <span className="muted">{column}</span>{" "}
      {isNew ? (
        after
      ) : (
        <>
          {before === null ? t("（空）") : <del>{before}</del>} → {after === null ? t("（空）") : <ins>{after}</ins>}
        </>
      )}
    </li>
  );
}
