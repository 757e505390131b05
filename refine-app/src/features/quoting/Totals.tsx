import { Money } from "@/components";
import type { Calculation } from "@/generated/types";
import { t } from "@/locales";

type Props = { sums: Omit<Calculation, "lines"> | undefined; hasTax: boolean };

export function Totals({ sums, hasTax }: Props) {
  return (
    <>
      {hasTax && (
        <>
          <span>
            <span className="muted">{t("不含税合计")}</span> <Money value={sums?.totalQuoted} />
          </span>
          <span className="wide-only">
            <span className="muted">{t("税额")}</span> <Money value={sums?.taxAmount} />
          </span>
        </>
      )}
      <span>
        <span className="muted">{hasTax ? t("含税合计") : t("合计")}</span>{" "}
        <Money value={sums?.invoiceTotalQuoted} strong />
      </span>
    </>
  );
}
