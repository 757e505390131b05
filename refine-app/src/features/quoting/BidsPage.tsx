import { Tabs } from "antd";
import { useState } from "react";

import { FileList } from "@/components";
import type { Column } from "@/crud";
import { NO_INVOICE } from "@/features/projects/keys";
import { ActionBar, Section } from "@/features/projects/ProjectFrame";
import type { ComparedLine, ComparedQuote, ComparedSupplier, Comparison } from "@/generated/types";
import { t } from "@/locales";

import { Company } from "./Company";
import { ExportQuotes } from "./ExportQuotes";
import { Opened } from "./Opened";
import { movementColumn, PricedLines } from "./PricedLines";
import { Repricing } from "./Repricing";
import { latestRound, RoundPage, type RoundProps } from "./rounds";
import { Totals } from "./Totals";

type Offer = ComparedLine & ComparedQuote;

export default function BidsPage() {
  return <RoundPage tabs={["bids", "secondBids"]} part={OpenedBids} />;
}

export function OpenedBids(props: RoundProps) {
  return <Opened {...props}>{(comparison) => <Bids {...props} comparison={comparison} />}</Opened>;
}

function whenSent({ quoteTime, secondQuoteTime }: ComparedSupplier, round: number, filled: number, count: number) {
  const time = round === 1 ? quoteTime : secondQuoteTime;
  return time ? t("{time} 提交，报价 {filled} / {count} 项", { time, filled, count }) : t("没有二次报价，沿用首次报价");
}

/** One supplier's quote at a time, with its notes, photos and bid files. */
function Bids({ project, round, comparison }: RoundProps & { comparison: Comparison }) {
  const [chosen, setChosen] = useState<string>();
  const suppliers = comparison.quotedSupplierList;
  const supplier = suppliers.find(({ supplierId }) => String(supplierId) === chosen) ?? suppliers[0]!;
  const hasTax = comparison.invoiceType !== NO_INVOICE;
  const lines = comparison.quotedList.flatMap((line) =>
    line.quotes.filter((quote) => quote.supplierId === supplier.supplierId).map((quote) => ({ ...line, ...quote })),
  );
  const files = round === 1 ? supplier.enclosure : supplier.secondEnclosure;
  const buttons: Column<Offer> = {
    key: "buttons",
    title: t("操作"),
    render: (offer) => !offer.isFailed && <Repricing project={project} offer={offer} />,
  };
  const after = [
    ...(round === 2 ? [movementColumn<Offer>(hasTax, comparison.isRate === 1)] : []),
    // A change applies to the price that would be awarded, which is the latest round's.
    ...(project.actions.includes("changePrice") && round === latestRound(project) ? [buttons] : []),
  ];
  return (
    <>
      <Tabs
        type="card"
        size="small"
        activeKey={String(supplier.supplierId)}
        items={suppliers.map((each) => ({ key: String(each.supplierId), label: each.supplierName }))}
        onChange={setChosen}
      />
      <Company supplierId={supplier.supplierId} />
      <div className="toolbar">
        <span className="muted">{whenSent(supplier, round, lines.length, comparison.quotedList.length)}</span>
        <ExportQuotes projectId={project.id} round={comparison.quotedType} isRate={comparison.isRate} />
      </div>
      <PricedLines key={supplier.supplierId} lines={lines} hasTax={hasTax} after={after} />
      {files.length > 0 && (
        <Section title={t("投标文件")}>
          <FileList files={files} />
        </Section>
      )}
      <ActionBar summary={<Totals sums={supplier} hasTax={hasTax} />} />
    </>
  );
}
