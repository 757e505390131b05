import { lazy } from "react";
import { Route, Routes } from "react-router";

import { ErrorPage, Loaded } from "@/components";

import { useMeta } from "../meta";
import { DetailPage } from "./DetailPage";
import { ListPage } from "./ListPage";

const FormPage = lazy(() => import("./FormPage"));

/** The list, detail and form of one resource. */
export function ResourcePages({ path, route }: { path: string; route: string }) {
  return (
    <Loaded query={useMeta(path)}>
      {(meta) => (
        <Routes>
          <Route index element={<ListPage {...{ path, route, meta }} />} />
          <Route path="new" element={<FormPage {...{ path, route, meta }} />} />
          <Route path=":id" element={<DetailPage {...{ path, route, meta }} />} />
          <Route path=":id/edit" element={<FormPage {...{ path, route, meta }} />} />
          <Route path="*" element={<ErrorPage status={404} />} />
        </Routes>
      )}
    </Loaded>
  );
}
