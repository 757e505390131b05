import { Blank, groupDigits, Money, toPercent } from "@/components";
import type { GridColumn } from "@/components/grid";
import type { OwnSearch } from "@/crud";
import type { ContractOffer } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { BY_NUMBER } from "../columns";
import { BY_CONTRACT, type Draft, offerOf } from "./drafts";
import { cellOf } from "./LineGrid";
import { type ListProps, OrderingList } from "./OrderingList";
import { SupplierSearch } from "./SupplierSelect";

const CONTRACT_SEARCH: OwnSearch[] = [
  { wire: "sacCode", label: t("合同编号") },
  { wire: "sacName", label: t("合同名称") },
  { wire: "contractSupplierId", label: t("供应商"), input: (props) => <SupplierSearch {...props} /> },
];

const offersOf = ({ line }: Draft) => line.contracts ?? [];
// Also when the chosen contract has lapsed, and one other remains.
const hasChoice = (draft: Draft) => offersOf(draft).length > (offerOf(draft) ? 1 : 0);
const toOption = ({ sacId, sacCode, supplierName, taxUnitPrice }: ContractOffer) => ({
  value: String(sacId),
  label: [sacCode, groupDigits(taxUnitPrice, 2), supplierName].join(" · "),
});

const COLUMNS: GridColumn<Draft>[] = [
  {
    key: "sacId",
    title: t("合同编号"),
    width: 190,
    span: 2,
    cell: {
      ...cellOf("sacId"),
      optionsOf: (draft) => [{ value: "", label: t("请选择") }, ...offersOf(draft).map(toOption)],
      isLocked: (draft) => !hasChoice(draft),
      get: (draft) =>
        hasChoice(draft) ? String(offerOf(draft)?.sacId ?? "") : (offerOf(draft)?.sacCode ?? t("（无权查看）")),
    },
    render: (draft) => <span className="cell-note">{offerOf(draft)?.sacName}</span>,
  },
  {
    key: "supplier",
    title: t("供应商"),
    width: 160,
    span: 3,
    render(draft) {
      const offer = offerOf(draft);
      if (!offer) return <Blank />;
      return (
        <div className="material">
          {offer.supplierName}
          <small>{offer.endDate ? t("生效，至 {date}", { date: offer.endDate }) : t("生效")}</small>
        </div>
      );
    },
  },
  {
    key: "price",
    title: t("含税单价"),
    alignRight: true,
    render(draft) {
      const offer = offerOf(draft);
      return (
        <div className="material nowrap">
          <Money value={offer?.taxUnitPrice} />
          {offer && <small>{t("税率 {rate}%", { rate: toPercent(offer.taxRate) })}</small>}
        </div>
      );
    },
  },
];

export function AnnualList(props: ListProps) {
  const ofContracts = useSession().can("annualcontract_view") ? CONTRACT_SEARCH : [];
  return (
    <OrderingList
      {...props}
      way={BY_CONTRACT}
      search={[BY_NUMBER, "smName", ...ofContracts, { wire: "purchasingOrgName", label: t("采购组织") }]}
      columns={COLUMNS}
      steps={["terminate"]}
      empty={t("待询价的物料中，没有生效的年度合同可用")}
    />
  );
}
