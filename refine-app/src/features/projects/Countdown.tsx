import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { secondsBetween, useNow } from "@/providers";

import { deadlineOf, hasSecondRound, isQuoting } from "./standing";
import { TimeLeft } from "./TimeLeft";

// Long enough for `TimeLeft` to have had the page ask again.
const LINGERS = 6;

const toRespond = (left: string | null) => (left ? t("请在 {left}内响应", { left }) : t("已到期"));
const toStart = (left: string | null) => (left ? t("{left}后开始", { left }) : t("已开始"));

/** While quotes are sealed, the time to whatever comes next: the response limit, the second round, or the deadline. */
export function Countdown({ project }: { project: Project }) {
  if (!isQuoting(project)) return null;
  const { responseDue, secondStartTime } = project;
  if (hasSecondRound(project) && secondStartTime) return <SecondRound project={project} start={secondStartTime} />;
  const mustRespond = project.surplusResponseTime && responseDue && responseDue < project.expirationTime;
  return mustRespond ? <TimeLeft until={responseDue} words={toRespond} /> : <TimeLeft until={project.expirationTime} />;
}

function SecondRound({ project, start }: { project: Project; start: string }) {
  const isAhead = secondsBetween(start, useNow()) < LINGERS && !project.actions.includes("requote");
  return isAhead ? <TimeLeft until={start} words={toStart} /> : <TimeLeft until={deadlineOf(project)} />;
}
