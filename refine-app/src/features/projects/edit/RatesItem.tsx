import { Form, Select } from "antd";

import { Rate } from "@/components";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

/** The rates that a project allows, as a list of decimal strings. */
export function RatesItem({ disabled }: { disabled?: boolean }) {
  const rates = useApiQuery("blade-system/dict-biz/dictionary", { code: "invoice_rate" });
  return (
    <Form.Item name="projectInvoiceRateList" label={t("发票税率")}>
      <Select
        mode="multiple"
        optionFilterProp="label"
        placeholder={t("不限")}
        disabled={disabled}
        options={rates.data?.map(({ dictKey, dictValue }) => ({ value: dictKey, label: dictValue }))}
        // A rate that was sealed after it was chosen is no longer among the options.
        labelRender={({ value, label }) => (label && label !== value ? label : <Rate value={String(value)} />)}
      />
    </Form.Item>
  );
}
