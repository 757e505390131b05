import { Button, Form } from "antd";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";

import { Page, showErrors, useBack, useConfirm, useIsUploading, useLeaveGuard, validValues } from "@/components";
import type { Row, Values } from "@/crud/meta";
import { t } from "@/locales";
import { request, useWrite } from "@/providers";

const SAVE = 1;
const PUBLISH = 2;

type Props<T> = {
  path: string;
  title: string;
  projectId: number;
  projectName: string;
  record?: T;
  initial: Values;
  /** Where it returns to. */
  list: string;
  /** What publishing will do, said before it is done. */
  warning: string;
  /** What it did. */
  outcome: (saved: T) => string;
  canPublish?: boolean;
  toBody?: (values: Values) => Values;
  children: ReactNode;
};

/** The page on which a change, a clarification or a winner notice is written, and then saved or published. */
export function PaperForm<T extends Row>({ path, projectId, record, list, canPublish = true, ...props }: Props<T>) {
  const [form] = Form.useForm<Values>();
  const [isDirty, setDirty] = useState(false);
  const release = useLeaveGuard(isDirty);
  const navigate = useNavigate();
  const goBack = useBack(list);
  const confirm = useConfirm();
  const isUploading = useIsUploading();
  const post = (data: Values) => request<T>(`${path}/submit`, { method: "POST", data });
  const after = {
    onSuccess() {
      release();
      return navigate(list, { replace: true });
    },
    onError: showErrors.bind(null, form),
  };
  const save = useWrite(post, { ...after, success: t("保存成功!") });
  const publish = useWrite(post, { ...after, success: props.outcome });
  const isBusy = isUploading || save.isPending || publish.isPending;

  async function send(status: typeof SAVE | typeof PUBLISH) {
    const values = await validValues(form);
    if (!values || (status === PUBLISH && !(await confirm(t("确定提交并发布吗?"), { content: props.warning })))) return;
    const body = { ...(props.toBody?.(values) ?? values), id: record?.id, version: record?.version, projectId, status };
    (status === SAVE ? save : publish).mutate(body);
  }

  const footer = (
    <>
      <Button onClick={goBack}>{t("关闭")}</Button>
      <Button disabled={isBusy} loading={save.isPending} onClick={() => send(SAVE)}>
        {t("保存")}
      </Button>
      {canPublish && (
        <Button type="primary" disabled={isBusy} loading={publish.isPending} onClick={() => send(PUBLISH)}>
          {t("发布")}
        </Button>
      )}
    </>
  );
  return (
    <Page title={props.title} subtitle={props.projectName} back={list} footer={footer}>
      <Form
        name={path}
        component={false}
        form={form}
        layout="vertical"
        initialValues={props.initial}
        onValuesChange={() => setDirty(true)}
      >
        {props.children}
      </Form>
    </Page>
  );
}
