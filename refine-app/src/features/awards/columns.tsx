import type { Column } from "@/crud";
import { StatusTag } from "@/features/projects/StatusTag";
import type { AwardLine } from "@/generated/types";
import { t } from "@/locales";

export const supplierColumn = <T,>(): Column<T> => ({ key: "supplierName", title: t("供应商") });

export const statusColumn = <T extends AwardLine>(): Column<T> => ({
  key: "status",
  title: t("状态"),
  render: (line) => <StatusTag value={line.status} name={line.statusName} />,
});
