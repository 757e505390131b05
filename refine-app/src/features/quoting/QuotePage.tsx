import { Empty } from "antd";
import { useMemo } from "react";

import { FileList, Loaded } from "@/components";
import { NO_INVOICE } from "@/features/projects/keys";
import { ActionBar, ProjectFrame, Section } from "@/features/projects/ProjectFrame";
import type { DictionaryValue, OwnQuote, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { PricedLines } from "./PricedLines";
import { QuoteEditor } from "./QuoteEditor";
import { Totals } from "./Totals";

export default function QuotePage() {
  return (
    <ProjectFrame tab="quote">
      {(project) => (project.actions.includes("quote") ? <Quoting project={project} /> : <Quoted project={project} />)}
    </ProjectFrame>
  );
}

function Quoting({ project }: { project: Project }) {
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
          {() => rates && <QuoteEditor project={project} first={first} rates={rates} />}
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
            {quote.enclosure.length > 0 && (
              <Section title={t("投标文件")}>
                <FileList files={quote.enclosure} />
              </Section>
            )}
            <ActionBar summary={<Totals sums={quote} hasTax={hasTax} />} />
          </>
        ) : (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("贵公司没有提交报价")} />
        )
      }
    </Loaded>
  );
}
