import "./questions.css";

import { PlusOutlined } from "@ant-design/icons";
import { Button, Select } from "antd";
import { Link, useNavigate } from "react-router";

import { type ColumnChoice, type OwnSearch, ResourceTable, type ResourceTableProps, RowButton } from "@/crud";
import { TimeLeft } from "@/features/projects/TimeLeft";
import type { Question } from "@/generated/types";
import { t } from "@/locales";

import { ANSWER, ASK, PATH, viewOf } from "./addresses";
import { RemoveButton } from "./RemoveButton";
import { Standing } from "./Standing";

const STANDINGS = [
  { value: "awaited", label: t("待答疑") },
  { value: "answered", label: t("已答疑") },
  { value: "expired", label: t("已超时失效") },
];
const BY_STANDING: OwnSearch = {
  wire: "standing",
  label: t("状态"),
  input: (props) => <Select {...props} allowClear placeholder={t("全部")} options={STANDINGS} />,
};

const TITLE: ColumnChoice<Question> = {
  wire: "questionTitle",
  className: "question-title",
  render: (row) => <Link to={viewOf(row)}>{row.questionTitle}</Link>,
};
const PROGRESS: ColumnChoice<Question>[] = [
  { wire: "standing", render: (row) => <Standing question={row} /> },
  {
    wire: "validityTime",
    render: (row) => (
      <div className="nowrap">
        {row.validityTime}
        <div className="muted">{row.standing === "awaited" && <TimeLeft until={row.validityTime} />}</div>
      </div>
    ),
  },
];

type Props = Pick<ResourceTableProps<Question>, "filters" | "empty" | "toolbar"> & { isOfProject?: boolean };

/** One direction's questions across projects, or one project's in both directions. */
export function QuestionTable({ isOfProject, ...table }: Props) {
  const where = isOfProject ? "type" : "businessId";
  return (
    <ResourceTable<Question>
      {...table}
      path={PATH}
      exportable
      search={isOfProject ? [] : ["questionTitle", BY_STANDING, "questionType", "businessId", "supplierId"]}
      url={isOfProject ? false : ""}
      columns={[TITLE, "questionType", where, "supplierId", ...PROGRESS]}
      rowButtons={(row) => (
        <>
          {row.actions.includes("answer") && <RowButton to={`${ANSWER}?id=${row.id}`}>{t("答疑")}</RowButton>}
          <RowButton to={viewOf(row)}>{t("查看")}</RowButton>
          {row.actions.includes("edit") && <RowButton to={`${ASK}?id=${row.id}`}>{t("编辑")}</RowButton>}
          <RemoveButton question={row} as={RowButton} />
        </>
      )}
    />
  );
}

export function AskButton({ projectId }: { projectId?: number }) {
  const navigate = useNavigate();
  const to = projectId ? `${ASK}?projectId=${projectId}` : ASK;
  return (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => navigate(to)}>
      {t("提出质疑")}
    </Button>
  );
}
