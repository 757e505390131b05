import { BlacklistNotice } from "@/features/suppliers/BlacklistNotice";
import { t } from "@/locales";

import { ProjectLists } from "./ProjectTable";
import { supplierButtons } from "./supplierButtons";

export default function HallPage() {
  const label = t("询价大厅");
  return (
    <ProjectLists
      title={label}
      notice={<BlacklistNotice />}
      lists={[
        {
          key: "hall",
          label,
          filters: { isQuoting: true },
          rowButtons: supplierButtons,
          empty: t("暂时没有可参与的询价"),
        },
      ]}
    />
  );
}
