import { Button, Form, Input, Modal } from "antd";
import { useState } from "react";

import { showErrors } from "@/components";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

export function FailButton({ projectId }: { projectId: number }) {
  const [isOpen, setOpen] = useState(false);
  const [form] = Form.useForm<{ endReason: string }>();
  const fail = useApiMutation("project/fail", { onError: (error) => showErrors(form, error) });
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("流标")}</Button>
      <Modal
        open={isOpen}
        title={t("确定要流标?此操作无法撤销")}
        okText={t("确定流标")}
        okButtonProps={{ danger: true, loading: fail.isPending }}
        onOk={form.submit}
        onCancel={() => setOpen(false)}
      >
        <Form
          form={form}
          layout="vertical"
          onFinish={({ endReason }) => fail.mutate({ body: { id: projectId, endReason } })}
        >
          <Form.Item
            name="endReason"
            label={t("流标原因")}
            extra={t("供应商看不到原因。请购物料将退回待询价。")}
            rules={[{ required: true, whitespace: true, message: t("请填写流标原因") }]}
          >
            <Input.TextArea rows={3} count={{ show: true, max: 300 }} />
          </Form.Item>
        </Form>
      </Modal>
    </>
  );
}
