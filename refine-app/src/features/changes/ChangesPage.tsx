import { PlusOutlined } from "@ant-design/icons";
import { Button, Flex } from "antd";
import { useNavigate } from "react-router";

import { Blank } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import { PaperRowButtons } from "@/features/bulletins/PaperButtons";
import { ProjectFrame } from "@/features/projects/ProjectFrame";
import { ProgressButton } from "@/features/workflow/ProgressButton";
import { ReviewNotice } from "@/features/workflow/ReviewNotice";
import type { Project, ProjectChange } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { changePage } from "./addresses";
import { CHANGE_SAVED, ChangeTag } from "./statuses";

const path = "projectChange";

export default function ChangesPage() {
  return <ProjectFrame tab="changes">{(project) => <Changes project={project} />}</ProjectFrame>;
}

function Changes({ project: { id, actions } }: { project: Project }) {
  const navigate = useNavigate();
  const mayChange = actions.includes("change");
  const unfinished = useApiQuery("projectChange/page", { projectId: id, isOpen: true }, { enabled: mayChange }).data;
  const open = unfinished?.records[0];
  const altered = ({ differences }: ProjectChange) => differences.map((each) => each.label).join(t("、")) || <Blank />;
  return (
    <Flex vertical gap={16}>
      {open && <ReviewNotice categories={["flow_2"]} businessId={open.id} />}
      <div>
        <ResourceTable<ProjectChange>
          path={path}
          filters={{ projectId: id }}
          url={false}
          columns={[
            "changeTitle",
            { wire: "differences", render: altered },
            { wire: "status", render: (row) => <ChangeTag of={row} /> },
            "createUser",
            "createTime",
            "publishTime",
          ]}
          empty={t("还没有变更")}
          toolbar={
            mayChange &&
            unfinished?.total === 0 && (
              <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => navigate(changePage.add(id))}>
                {t("新增变更")}
              </Button>
            )
          }
          rowButtons={(row) => (
            <>
              <PaperRowButtons {...{ path, row }} page={changePage.detail(row)} editPage={changePage.edit(row)} />
              {row.status > CHANGE_SAVED && (
                <ProgressButton categories={["flow_2"]} businessId={row.id} as={RowButton} />
              )}
            </>
          )}
        />
      </div>
    </Flex>
  );
}
