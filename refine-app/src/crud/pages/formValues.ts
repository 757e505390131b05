import type { ResourceMeta } from "@/generated/types";
import { digest } from "@/providers/auth";

import { fieldsOf, read, type Row, type Values } from "../meta";

/** What a new row starts with: its fields' defaults. */
export function blankOf(meta: ResourceMeta): Values {
  return Object.fromEntries(fieldsOf(meta, meta.form).map((field) => [field.wire, field.initial ?? undefined]));
}

/** What a new child starts with: its parent, and the fields that it inherits. */
export function childOf(meta: ResourceMeta, parent: Row): Values {
  const inherited = meta.inherited.map((wire) => [wire, read(parent, wire)]);
  return { ...blankOf(meta), ...Object.fromEntries(meta.parent ? [...inherited, [meta.parent, parent.id]] : []) };
}

/** The form's own fields, and the version that they were read at. A blank password keeps the old one. */
export function toBody(meta: ResourceMeta, values: Values, record?: Row): Values {
  const body: Values = { version: record?.version };
  for (const { wire, widget } of fieldsOf(meta, meta.form)) {
    const value = values[wire];
    if (widget !== "password") body[wire] = value;
    else if (value) body[wire] = digest(value as string);
  }
  return body;
}
