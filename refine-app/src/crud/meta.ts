import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";

import type { FieldMeta, ResourceMeta } from "@/generated/types";
import { type ApiError, request } from "@/providers";

/** Any resource's record. Its other members are read by the wire names in its metadata. */
export type Row = { id: number; version?: number; actions?: string[] };
export type Values = Record<string, unknown>;

// Long enough for the parts of one page to share an answer.
const FRESH_FOR = 1000;

/**
 * A resource's columns and forms, as this user's role and tenant see them. An admin may change them at any time, so a
 * page starts with the last answer and asks again.
 */
export function useMeta(path: string) {
  const client = useQueryClient();
  // A refused save may name a field that was added after its form was opened.
  useEffect(
    () =>
      client.getMutationCache().subscribe((event) => {
        const error = event.type === "updated" && event.action.type === "error" && (event.action.error as ApiError);
        if (error && error.status === 400)
          void client.refetchQueries({ queryKey: [path, "meta"] }, { cancelRefetch: false });
      }),
    [client, path],
  );
  return useQuery({
    queryKey: [path, "meta"],
    queryFn: () => request<ResourceMeta>(`${path}/meta`),
    staleTime: FRESH_FOR,
    refetchOnWindowFocus: true,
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

/** The fields among `wires` that the tenant has added, for a page that names the others itself. */
export function addedOf(meta: ResourceMeta, wires: readonly string[]): FieldMeta[] {
  return fieldsOf(meta, wires).filter((field) => field.isAdded);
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
