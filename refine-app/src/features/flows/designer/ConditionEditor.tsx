import { CloseOutlined, PlusOutlined } from "@ant-design/icons";
import { Button, Flex, Input, Radio, Select, Typography } from "antd";
import { useState } from "react";

import { DecimalInput } from "@/components";
import type { ConditionField as Field } from "@/generated/types";
import { t } from "@/locales";

import {
  blankClause,
  choicesOf,
  type Clause,
  COMPARISONS,
  comparisonsOf,
  type Condition,
  isBuildable,
  format,
  isNumber,
  parse,
} from "./conditions";

type Props = { text: string; fields: Field[]; onChange: (text: string) => void };

export function ConditionEditor({ text, fields, onChange }: Props) {
  // Holds what the text cannot give back, such as a mistyped figure, for as long as the text is its own.
  const [draft, setDraft] = useState<Condition>();
  const [prefersText, setPrefersText] = useState(false);
  const condition = draft && format(draft) === text ? draft : parse(text, fields);

  if (fields.length === 0 && !text) return <p className="muted">{t("此类流程暂无可用于条件的字段。")}</p>;
  if (prefersText || !condition) {
    return (
      <Flex vertical gap={8} align="start">
        <Input.TextArea
          aria-label={t("条件表达式")}
          autoSize={{ minRows: 2 }}
          spellCheck={false}
          placeholder="${amount >= 50000 && (projectType == 1 || projectType == 3)}"
          value={text}
          onChange={(event) => {
            setPrefersText(true);
            onChange(event.target.value);
          }}
        />
        <div className="muted">
          {fields.map((field) => (
            <div key={field.name}>
              <code>{field.name}</code> {field.label}
            </div>
          ))}
        </div>
        <Button type="link" size="small" disabled={!condition} onClick={() => setPrefersText(false)}>
          {t("改用选择方式")}
        </Button>
      </Flex>
    );
  }

  function change(changes: Partial<Condition>) {
    const changed = { ...condition!, ...changes };
    setDraft(changed);
    onChange(format(changed));
  }

  const { clauses, join } = condition;
  const shown: (Clause | undefined)[] = clauses.length > 0 ? clauses : [undefined];
  return (
    <Flex vertical gap={8}>
      {clauses.length > 1 && (
        <Radio.Group
          value={join}
          options={[
            { value: "&&", label: t("全部满足") },
            { value: "||", label: t("满足任一") },
          ]}
          onChange={(event) => change({ join: event.target.value })}
        />
      )}
      {shown.map((clause, n) => (
        <ClauseEditor
          key={n}
          {...{ clause, fields }}
          onChange={(changed) => change({ clauses: clauses.toSpliced(n, 1, ...(changed ? [changed] : [])) })}
        />
      ))}
      <Flex justify="space-between">
        <Button
          type="link"
          size="small"
          icon={<PlusOutlined aria-hidden />}
          disabled={clauses.length === 0}
          onClick={() => change({ clauses: [...clauses, blankClause(fields.find(isBuildable)!)] })}
        >
          {t("再加一个条件")}
        </Button>
        <Button type="link" size="small" onClick={() => setPrefersText(true)}>
          {t("改用表达式")}
        </Button>
      </Flex>
    </Flex>
  );
}

type ClauseProps = { clause?: Clause; fields: Field[]; onChange: (clause?: Clause) => void };

function ClauseEditor({ clause, fields, onChange }: ClauseProps) {
  const field = fields.find((each) => each.name === clause?.field);
  const choices = field && choicesOf(field);
  const isMistyped = Boolean(clause?.value) && !choices && !isNumber(clause!.value);
  return (
    <div className="flow-clause">
      <Select
        aria-label={t("字段")}
        placeholder={t("按什么判断")}
        virtual={false}
        value={field?.name}
        options={fields.filter(isBuildable).map(({ name, label }) => ({ value: name, label }))}
        onChange={(name) => onChange(blankClause(fields.find((each) => each.name === name)!))}
      />
      {clause && field && (
        <>
          <Button type="text" icon={<CloseOutlined />} aria-label={t("删除此条件")} onClick={() => onChange()} />
          <Select
            aria-label={t("比较方式")}
            value={clause.comparison}
            options={comparisonsOf(field).map((value) => ({ value, label: COMPARISONS[value]!.label }))}
            onChange={(comparison) => onChange({ ...clause, comparison })}
          />
          {choices ? (
            <Select
              aria-label={t("值")}
              placeholder={t("请选择")}
              value={clause.value || undefined}
              options={choices}
              onChange={(value) => onChange({ ...clause, value })}
            />
          ) : (
            <DecimalInput
              aria-label={t("值")}
              placeholder={t("数字")}
              status={isMistyped ? "error" : undefined}
              value={clause.value}
              onChange={(typed) =>
                onChange({ ...clause, value: (typed ?? "").normalize("NFKC").replaceAll(/[\s,]/g, "") })
              }
            />
          )}
          {isMistyped && <Typography.Text type="danger">{t("请只填数字，如 50000")}</Typography.Text>}
        </>
      )}
    </div>
  );
}
