import { useForm } from "@refinedev/antd";
import { Button, Card, Form } from "antd";
import { useState } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router";

import { ErrorPage, Loaded, Page, showErrors, TO_FIELD, useBack, useIsUploading, useLeaveGuard } from "@/components";
import { t } from "@/locales";
import { type ApiError, refresh, useRead } from "@/providers";

import { RecordFields } from "../fields/RecordFields";
import { type Drafts, draftsOf, filled, toLine, withErrors } from "../lines/drafts";
import { LinesEditor } from "../lines/LinesEditor";
import type { Row, Values } from "../meta";
import { blankOf, childOf, toBody } from "./formValues";
import type { Place } from "./place";
import { StaleAlert } from "./StaleAlert";

export default function FormPage(place: Place) {
  const { id } = useParams();
  const parentId = useSearchParams()[0].get("parent");
  const sourceId = id ?? parentId;
  const source = useRead<Row>(`${place.path}/detail`, { id: sourceId }, { snapshot: true, enabled: Boolean(sourceId) });

  if (!id && !place.meta.canAdd) return <ErrorPage status={403} />;
  if (!sourceId) return <RecordForm {...place} initial={blankOf(place.meta)} />;
  return (
    <Loaded query={source}>
      {(row) => {
        if (!id) return <RecordForm {...place} initial={childOf(place.meta, row)} />;
        if (!row.actions?.includes("edit")) return <ErrorPage status={403} />;
        return (
          <RecordForm key={source.dataUpdatedAt} {...place} record={row} initial={row} onReload={source.refetch} />
        );
      }}
    </Loaded>
  );
}

type Props = Place & { initial: Values; record?: Row; onReload?: () => unknown };

function RecordForm({ path, route, meta, overrides, initial, record, onReload }: Props) {
  const [isDirty, setDirty] = useState(false);
  const [refusal, setRefusal] = useState<ApiError>();
  const edited = meta.lines.filter((lines) => lines.isEdited);
  const [drafts, setDrafts] = useState(() => draftsOf(edited, record));
  const release = useLeaveGuard(isDirty);
  const goBack = useBack(route);
  const navigate = useNavigate();
  const isUploading = useIsUploading();
  const beside = overrides?.besideForm;

  const { form, onFinish, formLoading } = useForm<Row, ApiError, Values>({
    resource: path,
    action: record ? "edit" : "create",
    id: record?.id,
    meta: { call: beside?.calls[record ? "edit" : "create"] },
    // Refine would load the record itself, and reset the form whenever it loaded it again.
    queryOptions: { enabled: false, queryKey: ["never loaded"] },
    redirect: false,
    invalidates: [],
    disableServerSideValidation: true,
    onMutationSuccess({ data: saved }) {
      release();
      void refresh({ refetch: false });
      if (!record && overrides?.opensNewRecord) void navigate(`${route}/${saved.id}`, { replace: true });
      else goBack();
    },
  });

  async function save(values: Values) {
    if (formLoading || isUploading) return;
    setRefusal(undefined);
    const sent: Drafts = Object.fromEntries(edited.map((each) => [each.wire, filled(each.meta, drafts[each.wire]!)]));
    const lines = edited.map((each) => [each.wire, sent[each.wire]!.map((draft) => toLine(each.meta, draft))]);
    // The server numbers its messages by the lines that it was sent.
    setDrafts(sent);
    try {
      await onFinish({ ...toBody(meta, values, record), ...Object.fromEntries(lines), ...beside?.body(values) });
    } catch (error) {
      setDrafts((now) =>
        Object.fromEntries(edited.map(({ wire }) => [wire, withErrors(now[wire]!, wire, error as ApiError)])),
      );
      setRefusal(error as ApiError);
      showErrors(form, error as ApiError);
    }
  }

  const footer = (
    <>
      <Button onClick={goBack}>{t("取消")}</Button>
      <Button type="primary" htmlType="submit" form="record" loading={formLoading} disabled={isUploading}>
        {t("保存")}
      </Button>
    </>
  );
  const { title } = meta;
  return (
    <Page title={record ? t("编辑{title}", { title }) : t("新增{title}", { title })} back={route} footer={footer}>
      <StaleAlert refusal={refusal} onReload={onReload} />
      <Card>
        <Form<Values>
          name="record"
          form={form}
          layout="vertical"
          initialValues={initial}
          scrollToFirstError={TO_FIELD}
          onValuesChange={() => setDirty(true)}
          onFinish={save}
        >
          <RecordFields {...{ path, meta, record }} formItem={overrides?.formItem}>
            {beside?.items(record)}
          </RecordFields>
        </Form>
      </Card>
      {edited.map((lines) => (
        <LinesEditor
          key={lines.wire}
          path={path}
          lines={lines}
          drafts={drafts[lines.wire]!}
          onChange={(changed) => {
            setDirty(true);
            setDrafts((now) => ({ ...now, [lines.wire]: changed }));
          }}
        />
      ))}
    </Page>
  );
}
