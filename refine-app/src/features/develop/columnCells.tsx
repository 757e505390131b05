import { Checkbox, Input, Select } from "antd";

import type { SourceColumn } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { type Choice, isFieldName, type Settings } from "./choices";

export const TICKS = {
  required: t("必填"),
  inList: t("列表"),
  inSearch: t("查询"),
  inForm: t("表单"),
  inExport: t("导出"),
} as const;
export const REPLACED: Partial<Record<SourceColumn["role"], string>> = {
  key: t("主键，由平台的 id 代替"),
  base: t("由平台的租户和审计字段代替"),
  link: t("指向主表，保存时自动填写"),
};

export const isField = (line: Line) => line.column.role === "field";
export const labelOf = ({ column }: Line, setting: string) => `${column.name} ${setting}`;

export type Line = { column: SourceColumn; own: Choice | undefined };
export type Change = (column: SourceColumn, changed: Settings | null) => void;
type CellProps = { line: Line; change: Change };

export function Reason({ line: { column, own } }: { line: Line }) {
  if (column.role !== "unknown") return <span className="muted">{REPLACED[column.role]}</span>;
  return <span className={own?.skip ? "muted" : "column-fault"}>{t("不支持这种类型，须跳过才能生成")}</span>;
}

export function FieldName({ line, change }: CellProps) {
  const { column, own } = line;
  if (column.role === "link" || column.role === "unknown") return null;
  return (
    <Input
      aria-label={labelOf(line, t("字段名"))}
      placeholder={isField(line) ? t("自动") : t("填写则保留此列")}
      maxLength={50}
      disabled={Boolean(own?.skip)}
      status={own?.name && !isFieldName(own.name) ? "error" : ""}
      value={own?.name ?? ""}
      onChange={(event) => change(column, { name: event.target.value.trim() })}
    />
  );
}

export function Label({ line, change }: CellProps) {
  const { column, own } = line;
  return (
    <Input
      className="column-label"
      aria-label={labelOf(line, t("显示名称"))}
      placeholder={column.defaults.label}
      maxLength={50}
      disabled={Boolean(own?.skip)}
      value={own?.label ?? ""}
      onChange={(event) => change(column, { label: event.target.value })}
    />
  );
}

const widgetOf = ({ column, own }: Line) => own?.widget ?? (own?.dictionary ? "dictionary" : column.defaults.widget);

export function Widget({ line, change }: CellProps) {
  const { column, own } = line;
  return (
    <div className="column-widget">
      <Select
        aria-label={labelOf(line, t("控件"))}
        disabled={Boolean(own?.skip)}
        options={column.widgets}
        value={widgetOf(line)}
        onChange={(widget) => change(column, { widget } as Settings)}
      />
      {widgetOf(line) === "dictionary" && <Dictionary {...{ line, change }} />}
    </div>
  );
}

function Dictionary({ line, change }: CellProps) {
  const { column, own } = line;
  // A dictionary's own row has the key -1.
  const headings = useApiQuery("blade-system/dict-biz/list", { dictKey_equal: "-1", ascs: "sort", size: 500 });
  return (
    <Select
      aria-label={labelOf(line, t("字典"))}
      placeholder={t("请选择字典")}
      showSearch
      optionFilterProp="words"
      popupMatchSelectWidth={280}
      disabled={Boolean(own?.skip)}
      status={own?.dictionary ? "" : "error"}
      loading={headings.isPending}
      notFoundContent={headings.error?.message}
      options={headings.data?.records.map(({ code, dictValue }) => ({
        value: code,
        label: dictValue,
        words: `${dictValue} ${code}`,
      }))}
      optionRender={({ data }) => (
        <>
          {data.label} <span className="muted">{data.value}</span>
        </>
      )}
      value={own?.dictionary}
      onChange={(dictionary) => change(column, { dictionary })}
    />
  );
}

export function Tick({ line, name, change }: CellProps & { name: keyof typeof TICKS }) {
  const { column, own } = line;
  const widget = widgetOf(line);
  const isOutOfForm = !(own?.inForm ?? column.defaults.inForm);
  const isIdle = Boolean(own?.skip) || (name === "required" && (isOutOfForm || widget === "boolean"));
  const isTicked = !isIdle && (own?.[name] ?? column.defaults[name]);
  return (
    <Checkbox
      aria-label={labelOf(line, TICKS[name])}
      disabled={isIdle || (name === "inSearch" && widget === "files" && !isTicked)}
      checked={isTicked}
      onChange={(event) => change(column, { [name]: event.target.checked })}
    />
  );
}
