import "./orders.css";

import Big from "big.js";

import { fieldsOf, FieldValue, linesOf, RecordDescriptions } from "@/crud";
import { isNumeric } from "@/crud/meta";
import { filledColumns } from "@/features/projects/filledColumns";
import type { PurchaseOrder, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { hasReturns } from "./returning";

// The paper goes to the supplier, so it holds only what they may see on screen.
const HEAD = ["spoCode", "orderDate", "supplierId", "buyerId", "sacId", "deliveryTime", "address"] as const;
const COLUMNS = [
  "smCode",
  "smName",
  "smSpec",
  "smModel",
  "smUnit",
  "num",
  "noTaxUnitPrice",
  "taxRate",
  "taxUnitPrice",
  "taxTotalPrice",
];

export function PrintedOrder({ meta, order }: { meta: ResourceMeta; order: PurchaseOrder }) {
  const { user } = useSession();
  const lines = linesOf(meta, "purchaseMaterialVOList");
  const rows = order.purchaseMaterialVOList ?? [];
  const returned = rows.some((line) => Big(line.returnedNum ?? 0).gt(0)) ? ["returnedNum"] : [];
  const filled = lines ? filledColumns(lines, rows) : [];
  const columns = lines ? fieldsOf(lines, [...COLUMNS.filter((wire) => filled.includes(wire)), ...returned]) : [];
  return (
    <article className="printed-order">
      <h1>{t("采购订单")}</h1>
      <RecordDescriptions
        meta={meta}
        record={order}
        fields={[
          { label: t("采购方"), children: order.purchasdOrgName ?? user.tenantName },
          ...HEAD.filter((wire) => order[wire]),
        ]}
      />
      <table>
        <thead>
          <tr>
            <th>{t("序号")}</th>
            {columns.map((field) => (
              <th key={field.wire}>{field.label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((line, index) => (
            <tr key={line.id}>
              <td>{index + 1}</td>
              {columns.map((field) => (
                <td key={field.wire} className={isNumeric(field) ? "printed-figure" : undefined}>
                  <FieldValue field={field} record={line} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        <RecordDescriptions
          meta={meta}
          record={order}
          fields={[
            "total",
            "taxAmount",
            "taxTotalPrice",
            ...(hasReturns(order) ? ["returnedTotalPrice"] : []),
            ...(order.note ? ["note"] : []),
          ]}
        />
        <div className="printed-signatures">
          <span>{t("采购方（签章）")}</span>
          <span>{t("供应商（签章）")}</span>
        </div>
      </footer>
    </article>
  );
}
