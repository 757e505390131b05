import { Button, Card, Form, type FormInstance } from "antd";
import { type ReactNode, useId, useState } from "react";

import { Page, showErrors, TO_FIELD, useBack, useLeaveGuard } from "@/components";
import { useOneAtATime } from "@/components/useOneAtATime";
import { t } from "@/locales";
import { useSession, useWrite } from "@/providers";

type Props<Values> = {
  title: string;
  back: string;
  form: FormInstance<Values>;
  initial?: Partial<Values>;
  send: (values: Values) => Promise<unknown>;
  /** Shown above the form. */
  above?: ReactNode;
  /** It can no longer be sent. What was typed stays on screen. */
  isClosed?: boolean;
  children: ReactNode;
};

/** The page on which either side writes to the other. */
export function Composer<Values>({ title, back, form, initial, send, above, isClosed, children }: Props<Values>) {
  const name = useId();
  const [isDirty, setDirty] = useState(false);
  const release = useLeaveGuard(isDirty);
  const goBack = useBack(back);
  const write = useWrite(send, {
    onSuccess() {
      release();
      goBack();
    },
    onError: (error) => showErrors(form, error),
  });
  const submit = useOneAtATime(write);
  const isSupplier = useSession().user.supplierId !== null;
  const footer = (
    <>
      <Button onClick={goBack}>{t("取消")}</Button>
      <Button type="primary" htmlType="submit" form={name} loading={write.isPending} disabled={isClosed}>
        {t("提交")}
      </Button>
    </>
  );
  return (
    <Page title={title} back={back} footer={footer}>
      {above}
      <Card hidden={isClosed && !isDirty}>
        <Form<Values>
          {...{ form, name }}
          layout="vertical"
          initialValues={initial}
          scrollToFirstError={TO_FIELD}
          onValuesChange={() => setDirty(true)}
          onFinish={submit}
        >
          {children}
        </Form>
        <span className="muted">
          {isSupplier
            ? t("只有采购方看得到，其他供应商看不到。内容不密封，开标前请不要写入报价。")
            : t("只有这一家供应商看得到。所有供应商都应知道的事，请发布澄清。")}
        </span>
      </Card>
    </Page>
  );
}
