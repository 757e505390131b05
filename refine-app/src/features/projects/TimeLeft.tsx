import { useEffect } from "react";

import { t } from "@/locales";
import { refresh, secondsBetween, timeLeft, useNow } from "@/providers";

const SOON = 6 * 3600;
// Our idea of the server's clock is good to about a second.
const ASK_AFTER = [1, 4, 12];

const remaining = (left: string | null) => (left ? t("剩余 {left}", { left }) : t("已到期"));

type Props = { until: string; words?: typeof remaining };

/** Counts down, and has the page ask again once the time has come. */
export function TimeLeft({ until, words = remaining }: Props) {
  const now = useNow();
  const late = secondsBetween(until, now);
  const round = ASK_AFTER.filter((seconds) => late >= seconds).length;
  useEffect(() => {
    if (round > 0) void refresh();
  }, [round]);
  return <span className={-late < SOON ? "time-left time-left-soon" : "time-left"}>{words(timeLeft(until, now))}</span>;
}
