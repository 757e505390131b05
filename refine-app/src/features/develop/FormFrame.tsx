import { Button, Form, type FormInstance } from "antd";
import { Fragment, type ReactNode, useRef, useState } from "react";
import { useNavigate, useParams } from "react-router";

import { Loaded, Page, showErrors, TO_FIELD, useBack, useLeaveGuard } from "@/components";
import { type Row, useMeta } from "@/crud";
import { StaleAlert } from "@/crud/pages/StaleAlert";
import type { ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { request, useRead, useWrite } from "@/providers";

import type { Place } from "./places";

export type Editing<T> = { place: Place; meta: ResourceMeta; record?: T; reload?: () => unknown };

/** Loads the metadata and, on an edit page, the record. Loading that again starts the form afresh. */
export function LoadedForm<T>({ place, form: Inner }: { place: Place; form: (editing: Editing<T>) => ReactNode }) {
  const { id } = useParams();
  const stored = useRead<T>(`${place.path}/detail`, { id }, { snapshot: true, enabled: Boolean(id) });
  return (
    <Loaded query={useMeta(place.path)}>
      {(meta) =>
        id ? (
          <Fragment key={stored.dataUpdatedAt}>
            <Loaded query={stored}>{(record) => <Inner {...{ place, meta, record }} reload={stored.refetch} />}</Loaded>
          </Fragment>
        ) : (
          <Inner {...{ place, meta }} />
        )
      }
    </Loaded>
  );
}

type Props<Values> = Editing<Row> & {
  form: FormInstance<Values>;
  /** For a new record. */
  initial: Values;
  onChange?: (changed: Values) => void;
  /** At the start of the footer. */
  buttons?: ReactNode;
  /** A second way to save, which leads on to `route` and not back. */
  onward?: { label: string; route: (id: number) => string };
  children: ReactNode;
};

export function FormFrame<Values extends object>({ place, meta, record, reload, form, ...props }: Props<Values>) {
  const { onward } = props;
  const navigate = useNavigate();
  const goBack = useBack(place.route);
  const [isDirty, setDirty] = useState(false);
  const release = useLeaveGuard(isDirty);
  const goesOnward = useRef(false);

  const save = useWrite(
    (values: Values) =>
      request<Row>(`${place.path}/submit`, {
        method: "POST",
        data: { ...values, id: record?.id, version: record?.version },
      }),
    {
      refetch: false,
      onSuccess(saved) {
        release();
        if (onward && goesOnward.current) void navigate(onward.route(saved.id), { replace: true });
        else goBack();
      },
      onError: (error) => showErrors(form, error),
    },
  );

  const saveButton = (label: string, isOnward: boolean) => (
    <Button
      type={isOnward || !onward ? "primary" : "default"}
      htmlType="submit"
      form="record"
      loading={save.isPending}
      onClick={() => (goesOnward.current = isOnward)}
    >
      {label}
    </Button>
  );
  const footer = (
    <>
      {props.buttons}
      <Button onClick={goBack}>{t("取消")}</Button>
      {saveButton(t("保存"), false)}
      {onward && saveButton(onward.label, true)}
    </>
  );
  const { title } = meta;
  return (
    <Page title={record ? t("编辑{title}", { title }) : t("新增{title}", { title })} back={place.route} footer={footer}>
      <StaleAlert refusal={save.error} onReload={reload} />
      <Form<Values>
        name="record"
        className="develop-stack"
        form={form}
        layout="vertical"
        initialValues={record ?? props.initial}
        scrollToFirstError={TO_FIELD}
        onValuesChange={(changed) => {
          setDirty(true);
          props.onChange?.(changed as Values);
        }}
        onFinish={(values) => save.isPending || save.mutate(values)}
      >
        {props.children}
      </Form>
    </Page>
  );
}
