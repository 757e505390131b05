import { StatusTag } from "@/features/projects/StatusTag";
import type { ProjectChange } from "@/generated/types";

export const CHANGE_SAVED = 1;
export const CHANGE_PUBLISHED = 5;

const LOOKS: Record<number, string> = { 2: "reviewing", 4: "rejected", 5: "passed" };

export function ChangeTag({ of: { status, statusName } }: { of: ProjectChange }) {
  return status ? <StatusTag value={LOOKS[status]} name={statusName} /> : null;
}
