/** Conditions simple enough for the builder: comparisons of a field with a value, joined all by "and" or all by "or". */

import { groupDigits } from "@/components/decimals";
import type { ConditionField as Field } from "@/generated/types";
import { t } from "@/locales";

export type Clause = { field: string; comparison: string; value: string };
export type Condition = { join: "&&" | "||"; clauses: Clause[] };

export const COMPARISONS: Record<string, { label: string; sign: string }> = {
  ">=": { label: t("大于等于"), sign: "≥" },
  ">": { label: t("大于"), sign: ">" },
  "<=": { label: t("小于等于"), sign: "≤" },
  "<": { label: t("小于"), sign: "<" },
  "==": { label: t("等于"), sign: "=" },
  "!=": { label: t("不等于"), sign: "≠" },
};

const CLAUSE = /^(\w+)\s*(>=|<=|==|!=|>|<)\s*([\w.-]*)$/;

export const isBuildable = (field: Field) => field.type !== "text";
export const isNumber = (text: string) => /^-?\d+(\.\d+)?$/.test(text);

/** What a field's value is picked from, or nothing if it is typed. */
export function choicesOf(field: Field): { value: string; label: string }[] | undefined {
  if (field.type === "boolean")
    return [
      { value: "true", label: t("是") },
      { value: "false", label: t("否") },
    ];
  return field.options?.length ? field.options.map(({ value, label }) => ({ value: String(value), label })) : undefined;
}

export const comparisonsOf = (field: Field) => (choicesOf(field) ? ["==", "!="] : Object.keys(COMPARISONS));

export const blankClause = (field: Field): Clause => ({
  field: field.name,
  comparison: comparisonsOf(field)[0]!,
  value: "",
});

/** Null for a condition that the builder could not show faithfully. */
export function parse(text: string, fields: Field[]): Condition | null {
  if (!text.trim()) return { join: "&&", clauses: [] };
  const inside = /^\$\{(.*)\}$/s.exec(text.trim())?.[1];
  if (inside === undefined) return null;
  const join = inside.includes("||") ? "||" : "&&";
  const clauses: Clause[] = [];
  for (const part of inside.split(join)) {
    const [, name, comparison = "", value = ""] = CLAUSE.exec(part.trim()) ?? [];
    const field = fields.find((each) => each.name === name);
    if (!field || !isBuildable(field) || !comparisonsOf(field).includes(comparison)) return null;
    if (value && !(choicesOf(field)?.some((choice) => choice.value === value) ?? isNumber(value))) return null;
    clauses.push({ field: field.name, comparison, value });
  }
  return { join, clauses };
}

/** An unfinished clause is written as it stands, so that the check refuses it and it is never silently dropped. */
export function format({ join, clauses }: Condition): string {
  const parts = clauses.map(({ field, comparison, value }) => `${field} ${comparison} ${value}`);
  return parts.length > 0 ? `\${${parts.join(` ${join} `)}}` : "";
}

/** In words, for the branch's label. Empty if the builder could not show it, or it is unfinished. */
export function describe(text: string, fields: Field[]): string {
  const condition = parse(text, fields);
  if (!condition || condition.clauses.some((clause) => !clause.value)) return "";
  const parts = condition.clauses.map(({ field: name, comparison, value }) => {
    const field = fields.find((each) => each.name === name)!;
    const shown = choicesOf(field)?.find((choice) => choice.value === value)?.label ?? groupDigits(value);
    return `${field.label} ${COMPARISONS[comparison]!.sign} ${shown}`;
  });
  return parts.join(` ${condition.join === "&&" ? t("且") : t("或")} `);
}
