import "./flows.css";

import type { UseQueryResult } from "@tanstack/react-query";
import { Alert, Flex } from "antd";

import { Failure, Loading } from "@/components";
import type { FlowCheck } from "@/generated/types";
import { t } from "@/locales";
import type { ApiError } from "@/providers";

import { DiagramView } from "./DiagramView";

export function Notes({ title, notes }: { title: string; notes: string[] }) {
  const items = notes.map((note, n) => <li key={n}>{note}</li>);
  return (
    <Alert
      type={notes.length > 0 ? "warning" : "success"}
      showIcon
      message={title}
      description={notes.length > 0 && <ul className="flow-notes">{items}</ul>}
    />
  );
}

type Props = { query: UseQueryResult<FlowCheck, ApiError>; reword?: (message: string) => string };

/** What would be deployed, or why it cannot be. */
export function CheckReport({ query, reword = String }: Props) {
  const { data, error } = query;
  if (error?.status === 400 || error?.status === 413)
    return <Alert type="error" showIcon message={t("还不能部署：{reason}", { reason: reword(error.message) })} />;
  if (error) return <Failure error={error} onRetry={() => void query.refetch()} />;
  if (!data) return <Loading />;
  return (
    <Flex vertical gap={12}>
      <Notes title={t("“{name}”检查通过", { name: data.name })} notes={data.notes.map((note) => reword(note))} />
      <DiagramView xml={data.xml} />
      <ul className="flow-notes">
        {data.steps.map(({ id, name, slot }) => (
          <li key={id}>{t("{name}：由第 {slot} 级审核人办理", { name, slot })}</li>
        ))}
      </ul>
    </Flex>
  );
}
