import { RowButton } from "@/crud";
import { pageOf } from "@/features/projects/addresses";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { noticePage } from "./addresses";

/** In a list of projects. The page for a new notice leads on to the project's notice if it has one. */
export function ProjectPaperButtons({ project: { id, actions, stage } }: { project: Project }) {
  const { can } = useSession();
  return (
    <>
      {actions.includes("change") && <RowButton to={pageOf.changes(id)}>{t("变更")}</RowButton>}
      {actions.includes("clarify") && <RowButton to={pageOf.clarifications(id)}>{t("澄清")}</RowButton>}
      {stage === "ended" && can("bidNotice_add") && <RowButton to={noticePage.add(id)}>{t("中标公告")}</RowButton>}
    </>
  );
}
