import { DownloadButton } from "@/components/DownloadButton";
import { t } from "@/locales";

type Props = {
  projectId: number;
  round: number;
  /** The comparison's own `isRate`, so that the sheet ranks as the screen does. */
  isRate: number;
};

const queryOf = ({ projectId, round, isRate }: Props) => ({ projectId, isRate, isSecond: round });

export function ExportComparison(props: Props) {
  return (
    <DownloadButton
      path="productSupplierQuoted/exportQuotedPriceComparison"
      query={queryOf(props)}
      className="toolbar-end"
    >
      {t("导出比价表")}
    </DownloadButton>
  );
}

export function ExportQuotes(props: Props) {
  return (
    <DownloadButton path="productSupplierQuoted/exportQuotedPriceDetail" query={queryOf(props)} className="toolbar-end">
      {t("导出全部报价")}
    </DownloadButton>
  );
}
