import { RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { pageOf } from "./addresses";
import { NewProjectButton } from "./NewProjectButton";
import { ProjectLists } from "./ProjectTable";

export default function UnderWayPage() {
  const { can } = useSession();
  const rowButtons = (row: Project) =>
    row.actions.includes("compare")
      ? can("underwayP_offerComparison") && <RowButton to={pageOf.comparison(row.id)}>{t("报价对比")}</RowButton>
      : can("underwayP_enterprise") && <RowButton to={pageOf.bidders(row.id)}>{t("报价企业")}</RowButton>;
  const ongoing = {
    key: "ongoing",
    label: t("进行中"),
    filters: { publishStatus: true, endStatus: false },
    empty: t("没有进行中的项目"),
    rowButtons,
  };
  const ended = {
    key: "ended",
    label: t("已结束"),
    filters: { endStatus: 3 },
    empty: t("没有已结束的项目"),
    rowButtons,
  };
  return (
    <ProjectLists
      title={t("项目列表")}
      extra={<NewProjectButton />}
      lists={can("endP_view") ? [ongoing, ended] : [ongoing]}
    />
  );
}
