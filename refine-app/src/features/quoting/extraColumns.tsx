/** The quote editor's columns that are not typed into. */

import { Blank, Money } from "@/components";
import type { GridColumn } from "@/components/grid";
import { RowButton } from "@/crud";
import { t } from "@/locales";

import type { QuoteRow } from "./draft";
import { PriceChange } from "./history";

export const firstPriceColumn = (hasTax: boolean): GridColumn<QuoteRow> => ({
  key: "first",
  title: t("首次报价"),
  width: 130,
  span: 3,
  render({ first }) {
    if (!first) return <Blank />;
    if (first.change)
      return (
        <>
          <small className="muted">{t("采购方已改价，不重报则按改后的价格")}</small>
          <PriceChange change={first.change} hasTax={hasTax} />
        </>
      );
    if (!hasTax) return <Money value={first.quoted} />;
    return (
      <div className="first-price">
        <span className="nowrap">
          <span className="muted">{t("不含税")}</span> <Money value={first.quoted} />
        </span>
        <span className="nowrap">
          <span className="muted">{t("含税")}</span> <Money value={first.invoiceQuoted} />
        </span>
      </div>
    );
  },
});

export const photoColumn = (open: (index: number) => void): GridColumn<QuoteRow> => ({
  key: "photos",
  title: t("样品照片"),
  width: 90,
  span: 3,
  render: ({ photos }, index) => (
    <div className="row-buttons">
      <RowButton
        aria-label={t("第 {row} 行{title}", { row: index + 1, title: t("样品照片") })}
        onClick={() => open(index)}
      >
        {photos.length > 0 ? t("{count} 张", { count: photos.length }) : t("上传照片")}
      </RowButton>
    </div>
  ),
});
