import type { User } from "@/generated/types";
import { t } from "@/locales";

const MOST_NAMED = 8;

export function namesOf(users: readonly User[]): string {
  const names = users
    .slice(0, MOST_NAMED)
    .map((user) => user.realName ?? user.account)
    .join(t("、"));
  return users.length > MOST_NAMED ? t("{names} 等 {count} 人", { names, count: users.length }) : names;
}
