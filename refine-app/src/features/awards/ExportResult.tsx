import { DownloadButton } from "@/components/DownloadButton";
import { t } from "@/locales";

/** A supplier gets its own result, and the buyer the whole. */
export function ExportResult({ projectId }: { projectId: number }) {
  return (
    <DownloadButton path="determineSupplier/exportWinBidResult" query={{ projectId }}>
      {t("导出中标结果")}
    </DownloadButton>
  );
}
