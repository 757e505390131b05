import { PlusOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useNavigate } from "react-router";

import { ResourceTable } from "@/crud";
import { ProjectFrame } from "@/features/projects/ProjectFrame";
import type { Clarification } from "@/generated/types";
import { t } from "@/locales";

import { clarificationPage } from "./addresses";
import { PaperRowButtons } from "./PaperButtons";
import { ClarificationTag } from "./tags";

const path = "projectClarify";

export default function ClarificationsPage() {
  const navigate = useNavigate();
  return (
    <ProjectFrame tab="clarifications">
      {({ id, actions }) => (
        <ResourceTable<Clarification>
          path={path}
          filters={{ projectId: id }}
          url={false}
          columns={[
            "clarifyName",
            { wire: "status", render: (row) => <ClarificationTag of={row} /> },
            "createUser",
            "createTime",
            "publishTime",
          ]}
          empty={t("还没有澄清")}
          toolbar={
            actions.includes("clarify") && (
              <Button
                type="primary"
                icon={<PlusOutlined aria-hidden />}
                onClick={() => navigate(clarificationPage.add(id))}
              >
                {t("新增澄清")}
              </Button>
            )
          }
          rowButtons={(row) => (
            <PaperRowButtons
              {...{ path, row }}
              page={clarificationPage.detail(row)}
              editPage={clarificationPage.edit(row)}
            />
          )}
        />
      )}
    </ProjectFrame>
  );
}
