import { Button, Input, Select } from "antd";
import { type FormEvent, type ReactNode, useId, useState } from "react";

import { DateRangeInput, useIsPhone } from "@/components";
import type { FieldMeta } from "@/generated/types";
import { t } from "@/locales";

import { FieldInput } from "../fields/FieldInput";
import { RefSelect } from "../fields/RefSelect";
import { isTime } from "../meta";
import type { Filters } from "./listState";

// The server keeps these names for paging, sorting and downloads.
const RESERVED = new Set(["current", "size", "ascs", "descs", "token"]);

/** A search on one of the resource's own filters. It is typed as text, unless `input` draws a choice. */
export type OwnSearch = {
  wire: string;
  label: string;
  /** Leaves room for a range. */
  isWide?: boolean;
  input?: (props: { id: string; value: string | undefined; onChange: (value: unknown) => void }) => ReactNode;
};
export type Searched = FieldMeta | OwnSearch;

const isRange = (field: Searched) => "widget" in field && isTime(field);
const isWide = (field: Searched) => ("widget" in field ? isTime(field) : field.isWide);
const filterNameOf = ({ wire }: Searched) => (RESERVED.has(wire) ? `${wire}_equal` : wire);

/** The list parameters that search on a field. A time is searched by a range of days. */
export function filterNamesOf(field: Searched): string[] {
  return isRange(field) ? [`${field.wire}_datege`, `${field.wire}_datele`] : [filterNameOf(field)];
}

type Props = {
  path: string;
  fields: Searched[];
  filters: Filters;
  onSearch: (filters: Filters) => void;
  extra?: ReactNode;
};

/** Text waits for Enter or the button; a choice searches at once. */
export function SearchForm({ path, fields, filters, onSearch, extra }: Props) {
  const id = useId();
  const [draft, setDraft] = useState(filters);
  const [applied, setApplied] = useState(filters);
  if (JSON.stringify(filters) !== JSON.stringify(applied)) {
    setApplied(filters);
    setDraft(filters);
  }

  // A phone keeps its screen for the rows: it shows the first field and those in use.
  const [showsAll, setShowsAll] = useState(false);
  const isShort = useIsPhone() && !showsAll;
  const shown = fields.filter(
    (field, index) => !isShort || index === 0 || filterNamesOf(field).some((name) => name in draft),
  );

  function search(next: Filters) {
    setDraft(next);
    onSearch(Object.fromEntries(Object.entries(next).map(([name, value]) => [name, value.trim()])));
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    // In a picker's dialog, React would pass the event on to the page's own form.
    event.stopPropagation();
    search(draft);
  }

  function change(changes: Filters, isChoice: boolean) {
    (isChoice ? search : setDraft)({ ...draft, ...changes });
  }

  return (
    <form className="search" role="search" onSubmit={submit}>
      {shown.map((field) => (
        <div key={field.wire} className={isWide(field) ? "search-item search-range" : "search-item"}>
          <label htmlFor={id + field.wire}>{field.label}</label>
          <SearchInput id={id + field.wire} path={path} field={field} draft={draft} onChange={change} />
        </div>
      ))}
      <div className="search-buttons">
        {shown.length < fields.length && (
          <Button type="link" onClick={() => setShowsAll(true)}>
            {t("更多条件")}
          </Button>
        )}
        <Button color="primary" variant="outlined" htmlType="submit">
          {t("查询")}
        </Button>
        <Button onClick={() => search({})}>{t("重置")}</Button>
      </div>
      {extra}
    </form>
  );
}

type InputProps = {
  id: string;
  path: string;
  field: Searched;
  draft: Filters;
  onChange: (changes: Filters, isChoice: boolean) => void;
};

function SearchInput({ id, path, field, draft, onChange }: InputProps) {
  const name = filterNameOf(field);
  const text = draft[name] || undefined;
  const set = (isChoice: boolean) => (value: unknown) => onChange({ [name]: String(value ?? "") }, isChoice);
  const typed = (
    <Input id={id} allowClear value={text} onChange={(event) => set(event.type === "click")(event.target.value)} />
  );
  if (!("widget" in field)) return field.input?.({ id, value: text, onChange: set(true) }) ?? typed;
  const single = { ...field, required: false, multiple: false };

  if (isTime(field)) {
    const [from, to] = filterNamesOf(field) as [string, string];
    return (
      <DateRangeInput
        id={id}
        value={[draft[from], draft[to]]}
        onChange={([first = "", last = ""]) => onChange({ [from]: first, [to]: last }, true)}
      />
    );
  }
  if (field.widget === "ref") {
    const value = Number(text) || null;
    return (
      <RefSelect
        {...{ id, path, value }}
        field={single}
        searches
        allowClear
        placeholder={t("全部")}
        onChange={set(true)}
      />
    );
  }
  if (field.widget === "select" || field.widget === "boolean") {
    const yesOrNo = [
      { value: 1, label: t("是") },
      { value: 0, label: t("否") },
    ];
    // A sealed value cannot be chosen for a new row, but old rows still have it.
    const options = (field.options ?? yesOrNo).map(({ value, label }) => ({ value: String(value), label }));
    return <Select id={id} allowClear placeholder={t("全部")} options={options} value={text} onChange={set(true)} />;
  }
  if (field.widget === "text") return typed;
  return <FieldInput id={id} field={single} value={text} onChange={set(false)} />;
}
