import { RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { pageOf } from "./addresses";
import { NewProjectButton } from "./NewProjectButton";
import { ProjectLists } from "./ProjectTable";
import { ReopenButton } from "./ReopenButton";
import { SecondRoundButtons } from "./SecondRoundButtons";
import { hasSecondRound, isQuoting } from "./standing";

export default function UnderWayPage() {
  const { can } = useSession();
  const comparisonOf = (row: Project) => (hasSecondRound(row) ? pageOf.secondComparison : pageOf.comparison)(row.id);
  const rowButtons = (row: Project) => (
    <>
      {row.actions.includes("compare") && !isQuoting(row)
        ? can("underwayP_offerComparison") && <RowButton to={comparisonOf(row)}>{t("报价对比")}</RowButton>
        : can("underwayP_enterprise") && <RowButton to={pageOf.bidders(row.id)}>{t("报价企业")}</RowButton>}
      {!hasSecondRound(row) && <SecondRoundButtons project={row} as={RowButton} />}
      {row.stage === "failed" && <ReopenButton project={row} as={RowButton} />}
    </>
  );
  const list = (key: string, label: string, filters: Record<string, boolean | number>, empty: string) => ({
    key,
    label,
    filters,
    empty,
    rowButtons,
  });
  const ongoing = list("ongoing", t("进行中"), { publishStatus: true, endStatus: false }, t("没有进行中的项目"));
  const over = [
    list("ended", t("已结束"), { endStatus: 3 }, t("没有已结束的项目")),
    list("failed", t("已流标"), { endStatus: 2 }, t("没有流标的项目")),
  ];
  return (
    <ProjectLists
      title={t("项目列表")}
      extra={<NewProjectButton />}
      lists={can("endP_view") ? [ongoing, ...over] : [ongoing]}
    />
  );
}
