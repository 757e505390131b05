import { Card, Table, type TableColumnType } from "antd";
import { useState } from "react";

import { Blank, Loaded } from "@/components";
import { RowButton } from "@/crud";
import type { BuiltInField, TailoredEntity } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { RelabelDialog } from "./RelabelDialog";

const TYPE_NAMES: Record<string, string> = {
  text: t("文本"),
  password: t("密码"),
  number: t("数字"),
  integer: t("整数"),
  money: t("金额"),
  rate: t("比率"),
  boolean: t("是或否"),
  date: t("日期"),
  datetime: t("时间"),
  select: t("选项"),
  ref: t("关联数据"),
  files: t("附件"),
};

const yesOrNo = (answer: boolean) => (answer ? t("是") : <span className="muted">{t("否")}</span>);

/** A value, and beside it the default if that differs. */
function Changed({ value, usual }: { value: string | number; usual?: string | number }) {
  return (
    <span className="nowrap">
      {value}
      {usual !== undefined && usual !== value && <span className="muted">{t("（默认：{usual}）", { usual })}</span>}
    </span>
  );
}

export function BuiltInFields({ entity }: { entity: TailoredEntity }) {
  const fields = useApiQuery("field-setting/built-in", { resource: entity.code });
  const [editing, setEditing] = useState<BuiltInField>();
  const columns: TableColumnType<BuiltInField>[] = [
    { title: t("字段名称"), render: (_, field) => <Changed value={field.label} usual={field.defaultLabel} /> },
    { title: t("字段类型"), className: "nowrap", render: (_, field) => TYPE_NAMES[field.widget] ?? <Blank /> },
    {
      title: t("最大长度"),
      render: (_, { maxLength, lengthRange }) =>
        maxLength ? <Changed value={maxLength} usual={lengthRange?.least} /> : <Blank />,
    },
    { title: t("必填"), render: (_, field) => yesOrNo(field.isRequired) },
    { title: t("供应商可见"), render: (_, field) => yesOrNo(field.supplierSees) },
    {
      title: t("操作"),
      width: 1,
      fixed: "right",
      render: (_, field) => (
        <div className="row-buttons">
          <RowButton onClick={() => setEditing(field)}>{t("修改")}</RowButton>
        </div>
      ),
    },
  ];
  return (
    <Card title={t("内置字段")}>
      <Loaded query={fields} inline>
        {(rows) => (
          <Table<BuiltInField>
            className="rows"
            rowKey="field"
            size="middle"
            dataSource={rows}
            columns={columns}
            pagination={false}
            scroll={{ x: true }}
          />
        )}
      </Loaded>
      {editing && <RelabelDialog resource={entity.code} field={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
