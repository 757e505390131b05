import type { ReviewSubject } from "@/features/workflow/subjects";
import { t } from "@/locales";

import { changePage } from "./addresses";
import { ReviewedChange } from "./ChangeInfo";

export const subject: ReviewSubject = {
  category: "flow_2",
  tabs: (id) => [{ key: "change", label: t("项目变更"), children: <ReviewedChange id={id} /> }],
  page: changePage.alone,
};
