import type { ComponentType } from "react";

import { pageOf } from "@/features/projects/addresses";
import { infoTab, WithProject } from "@/features/projects/reviewSubject";
import { OpenedBids } from "@/features/quoting/BidsPage";
import { OpenedComparison } from "@/features/quoting/ComparisonPage";
import type { ReviewSubject } from "@/features/workflow/subjects";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { Determination } from "./DeterminationPage";

export const subject: ReviewSubject = {
  category: "flow_5",
  page: pageOf.determination,
  tabs(id) {
    const showing = (Part: ComponentType<{ project: Project }>) => (
      <WithProject id={id}>{(project) => <Part project={project} />}</WithProject>
    );
    return [
      { key: "awards", label: t("定标信息"), keys: ["final_view"], children: showing(Determination) },
      infoTab(id),
      { key: "bids", label: t("报价详情"), keys: ["underwayP_quotedPriceDetail"], children: showing(OpenedBids) },
      { key: "grid", label: t("报价对比"), keys: ["underwayP_offerComparison"], children: showing(OpenedComparison) },
    ];
  },
};
