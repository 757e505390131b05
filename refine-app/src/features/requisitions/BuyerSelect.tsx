import { Select, type SelectProps } from "antd";

import type { RequisitionLine } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery, useWrite } from "@/providers";

export function assign(lines: readonly RequisitionLine[], buyerId: number) {
  const purchaseMaterialVOList = lines.map((line) => ({ smId: line.id, buyerId }));
  return api.post("purchaseMaterial/assign", { body: { purchaseMaterialVOList } });
}

export function BuyerSelect(props: SelectProps<number>) {
  const buyers = useApiQuery("purchaseMaterial/buyers");
  return (
    <Select
      showSearch
      optionFilterProp="label"
      placeholder={t("请选择")}
      options={buyers.data}
      loading={buyers.isPending}
      notFoundContent={buyers.error?.message}
      {...props}
    />
  );
}

/** Choosing a buyer gives them the line at once. */
export function AssignAtOnce({ line, onDone }: { line: RequisitionLine; onDone: () => void }) {
  const write = useWrite((buyerId: number) => assign([line], buyerId), { onSuccess: onDone });
  return (
    <BuyerSelect
      className="buyer-select"
      aria-label={t("分配给")}
      placeholder={t("分配给")}
      value={write.isPending ? write.variables : null}
      disabled={write.isPending}
      onChange={(buyerId) => write.mutate(buyerId)}
    />
  );
}
