import type { UseQueryResult } from "@tanstack/react-query";
import { Alert, Button, Skeleton } from "antd";
import type { ReactNode } from "react";

import { t } from "@/locales";
import type { ApiError } from "@/providers/http";

import { ErrorPage } from "./ErrorPage";

export function Loading() {
  return (
    <div className="loading" role="status" aria-label={t("加载中")}>
      <Skeleton active />
    </div>
  );
}

export function Failure({ error, onRetry }: { error: ApiError; onRetry: () => void }) {
  const retry = (
    <Button size="small" onClick={onRetry}>
      {t("重试")}
    </Button>
  );
  return <Alert type="error" showIcon message={error.message} action={retry} />;
}

type Props<T> = {
  query: UseQueryResult<T, ApiError>;
  /** For a part of a page: a failure is one line, not an error page. */
  inline?: boolean;
  children: (data: T) => ReactNode;
};

/** A refetch that fails leaves the last answer on screen, and with it anything typed. */
export function Loaded<T>({ query, inline, children }: Props<T>) {
  const { data, error } = query;
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  const retry = () => void query.refetch();
  if (inline) return <Failure error={error} onRetry={retry} />;
  if (error.status === 403 || error.status === 404) return <ErrorPage status={error.status} reason={error.message} />;
  // A page's query is made from its address, so a malformed one means a wrong address.
  if (error.status === 400) return <ErrorPage status={404} />;
  return <ErrorPage status={500} reason={error.message} onRetry={retry} />;
}
