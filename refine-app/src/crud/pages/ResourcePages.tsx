import { lazy } from "react";
import { Route, Routes } from "react-router";

import { ErrorPage, Loaded } from "@/components";

import { type Row, useMeta } from "../meta";
import { DetailPage } from "./DetailPage";
import { ListPage } from "./ListPage";
import type { PageOverrides, Place } from "./place";

const FormPage = lazy(() => import("./FormPage"));

type Props<T> = { path: string; route: string; overrides?: PageOverrides<T> };

/** The list, detail and form of one resource. */
export function ResourcePages<T extends Row>({ path, route, ...props }: Props<T>) {
  const overrides = props.overrides as Place["overrides"];
  return (
    <Loaded query={useMeta(path)}>
      {(meta) => (
        <Routes>
          <Route index element={<ListPage {...{ path, route, meta, overrides }} />} />
          <Route path="new" element={<FormPage {...{ path, route, meta, overrides }} />} />
          <Route path=":id" element={overrides?.detailPage ?? <DetailPage {...{ path, route, meta, overrides }} />} />
          <Route path=":id/edit" element={<FormPage {...{ path, route, meta, overrides }} />} />
          <Route path="*" element={<ErrorPage status={404} />} />
        </Routes>
      )}
    </Loaded>
  );
}

/** The list alone, for a feature that has its own form. */
export function ResourceList<T extends Row>({ path, route, ...props }: Props<T>) {
  const overrides = props.overrides as Place["overrides"];
  return <Loaded query={useMeta(path)}>{(meta) => <ListPage {...{ path, route, meta, overrides }} />}</Loaded>;
}
