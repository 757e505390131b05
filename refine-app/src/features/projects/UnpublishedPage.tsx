import { useConfirm } from "@/components";
import { RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

import { pageOf } from "./addresses";
import { NewProjectButton } from "./NewProjectButton";
import { ProjectLists } from "./ProjectTable";

export default function UnpublishedPage() {
  const confirm = useConfirm();
  const remove = useApiMutation("project/remove");
  const askToRemove = async ({ id, name }: Project) =>
    (await confirm(t("确定将选择数据删除?"), { content: name, danger: true })) &&
    remove.mutate({ query: { ids: [id] } });
  const rowButtons = (row: Project) => (
    <>
      {row.actions.includes("edit") && row.stage !== "publish_rejected" && (
        <RowButton to={pageOf.edit(row.id)}>{t("编辑")}</RowButton>
      )}
      {row.actions.includes("delete") && (
        <RowButton danger onClick={() => askToRemove(row)}>
          {t("删除")}
        </RowButton>
      )}
    </>
  );
  const label = t("未发布项目");
  return (
    <ProjectLists
      title={label}
      extra={<NewProjectButton />}
      lists={[{ key: "drafts", label, filters: { publishStatus: false }, empty: t("没有未发布的项目"), rowButtons }]}
    />
  );
}
