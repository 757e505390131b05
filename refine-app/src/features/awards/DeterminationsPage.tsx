import { RowButton } from "@/crud";
import { pageOf } from "@/features/projects/addresses";
import { ProjectLists } from "@/features/projects/ProjectTable";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

export default function DeterminationsPage() {
  const rowButtons = (row: Project) => <RowButton to={pageOf.determination(row.id)}>{t("定标结果")}</RowButton>;
  return (
    <ProjectLists
      title={t("确定供应商")}
      lists={[
        {
          key: "open",
          label: t("待定标"),
          filters: { stage: "opened,reselecting,award_rejected" },
          empty: t("没有待定标的项目"),
        },
        { key: "done", label: t("已定标"), filters: { stage: "award_review,awaiting_acceptance,ended" }, rowButtons },
      ]}
    />
  );
}
