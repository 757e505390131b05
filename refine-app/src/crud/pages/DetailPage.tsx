import { useOne } from "@refinedev/core";
import { Button, Card, Tabs } from "antd";
import { useNavigate, useParams } from "react-router";

import { Loaded, Page } from "@/components";
import { t } from "@/locales";
import type { ApiError } from "@/providers";

import { History } from "../History";
import { fieldsOf, read, type Row } from "../meta";
import { RecordDescriptions } from "../RecordDescriptions";
import { LinesTable } from "../table/LinesTable";
import { ActionButtons } from "./ActionButtons";
import type { Place } from "./place";

export function DetailPage(place: Place) {
  const { query } = useOne<Row, ApiError>({ resource: place.path, id: useParams().id, errorNotification: false });
  return <Loaded query={query}>{({ data }) => <Detail {...place} record={data} />}</Loaded>;
}

function Detail({ path, route, meta, overrides, record }: Place & { record: Row }) {
  const navigate = useNavigate();
  const name = fieldsOf(meta, [...meta.form, ...meta.columns]).find(
    (field) => field.widget === "text" && field.required,
  );
  const tabs = [
    {
      key: "fields",
      label: t("基本信息"),
      children: <RecordDescriptions meta={meta} record={record} fields={overrides?.detailFields} />,
    },
    ...(meta.hasHistory
      ? [{ key: "history", label: t("变更记录"), children: <History path={path} id={record.id} /> }]
      : []),
  ];
  const buttons = (
    <>
      {overrides?.detailButtons?.(record)}
      <ActionButtons meta={meta} row={record} />
      {record.actions?.includes("edit") && (
        <Button type="primary" onClick={() => navigate(`${route}/${record.id}/edit`)}>
          {t("编辑")}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={t("{title}详情", { title: meta.title })}
      subtitle={name && (read(record, name.wire) as string)}
      back={route}
      extra={buttons}
    >
      <Card className="tabbed">
        <Tabs items={tabs} />
      </Card>
      {meta.lines.map((lines) => (
        <Card key={lines.wire} title={lines.meta.title}>
          <LinesTable meta={lines.meta} rows={read(record, lines.wire) as Row[]} />
        </Card>
      ))}
      {overrides?.detail?.(record)}
    </Page>
  );
}
