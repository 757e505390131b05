import type { ReviewSubject } from "@/features/workflow/subjects";
import { t } from "@/locales";

import { contractPage } from "./addresses";
import { Reviewed } from "./Reviewed";

export const subject: ReviewSubject = {
  category: "flow_6",
  tabs: (id) => [
    { key: "contract", label: t("合同信息"), children: <Reviewed id={id} part="contract" /> },
    { key: "terms", label: t("条款与明细"), children: <Reviewed id={id} part="terms" /> },
    { key: "project", label: t("项目信息"), children: <Reviewed id={id} part="project" /> },
  ],
  page: contractPage.alone,
};
