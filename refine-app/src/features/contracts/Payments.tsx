import { Alert, Form } from "antd";

import { Money, usePaused } from "@/components";
import { fieldOf } from "@/crud";
import { type Contract, ContractKind, type KindOfContract, type ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

const WATCHED = ["earnestMoney", "prepayPercent", "paymentGoodsPercent", "earnestMoneyPercent"];
const PERCENT = /^(100(\.0{0,2})?|\d{1,2}(\.\d{0,2})?)$/;
const AMOUNT = /^\d{1,12}(\.\d{0,2})?$/;

type Props = { meta: ResourceMeta; kind: KindOfContract; total: string };

/** The server's sharing of the total, as the terms are typed. */
export function Payments({ meta, kind: { fileTplType }, total }: Props) {
  const isPrepaid = fileTplType === ContractKind.PREPAID_GOODS;
  const watched = Form.useWatch((values) => JSON.stringify(WATCHED.map((wire) => values[wire] ?? "")));
  const [retention, ...percents]: string[] = JSON.parse(usePaused(watched) ?? "[]");
  const isComplete = isPrepaid
    ? percents.length > 0 && percents.every((each) => PERCENT.test(each))
    : AMOUNT.test(retention || "0");
  const [prepayPercent, paymentGoodsPercent, earnestMoneyPercent] = percents;
  const terms = isPrepaid ? { prepayPercent, paymentGoodsPercent, earnestMoneyPercent } : { earnestMoney: retention };
  const query = { fileTplType: fileTplType as Contract["fileTplType"], taxTotalPrice: total, ...terms };
  const shared = useApiQuery("contract/payments", query, { enabled: isComplete, keepPrevious: true }).data;
  if (!isComplete || !shared) return null;
  if (shared.problem) return <Alert showIcon type="warning" message={shared.problem} />;
  const rows = [
    ...shared.payments.map((each) => ({ ...each, label: fieldOf(meta, each.field)?.label })),
    { label: t("合同金额（元）"), amount: total, capitalized: shared.taxTotalCapitalized },
  ];
  return (
    <table className="payments">
      <tbody>
        {rows.map(({ label, amount, capitalized }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <Money value={amount} />
            </td>
            <td>{capitalized}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
