import type { Column } from "@/crud";
import { StatusTag } from "@/features/projects/StatusTag";
import type { AwardLine, ChangedPrice } from "@/generated/types";
import { t } from "@/locales";

export const supplierColumn = <T,>(): Column<T> => ({ key: "supplierName", title: t("供应商") });

/** Gives each award the buyer's change that made its price. One that was backed out of may predate the change. */
export function withChanges<T extends AwardLine & { supplierId?: number }>(awards: T[], changes: ChangedPrice[]) {
  return awards.map((award) => ({
    ...award,
    change: changes.find(
      ({ productId, supplierId, change: { changed } }) =>
        productId === award.productId &&
        supplierId === (award.supplierId ?? supplierId) &&
        changed.quoted === award.quoted &&
        changed.invoiceQuoted === award.invoiceQuoted,
    )?.change,
  }));
}

export const statusColumn = <T extends AwardLine>(): Column<T> => ({
  key: "status",
  title: t("状态"),
  render: (line) => <StatusTag value={line.status} name={line.statusName} />,
});
