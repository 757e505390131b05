import { useQuery } from "@tanstack/react-query";

import type { FieldMeta, ResourceMeta } from "@/generated/types";
import { request } from "@/providers";

/** Any resource's record. Its other members are read by the wire names in its metadata. */
export type Row = { id: number; version?: number; actions?: string[] };
export type Values = Record<string, unknown>;

/** A resource's columns and forms, as this user's role and tenant see them. */
export function useMeta(path: string) {
  return useQuery({
    queryKey: [path, "meta"],
    queryFn: () => request<ResourceMeta>(`${path}/meta`),
    staleTime: 5 * 60_000,
  });
}

/** Undefined when this user may not see the field. */
export function fieldOf(meta: ResourceMeta, wire: string): FieldMeta | undefined {
  return meta.fields.find((field) => field.wire === wire || field.labelWire === wire);
}

/** Those of the fields that this user may see, in the order given. */
export function fieldsOf(meta: ResourceMeta, wires: readonly string[]): FieldMeta[] {
  return wires.flatMap((wire) => fieldOf(meta, wire) ?? []);
}

export function linesOf(meta: ResourceMeta, wire: string): ResourceMeta | undefined {
  return meta.lines.find((lines) => lines.wire === wire)?.meta;
}

export function read(record: object | undefined, wire: string | null): unknown {
  return wire ? (record as Values | undefined)?.[wire] : undefined;
}

export const isNumeric = (field: FieldMeta) => ["number", "money", "rate", "integer"].includes(field.widget);
export const isTime = (field: FieldMeta) => field.widget === "date" || field.widget === "datetime";
/** It takes a whole row of a form or a description. */
export const isWide = (field: FieldMeta) => field.multiline || field.widget === "files";
