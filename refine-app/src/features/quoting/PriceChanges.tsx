import type { Column } from "@/crud";
import { Material } from "@/features/projects/Material";
import { Section } from "@/features/projects/ProjectFrame";
import type { ChangedPrice, Comparison } from "@/generated/types";
import { t } from "@/locales";

import { namesOf } from "./ComparisonGrid";
import { PriceChange } from "./history";
import { PlainTable } from "./PlainTable";

export const changesIn = (comparison: Comparison): ChangedPrice[] =>
  comparison.quotedList.flatMap((line) =>
    line.quotes.flatMap(({ supplierId, change }) =>
      change ? [{ ...line, supplierId, supplierName: namesOf(comparison, [supplierId]), change }] : [],
    ),
  );

/** Every price that the buyer has changed, if there is one. */
export function PriceChanges({ changes, hasTax }: { changes: ChangedPrice[]; hasTax: boolean }) {
  if (changes.length === 0) return null;
  const columns: Column<ChangedPrice>[] = [
    { key: "material", title: t("物料"), render: (row) => <Material line={row} /> },
    { key: "supplierName", title: t("供应商") },
    { key: "change", title: t("采购方改价"), render: ({ change }) => <PriceChange change={change} hasTax={hasTax} /> },
  ];
  return (
    <Section title={t("改价记录")}>
      <PlainTable rows={changes} columns={columns} rowKey={({ change }) => change.id} />
    </Section>
  );
}
