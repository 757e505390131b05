import { Card } from "antd";
import { Link } from "react-router";

import { Page } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import type { DoneTask } from "@/generated/types";
import { t } from "@/locales";

import { detailPage } from "./addresses";
import { StandingTag } from "./StandingTag";

export default function DonePage() {
  return (
    <Page title={t("已办审批")}>
      <Card>
        <ResourceTable<DoneTask>
          path="blade-flow/work/done"
          overrides={{
            verifyName: { render: (row) => <Link to={detailPage(row)}>{row.verifyName}</Link> },
            verdict: { render: (row) => <span className={`verdict-${row.verdict}`}>{row.verdictName}</span> },
            verifyStatus: { render: (row) => <StandingTag of={row} /> },
          }}
          rowButtons={(row) => <RowButton to={detailPage(row)}>{t("详情")}</RowButton>}
          exportable
          empty={t("你还没有审批过任何事项")}
        />
      </Card>
    </Page>
  );
}
