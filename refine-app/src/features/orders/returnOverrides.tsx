import type { PageOverrides } from "@/crud";
import type { Return } from "@/generated/types";
import { t } from "@/locales";

export const overrides: PageOverrides<Return> = { title: t("退回审核") };
