/** What a price was before: in the first round, and before the buyer changed it. */

import "./comparison.css";

import Big from "big.js";

import { groupDigits, Money, toPercent } from "@/components";
import type { Change, ComparedQuote, Figures } from "@/generated/types";
import { t } from "@/locales";

type Quote = Pick<
  ComparedQuote,
  "quoted" | "invoiceQuoted" | "isRequoted" | "firstQuoted" | "firstInvoiceQuoted" | "change"
>;

/** How the supplier's own second price compares with its first. */
export function Movement({ quote, withTax }: { quote: Quote; withTax: boolean }) {
  if (!quote.isRequoted) return <span className="movement">{t("沿用首次")}</span>;
  const first = withTax ? quote.firstInvoiceQuoted : quote.firstQuoted;
  if (first === null) return <span className="movement">{t("首次未报")}</span>;
  const own = quote.change?.original ?? quote;
  const direction = Big(withTax ? own.invoiceQuoted : own.quoted).cmp(first);
  if (direction === 0) return <span className="movement">{t("与首次相同")}</span>;
  return (
    <span className={direction < 0 ? "movement movement-down" : "movement movement-up"}>
      {direction < 0 ? "↓" : "↑"} {t("首次 {price}", { price: groupDigits(first, 2) })}
    </span>
  );
}

/** Both figures, and the buyer's reason. */
export function PriceChange({ change, hasTax }: { change: Change; hasTax: boolean }) {
  const { original, changed } = change;
  const both = (label: string, key: "quoted" | "invoiceQuoted") => (
    <div className="nowrap">
      <span className="muted">{label}</span> <Money value={original[key]} /> → <Money value={changed[key]} strong />
    </div>
  );
  const percent = ({ invoiceRate }: Figures) => `${toPercent(invoiceRate)}%`;
  return (
    <div className="material price-change">
      {both(hasTax ? t("不含税") : t("单价"), "quoted")}
      {hasTax && both(t("含税"), "invoiceQuoted")}
      {percent(original) !== percent(changed) && (
        <div>
          <span className="muted">{t("税率")}</span> {percent(original)} → {percent(changed)}
        </div>
      )}
      <div>{change.note}</div>
      <small>{[change.userName, change.time].filter(Boolean).join(" · ")}</small>
    </div>
  );
}
