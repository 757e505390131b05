import { Card } from "antd";

import { FieldItem, fieldOf } from "@/crud";
import { pageOf } from "@/features/projects/addresses";
import { WithProject } from "@/features/projects/reviewSubject";
import type { Clarification } from "@/generated/types";
import { t } from "@/locales";

import { clarificationPage } from "./addresses";
import { Drafted } from "./Drafted";
import { PaperForm } from "./PaperForm";
import { useIds } from "./useIds";

const path = "projectClarify";

export default function ClarificationEditPage() {
  const { id, projectId } = useIds();
  return (
    <Drafted<Clarification> key={`${projectId}/${id}`} {...{ path, id }} page={clarificationPage.detail}>
      {(meta, record) => (
        <WithProject id={record?.projectId ?? projectId}>
          {(project) => (
            <PaperForm
              {...{ path, record }}
              title={record ? t("编辑澄清") : t("新增澄清")}
              projectId={project.id}
              projectName={project.name}
              initial={record ?? {}}
              list={pageOf.clarifications(project.id)}
              warning={t("发布后立即通知供应商，不能再修改或删除。")}
              outcome={() => t("发布成功，可前往澄清记录查看")}
            >
              <Card>
                {["clarifyName", "clarification", "enclosure"].map((wire) => (
                  <FieldItem key={wire} field={fieldOf(meta, wire)} />
                ))}
              </Card>
            </PaperForm>
          )}
        </WithProject>
      )}
    </Drafted>
  );
}
