import { Card } from "antd";
import { Link } from "react-router";

import { Page } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import type { TodoTask } from "@/generated/types";
import { t } from "@/locales";

import { handlePage } from "./addresses";

export default function TodoPage() {
  return (
    <Page title={t("待办审批")}>
      <Card>
        <ResourceTable<TodoTask>
          path="blade-flow/work/todo"
          overrides={{ verifyName: { render: (row) => <Link to={handlePage(row, row.id)}>{row.verifyName}</Link> } }}
          rowButtons={(row) => <RowButton to={handlePage(row, row.id)}>{t("处理")}</RowButton>}
          empty={t("没有等你审批的事项")}
        />
      </Card>
    </Page>
  );
}
