import { Select, type SelectProps } from "antd";

import type { SourceColumn, SourceTable } from "@/generated/types";
import { t } from "@/locales";

type Props<Value> = Omit<SelectProps<Value>, "options"> & {
  among: readonly (SourceTable | SourceColumn)[] | undefined;
};

/** Picks tables or columns by name, and finds them by their comments too. */
export function NamePicker<Value extends string | string[] = string>({ among, ...select }: Props<Value>) {
  return (
    <Select<Value>
      className="full-width"
      placeholder={t("请选择")}
      showSearch
      optionFilterProp="words"
      options={among?.map(({ name, comment }) => ({ value: name, label: name, comment, words: `${name} ${comment}` }))}
      optionRender={({ data }) => (
        <>
          {data.label} <span className="muted">{data.comment}</span>
        </>
      )}
      {...select}
    />
  );
}
