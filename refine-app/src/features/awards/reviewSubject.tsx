import { pageOf } from "@/features/projects/addresses";
import { infoTab, WithProject } from "@/features/projects/reviewSubject";
import { hasSecondRound } from "@/features/projects/standing";
import { OpenedBids } from "@/features/quoting/BidsPage";
import { OpenedComparison } from "@/features/quoting/ComparisonPage";
import type { Round } from "@/features/quoting/rounds";
import type { ReviewSubject, ReviewTab } from "@/features/workflow/subjects";
import { t } from "@/locales";
import { api } from "@/providers";

import { Determination } from "./DeterminationPage";

const roundTabs = (id: number, round: Round): ReviewTab[] => [
  {
    key: `bids${round}`,
    label: round === 1 ? t("报价详情") : t("二次报价详情"),
    keys: ["underwayP_quotedPriceDetail"],
    children: <WithProject id={id}>{(project) => <OpenedBids project={project} round={round} />}</WithProject>,
  },
  {
    key: `grid${round}`,
    label: round === 1 ? t("报价对比") : t("二次报价对比"),
    keys: ["underwayP_offerComparison"],
    children: <WithProject id={id}>{(project) => <OpenedComparison project={project} round={round} />}</WithProject>,
  },
];

export const subject: ReviewSubject = {
  category: "flow_5",
  page: pageOf.determination,
  tabs: (id) => [
    {
      key: "awards",
      label: t("定标信息"),
      keys: ["final_view"],
      children: <WithProject id={id}>{(project) => <Determination project={project} />}</WithProject>,
    },
    infoTab(id),
    ...roundTabs(id, 1),
  ],
  moreTabs: async (id) => (hasSecondRound(await api.get("project/detail", { id })) ? roundTabs(id, 2) : []),
};
