/** A master's lines while they are being edited. A cell holds what was typed, which may not be valid yet. */

import { fromPercent, toPercent } from "@/components";
import { rowErrors } from "@/components/grid";
import type { FieldMeta, LinesMeta, ResourceMeta } from "@/generated/types";
import type { ApiError } from "@/providers";

import { fieldsOf, read, type Row, type Values } from "../meta";

export type Draft = { key: number; stored?: Row; cells: Values; problems: Record<string, string | undefined> };
/** By the wire name of the lines. */
export type Drafts = Record<string, Draft[]>;

let lastKey = 0;

/** Whether it is typed or pasted as text. The others keep the form's own control. */
export const isTyped = (field: FieldMeta) =>
  !["ref", "files"].includes(field.widget) && !field.multiline && !field.multiple;

function toCell(field: FieldMeta, value: unknown): unknown {
  if (!isTyped(field)) return value ?? null;
  if (field.widget === "boolean") return String(Boolean(value));
  const text = value == null ? "" : String(value);
  return field.widget === "rate" ? toPercent(text) : text;
}

export function draftOf(meta: ResourceMeta, stored?: Row): Draft {
  const valueOf = (field: FieldMeta) => toCell(field, stored ? read(stored, field.wire) : field.initial);
  const cells = Object.fromEntries(fieldsOf(meta, meta.form).map((field) => [field.wire, valueOf(field)]));
  return { key: ++lastKey, stored, cells, problems: {} };
}

export function draftsOf(lines: readonly LinesMeta[], record?: Row): Drafts {
  const of = ({ wire, meta }: LinesMeta) =>
    record ? (read(record, wire) as Row[]).map((row) => draftOf(meta, row)) : [draftOf(meta)];
  return Object.fromEntries(lines.map((each) => [each.wire, of(each)]));
}

/** A new line that nothing was typed into is only the empty row at the bottom. */
export function filled(meta: ResourceMeta, drafts: readonly Draft[]): Draft[] {
  const blank = JSON.stringify(draftOf(meta).cells);
  return drafts.filter((draft) => draft.stored || JSON.stringify(draft.cells) !== blank);
}

export function toLine(meta: ResourceMeta, { stored, cells }: Draft): Values {
  const sent = fieldsOf(meta, meta.form).map(({ wire, widget }) => [
    wire,
    widget === "rate" ? fromPercent(cells[wire] as string) : cells[wire],
  ]);
  return { ...Object.fromEntries(sent), id: stored?.id, version: stored?.version };
}

export function withErrors(drafts: readonly Draft[], wire: string, error: ApiError): Draft[] {
  const errors = rowErrors(error, wire);
  return drafts.map((draft, index) => {
    const own = errors.filter((each) => each.index === index);
    return { ...draft, problems: Object.fromEntries(own.map(({ column, message }) => [column, message])) };
  });
}
