import { t } from "@/locales";

export type Mark = "passed" | "current" | "stopped";

/** Each has a sign, drawn in a circle of radius 10 about the origin, so that colour is never the only cue. */
export const MARKS: Record<Mark, { label: string; sign: string }> = {
  passed: { label: t("已经过"), sign: "M-4.5 0.5l3 3l6-7" },
  current: { label: t("当前环节"), sign: "M0-5v5.5h4.5" },
  stopped: { label: t("在此驳回或终止"), sign: "M-4-4l8 8M4-4l-8 8" },
};
