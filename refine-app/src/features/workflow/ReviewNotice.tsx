import { Alert, Button } from "antd";
import { useNavigate } from "react-router";

import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";

import { handlePage } from "./addresses";
import { type Subject, useSubmissions } from "./useSubmissions";

/** On a subject's own pages: who has it now, or why it came back. Nothing once it has passed. */
export function ReviewNotice(subject: Subject) {
  const navigate = useNavigate();
  const review = useSubmissions(subject).reviews?.[0];
  const text = review && lastWordOn(review);
  if (!review || !text) return null;
  const { ownTaskId } = review;
  const handle = ownTaskId && (
    <Button size="small" type="primary" onClick={() => navigate(handlePage(review, ownTaskId))}>
      {t("去审批")}
    </Button>
  );
  return (
    <Alert
      showIcon
      type={review.verifyStatus === "reviewing" ? "info" : "warning"}
      message={<span className="multiline">{text}</span>}
      action={handle}
    />
  );
}

export function lastWordOn({ history, stepNames, stepsAgreed }: ReviewProgress): string | undefined {
  const { kind, historyActivityName: step, assigneeName: who, opinion: reason } = history.at(-1)!;
  switch (kind) {
    case "waiting": {
      const place = { step, who, number: stepsAgreed + 1, count: stepNames.length };
      return who
        ? t("审批到第 {number} / {count} 步“{step}”，等待{who}", place)
        : t("审批到第 {number} / {count} 步“{step}”，但无人可办，请联系管理员指派", place);
    }
    case "rejected":
      return t("{who}在“{step}”驳回：{reason}", { who, step, reason });
    case "cancelled":
      return t("{who}撤销了审批：{reason}", { who, reason });
    case "returned":
      return t("审批已通过，但不能生效：{reason}", { reason });
    default:
      return undefined;
  }
}
