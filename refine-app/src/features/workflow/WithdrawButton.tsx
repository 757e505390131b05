import { Button, Form, Input, Modal } from "antd";
import { useState } from "react";

import { showErrors } from "@/components";
import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

import { LONGEST_COMMENT } from "./limits";

/** The requester takes a submission back to change it. */
export function WithdrawButton({ review }: { review: ReviewProgress }) {
  const [isOpen, setOpen] = useState(false);
  const [form] = Form.useForm<{ deleteReason: string }>();
  const withdraw = useApiMutation("blade-flow/process/withdraw", { onError: (error) => showErrors(form, error) });
  if (!review.canWithdraw) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("撤回审批")}</Button>
      <Modal
        open={isOpen}
        title={t("确定撤回这次审批?")}
        okButtonProps={{ danger: true, loading: withdraw.isPending }}
        onOk={form.submit}
        onCancel={() => setOpen(false)}
      >
        <Form
          form={form}
          layout="vertical"
          onFinish={(values) => withdraw.mutate({ body: { ...values, processInstanceId: review.processInstanceId } })}
        >
          <Form.Item
            name="deleteReason"
            label={t("撤销原因")}
            extra={t("撤回后可以修改。重新提交时从头审批。")}
            rules={[{ required: true, whitespace: true, message: t("请填写撤销原因") }]}
          >
            <Input.TextArea rows={3} count={{ show: true, max: LONGEST_COMMENT }} />
          </Form.Item>
        </Form>
      </Modal>
    </>
  );
}
