import { Select, type SelectProps } from "antd";
import { useState } from "react";

import { usePaused } from "@/components";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

const MOST_OFFERED = 50;

export type Chosen = { value: number; label?: string };
type Props = SelectProps<Chosen | undefined> & { withBlacklisted?: boolean };

/** Searches the supplier library by name. The value carries its label, so a page of them asks for nothing. */
export function SupplierSelect({ withBlacklisted, ...props }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const name = usePaused(typed.trim());
  const query = { name, size: MOST_OFFERED, inLibrary: withBlacklisted ? undefined : true };
  const found = useApiQuery("supplier/page", query, { enabled: isOpen, keepPrevious: true });
  return (
    <Select
      className="supplier-select"
      labelInValue
      allowClear
      showSearch
      // Filtered here too, so that Enter cannot pick from the answer to an earlier search.
      filterOption={(text, option) => String(option?.label).toLowerCase().includes(text.trim().toLowerCase())}
      popupMatchSelectWidth={false}
      placeholder={t("请选择")}
      options={found.data?.records.map(({ id, name: label }) => ({ value: id, label }))}
      notFoundContent={found.error?.message ?? (found.isFetching || name !== typed.trim() ? t("加载中") : undefined)}
      onSearch={setTyped}
      onOpenChange={(open) => {
        setOpen(open);
        if (!open) setTyped("");
      }}
      {...props}
    />
  );
}

type SearchProps = { id: string; value: string | undefined; onChange: (value: unknown) => void };

/** For a search, whose address holds the id alone. */
export function SupplierSearch({ id, value, onChange }: SearchProps) {
  const named = useApiQuery("supplier/page", { id: value }, { enabled: Boolean(value) });
  const label = named.isPending ? "…" : (named.data?.records[0]?.name ?? t("（无权查看）"));
  return (
    <SupplierSelect
      id={id}
      withBlacklisted
      placeholder={t("全部")}
      value={value ? { value: Number(value), label } : undefined}
      onChange={(chosen) => onChange(chosen?.value)}
    />
  );
}
