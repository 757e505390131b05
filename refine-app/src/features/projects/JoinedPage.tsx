import { RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";
import { ProjectLists } from "./ProjectTable";

function rowButtons({ id, actions, responseStatus, outcome }: Project) {
  return (
    <>
      {responseStatus === "ACCEPT" && (
        <RowButton to={pageOf.quote(id)}>{actions.includes("quote") ? t("修改报价") : t("报价详情")}</RowButton>
      )}
      {outcome && outcome !== "pending" && <RowButton to={pageOf.result(id)}>{t("中标结果")}</RowButton>}
    </>
  );
}

export default function JoinedPage() {
  const list = (key: string, label: string, endStatus: false | 3) => ({
    key,
    label,
    filters: { ownPart: "joined", endStatus },
    empty: t("还没有项目，可到询价大厅报名"),
    rowButtons,
  });
  return (
    <ProjectLists title={t("我参与的")} lists={[list("ongoing", t("进行中"), false), list("ended", t("已结束"), 3)]} />
  );
}
