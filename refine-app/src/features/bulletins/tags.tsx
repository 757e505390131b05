import { StatusTag } from "@/features/projects/StatusTag";
import type { Clarification, WinnerNotice } from "@/generated/types";
import { t } from "@/locales";
import { now } from "@/providers";

export const PUBLISHED = 2;

export function ClarificationTag({ of: { status, statusName } }: { of: Clarification }) {
  return <StatusTag value={status === PUBLISHED ? "passed" : null} name={statusName} />;
}

export function NoticeTag({ of: { status, statusName, publishTime } }: { of: WinnerNotice }) {
  if (status === PUBLISHED && publishTime > now()) return <StatusTag value="pending" name={t("定时发布")} />;
  return <StatusTag value={status === PUBLISHED ? "passed" : null} name={statusName} />;
}
