import type { Subject } from "@/features/workflow/useSubmissions";
import type { Project } from "@/generated/types";

const BEFORE_PUBLICATION = ["draft", "publish_review", "publish_rejected"];
const BEFORE_AWARD = ["opened", "reselecting", "award_review", "award_rejected"];

export const allReviewsOf = ({ id }: Project): Subject => ({ categories: ["flow_4", "flow_5"], businessId: id });

/** The review that stands between the project and its next stage, if one does. */
export function reviewAhead({ id, stage }: Project): Subject | undefined {
  if (BEFORE_PUBLICATION.includes(stage)) return { categories: ["flow_4"], businessId: id };
  return BEFORE_AWARD.includes(stage) ? { categories: ["flow_5"], businessId: id } : undefined;
}

/** Under review, or rejected by one. */
export const isHeldByReview = ({ stage }: Project) => /_(review|rejected)$/.test(stage ?? "");
