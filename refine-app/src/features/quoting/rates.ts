import { NO_INVOICE } from "@/features/projects/keys";
import type { DictionaryValue, Figures, Project } from "@/generated/types";
import { useApiQuery } from "@/providers";

export const useRateDictionary = () =>
  useApiQuery("blade-system/dict-biz/dictionary", { code: "invoice_rate" }, { snapshot: true });

/** The rates to choose from. Where the project allows any, one that was quoted stays though it has been retired. */
export function ratesFor(project: Project, quoted: readonly Figures[], dictionary: DictionaryValue[]): string[] {
  if (project.invoiceType === NO_INVOICE) return ["0"];
  if (project.projectInvoiceRateList.length > 0) return project.projectInvoiceRateList.map((each) => each.invoiceRate);
  return [...new Set([...dictionary.map((value) => value.dictKey), ...quoted.map((line) => line.invoiceRate)])];
}
