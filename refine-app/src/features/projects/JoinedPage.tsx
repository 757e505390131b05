import { t } from "@/locales";

import { ProjectLists } from "./ProjectTable";
import { supplierButtons } from "./supplierButtons";

export default function JoinedPage() {
  const list = (key: string, label: string, endStatus: false | 3) => ({
    key,
    label,
    filters: { ownPart: "joined", endStatus },
    empty: t("还没有项目，可到询价大厅报名"),
    rowButtons: supplierButtons,
  });
  return (
    <ProjectLists title={t("我参与的")} lists={[list("ongoing", t("进行中"), false), list("ended", t("已结束"), 3)]} />
  );
}
