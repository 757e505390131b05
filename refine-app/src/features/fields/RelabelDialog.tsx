import { Button, Form, Input, Modal } from "antd";

import { DecimalInput, showErrors } from "@/components";
import type { BuiltInField, Relabelling } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

type Props = { resource: string; field: BuiltInField; onClose: () => void };
type Values = Pick<Relabelling, "label" | "maxLength">;

export function RelabelDialog({ resource, field, onClose }: Props) {
  const { label, defaultLabel, maxLength, lengthRange } = field;
  const [form] = Form.useForm<Values>();
  const save = useApiMutation("field-setting/override", {
    onSuccess: onClose,
    onError: (error) => showErrors(form, error),
  });
  const send = (values: Values) => save.isPending || save.mutate({ body: { ...values, resource, field: field.field } });
  const isChanged = label !== defaultLabel || Boolean(lengthRange && maxLength !== lengthRange.least);
  return (
    <Modal
      open
      width={420}
      title={t("修改“{label}”", { label })}
      maskClosable={false}
      okText={t("保存")}
      okButtonProps={{ htmlType: "submit", form: "relabel" }}
      confirmLoading={save.isPending}
      onCancel={onClose}
      footer={(buttons) => (
        <>
          {isChanged && (
            <Button className="field-reset" onClick={() => send({})}>
              {t("恢复默认")}
            </Button>
          )}
          {buttons}
        </>
      )}
    >
      <Form<Values> name="relabel" form={form} layout="vertical" initialValues={{ label, maxLength }} onFinish={send}>
        <Form.Item name="label" label={t("字段名称")} extra={t("导入导出的表头也用这个名称")}>
          <Input placeholder={defaultLabel} autoComplete="off" />
        </Form.Item>
        {lengthRange && (
          <Form.Item name="maxLength" label={t("最大长度")} extra={t("默认 {least}，最多可放宽到 {most}", lengthRange)}>
            <DecimalInput inputMode="numeric" placeholder={String(lengthRange.least)} />
          </Form.Item>
        )}
      </Form>
    </Modal>
  );
}
