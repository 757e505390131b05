import { Tag } from "antd";

import type { Question } from "@/generated/types";
import { t } from "@/locales";

import { ASKED, UNREAD } from "./addresses";

const COLOURS: Record<string, string> = { awaited: "orange", answered: "green" };

/** Where a question stands, and whether the latest words have been read by those they are for. */
export function Standing({ question }: { question: Question }) {
  const { standing, standingName, type, status, answerStatus } = question;
  const isAnswered = standing === "answered";
  const mark = isAnswered ? answerStatus : status;
  const isForUs = (type === ASKED) === isAnswered;
  return (
    <span className="nowrap">
      {standing && <Tag color={COLOURS[standing]}>{standingName}</Tag>}
      {mark &&
        isForUs &&
        (mark === UNREAD ? <Tag color="red">{t("未读")}</Tag> : <span className="muted">{t("已读")}</span>)}
      {mark && !isForUs && <span className="muted">{mark === UNREAD ? t("对方未读") : t("对方已读")}</span>}
    </span>
  );
}
