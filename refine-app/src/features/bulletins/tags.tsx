import { StatusTag } from "@/features/projects/StatusTag";
import type { Clarification, WinnerNotice } from "@/generated/types";
import { t } from "@/locales";

export const PUBLISHED = 2;

export function ClarificationTag({ of: { status, statusName } }: { of: Clarification }) {
  return <StatusTag value={status === PUBLISHED ? "passed" : null} name={statusName} />;
}

export function NoticeTag({ of: { status, statusName, isScheduled } }: { of: WinnerNotice }) {
  if (isScheduled) return <StatusTag value="pending" name={t("定时发布")} />;
  return <StatusTag value={status === PUBLISHED ? "passed" : null} name={statusName} />;
}
