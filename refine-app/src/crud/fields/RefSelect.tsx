import { Select, type SelectProps } from "antd";
import { useState } from "react";

import { usePaused } from "@/components";
import type { FieldMeta, Option } from "@/generated/types";
import { t } from "@/locales";
import { useRead } from "@/providers";

import { read } from "../meta";

type Props = Pick<SelectProps, "id" | "disabled" | "placeholder" | "allowClear" | "onChange"> & {
  field: FieldMeta;
  path: string;
  value?: number | number[] | null;
  /** The stored record, whose labels serve for rows that this user cannot list. */
  record?: object;
  /** For a search form, which also offers what rows hold but could no longer be given. */
  searches?: boolean;
};

export function RefSelect({ field, path, value, record, searches, ...rest }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const keyword = usePaused(typed.trim());
  const found = useRead<Option[]>(
    `${path}/options`,
    { field: field.wire, keyword, searches },
    { enabled: isOpen, keepPrevious: true },
  );

  const [labels, setLabels] = useState(() => storedLabels(field, record));
  const unnamed = [value ?? []].flat().filter((id) => !labels.has(id));
  const named = useRead<Option[]>(
    `${path}/options`,
    { field: field.wire, ids: unnamed },
    { enabled: unnamed.length > 0 },
  );
  const labelOf = (id: number) =>
    labels.get(id) ??
    named.data?.find((each) => each.value === id)?.label ??
    (named.isPending ? "…" : t("（无权查看）"));

  return (
    <Select
      {...rest}
      className="full-width"
      mode={field.multiple ? "multiple" : undefined}
      showSearch
      filterOption={false}
      value={value ?? undefined}
      options={found.data}
      loading={found.isFetching}
      labelRender={(chosen) => labelOf(chosen.value as number)}
      notFoundContent={found.error?.message ?? (found.isFetching ? t("加载中") : undefined)}
      onSearch={setTyped}
      onSelect={(id, option) => {
        setLabels(new Map(labels).set(id as number, String(option.label)));
        setTyped("");
      }}
      onOpenChange={(open) => {
        setOpen(open);
        if (!open) setTyped("");
      }}
    />
  );
}

export function storedLabels(field: FieldMeta, record: object | undefined): Map<number, string> {
  const ids = [read(record, field.wire) ?? []].flat() as number[];
  const joined = read(record, field.labelWire) as string | null | undefined;
  const names = !joined ? [] : ids.length === 1 ? [joined] : joined.split(",");
  // A name with a comma in it spoils the pairing; the server is asked instead.
  return new Map(names.length === ids.length ? ids.map((id, index) => [id, names[index]!]) : []);
}
