import { Select } from "antd";
import { useState } from "react";

import { FileList } from "@/components";
import { NO_INVOICE } from "@/features/projects/keys";
import { ActionBar, ProjectFrame, Section } from "@/features/projects/ProjectFrame";
import type { Comparison, Project } from "@/generated/types";
import { t } from "@/locales";

import { ExportQuotes } from "./ExportQuotes";
import { Opened } from "./Opened";
import { PricedLines } from "./PricedLines";
import { Totals } from "./Totals";

export default function BidsPage() {
  return <ProjectFrame tab="bids">{(project) => <OpenedBids project={project} />}</ProjectFrame>;
}

export function OpenedBids({ project }: { project: Project }) {
  return <Opened project={project}>{(comparison) => <Bids projectId={project.id} comparison={comparison} />}</Opened>;
}

/** One supplier's quote at a time, with its notes and bid files. */
function Bids({ projectId, comparison }: { projectId: number; comparison: Comparison }) {
  const [chosen, setChosen] = useState<number>();
  const suppliers = comparison.quotedSupplierList;
  const supplier = suppliers.find(({ supplierId }) => supplierId === chosen) ?? suppliers[0]!;
  const hasTax = comparison.invoiceType !== NO_INVOICE;
  const lines = comparison.quotedList.flatMap((line) =>
    line.quotes.filter((quote) => quote.supplierId === supplier.supplierId).map((quote) => ({ ...line, ...quote })),
  );
  const facts = { time: supplier.quoteTime, filled: lines.length, count: comparison.quotedList.length };
  return (
    <>
      <div className="toolbar">
        <Select
          aria-label={t("供应商")}
          style={{ width: 280 }}
          showSearch
          optionFilterProp="label"
          value={supplier.supplierId}
          options={suppliers.map((each) => ({ value: each.supplierId, label: each.supplierName }))}
          onChange={setChosen}
        />
        <span className="muted">{t("{time} 提交，报价 {filled} / {count} 项", facts)}</span>
        <ExportQuotes projectId={projectId} round={comparison.quotedType} isRate={comparison.isRate} />
      </div>
      <PricedLines lines={lines} hasTax={hasTax} />
      {supplier.enclosure.length > 0 && (
        <Section title={t("投标文件")}>
          <FileList files={supplier.enclosure} />
        </Section>
      )}
      <ActionBar summary={<Totals sums={supplier} hasTax={hasTax} />} />
    </>
  );
}
