import { Select, type SelectProps } from "antd";
import { useState } from "react";

import { usePaused } from "@/components";
import type { FlowPerson } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

export function labelOf({ name, account, isAble }: FlowPerson): string {
  return isAble ? t("{name}（{account}）", { name, account }) : t("{name}（{account}，已不能审批）", { name, account });
}

type Props = SelectProps & {
  /** Those already chosen, whom the search may not find. */
  known?: FlowPerson[];
  /** Those who cannot be chosen. */
  except?: (number | null)[];
};

/** Picks among the staff who are able to review. */
export function PeopleSelect({ known = [], except = [], ...select }: Props) {
  const [typed, setTyped] = useState("");
  const people = useApiQuery("blade-flow/work/colleagues", { keyword: usePaused(typed) }, { keepPrevious: true });
  const options = people.data
    ?.filter(({ id }) => !except.includes(id))
    .map((each) => ({ value: each.id, label: labelOf(each) }));
  return (
    <Select
      showSearch
      filterOption={false}
      placeholder={t("输入姓名或账号查找")}
      loading={people.isFetching}
      options={options}
      notFoundContent={people.error?.message ?? t("没有找到。审核人须有“待办审批”的权限")}
      labelRender={({ value, label }) => {
        const person = known.find(({ id }) => id === value);
        return person ? labelOf(person) : label;
      }}
      onSearch={setTyped}
      onSelect={() => setTyped("")}
      onBlur={() => setTyped("")}
      {...select}
    />
  );
}
