/** What a project's fields add up to, for a buyer and a supplier alike. */

import type { Project } from "@/generated/types";

/** For a supplier, only if it was asked to quote again. */
export const hasSecondRound = (project: Project) => project.secondQuotedStatus === 1;

export const isQuoting = (project: Project) => project.projectUnderWayStatus === 1;

/** Every winner has backed out, and no other bidder is left. */
export const isUnaccepted = (project: Project) => project.projectUnderWayStatus === 7;

export const deadlineOf = (project: Project) =>
  (hasSecondRound(project) && project.secondEndTime) || project.expirationTime;

/** Every bidder has been blacklisted since it quoted. */
export const hasNoContender = (project: Project) => project.stage === "opened" && project.contenderCount === 0;
