import { Collapse } from "antd";

import { History } from "@/crud";
import { Bulletins } from "@/features/bulletins/Bulletins";
import { t } from "@/locales";

import { Events } from "./Events";
import { ProjectFrame, Section } from "./ProjectFrame";
import { ProjectInfo } from "./ProjectInfo";
import { useViewer } from "./useViewer";

export default function DetailPage() {
  const { isSupplier } = useViewer();
  return (
    <ProjectFrame tab="detail">
      {(project) => (
        <>
          <Bulletins project={project} />
          <ProjectInfo project={project} />
          {!isSupplier && (
            <Section title={t("项目动态")}>
              <Events projectId={project.id} />
              <Collapse
                ghost
                size="small"
                items={[{ key: "history", label: t("变更记录"), children: <History path="project" id={project.id} /> }]}
              />
            </Section>
          )}
        </>
      )}
    </ProjectFrame>
  );
}
