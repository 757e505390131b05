import type { ReactNode } from "react";
import { Navigate } from "react-router";

import { Loaded } from "@/components";
import { type Row, useMeta } from "@/crud";
import type { ResourceMeta } from "@/generated/types";
import { useRead } from "@/providers";

type Props<T> = {
  path: string;
  /** 0 for a new one. */
  id: number;
  /** Where one that can no longer be edited is shown instead. */
  page: (record: T) => string;
  children: (meta: ResourceMeta, record?: T) => ReactNode;
};

/** Loads what a form starts from. */
export function Drafted<T extends Row>({ path, id, page, children }: Props<T>) {
  const stored = useRead<T>(`${path}/detail`, { id }, { snapshot: true, enabled: id !== 0 });
  const editing = (meta: ResourceMeta) => (record: T) =>
    record.actions?.includes("edit") ? children(meta, record) : <Navigate to={page(record)} replace />;
  return (
    <Loaded query={useMeta(path)}>
      {(meta) => (id === 0 ? children(meta) : <Loaded query={stored}>{editing(meta)}</Loaded>)}
    </Loaded>
  );
}
