import { Alert, Empty } from "antd";
import { useMemo, useState } from "react";

import { FileList, Loaded } from "@/components";
import { NO_INVOICE } from "@/features/projects/keys";
import { ProjectFrame, Section } from "@/features/projects/ProjectFrame";
import type { DictionaryValue, OwnQuote, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { PricedLines } from "./PricedLines";
import { QuoteEditor } from "./QuoteEditor";
import { Totals } from "./Totals";

export default function QuotePage() {
  return <ProjectFrame tab="quote">{(project) => <OwnQuotes project={project} />}</ProjectFrame>;
}

function OwnQuotes({ project }: { project: Project }) {
  const [isDirty, setDirty] = useState(false);
  const isOpen = project.actions.includes("quote");
  return (
    <>
      {!isOpen && <Quoted project={project} />}
      {!isOpen && isDirty && (
        <Alert className="section notice" type="error" showIcon message={t("报价已截止，以下修改没有提交")} />
      )}
      {(isOpen || isDirty) && <Quoting project={project} isDirty={isDirty} setDirty={setDirty} />}
    </>
  );
}

function Quoting({
  project,
  ...editing
}: {
  project: Project;
  isDirty: boolean;
  setDirty: (isDirty: boolean) => void;
}) {
  const quote = useApiQuery("productSupplierQuoted/detail", { projectId: project.id }, { snapshot: true });
  const dictionary = useApiQuery("blade-system/dict-biz/dictionary", { code: "invoice_rate" }, { snapshot: true });
  const rates = useMemo(
    () => quote.data && dictionary.data && ratesFor(project, quote.data, dictionary.data),
    [project, quote.data, dictionary.data],
  );
  return (
    <Loaded query={quote} inline>
      {(first) => (
        <Loaded query={dictionary} inline>
          {() => rates && <QuoteEditor project={project} first={first} rates={rates} {...editing} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function ratesFor(project: Project, quote: OwnQuote, dictionary: DictionaryValue[]): string[] {
  if (project.invoiceType === NO_INVOICE) return ["0"];
  if (project.projectInvoiceRateList.length > 0) return project.projectInvoiceRateList.map((each) => each.invoiceRate);
  const quoted = quote.productSupplierQuotedList.map((line) => line.invoiceRate);
  return [...new Set([...dictionary.map((value) => value.dictKey), ...quoted])];
}

function Quoted({ project }: { project: Project }) {
  const hasTax = project.invoiceType !== NO_INVOICE;
  return (
    <Loaded query={useApiQuery("productSupplierQuoted/detail", { projectId: project.id })} inline>
      {(quote) =>
        quote.quoteTime ? (
          <>
            <p className="muted">{t("以下是 {time} 提交的有效报价", { time: quote.quoteTime })}</p>
            <PricedLines lines={quote.productSupplierQuotedList} hasTax={hasTax} />
            <div className="section action-bar-summary">
              <Totals sums={quote} hasTax={hasTax} />
            </div>
            {quote.enclosure.length > 0 && (
              <Section title={t("投标文件")}>
                <FileList files={quote.enclosure} />
              </Section>
            )}
          </>
        ) : (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("贵公司没有提交报价")} />
        )
      }
    </Loaded>
  );
}
