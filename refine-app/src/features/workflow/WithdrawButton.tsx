import { Button, Form, Input } from "antd";
import { useState } from "react";

import { FormDialog } from "@/components/FormDialog";
import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { api } from "@/providers";

import { LONGEST_COMMENT } from "./limits";

/** The requester takes a submission back to change it. */
export function WithdrawButton({ review: { canWithdraw, processInstanceId } }: { review: ReviewProgress }) {
  const [isOpen, setOpen] = useState(false);
  if (!canWithdraw) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("撤回审批")}</Button>
      {isOpen && (
        <FormDialog<{ deleteReason: string }>
          title={t("确定撤回这次审批?")}
          danger
          send={(values) => api.post("blade-flow/process/withdraw", { body: { ...values, processInstanceId } })}
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="deleteReason"
            label={t("撤销原因")}
            extra={t("撤回后可以修改。重新提交时从头审批。")}
            rules={[{ required: true, whitespace: true, message: t("请填写撤销原因") }]}
          >
            <Input.TextArea rows={3} count={{ show: true, max: LONGEST_COMMENT }} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
