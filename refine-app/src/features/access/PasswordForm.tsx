import { Button, Form, Input } from "antd";

import { showErrors } from "@/components/formErrors";
import { RepeatPasswordItem } from "@/components/RepeatPasswordItem";
import type { PasswordChange } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";
import { digest } from "@/providers/auth";

export function PasswordForm({ onDone }: { onDone: () => unknown }) {
  const [form] = Form.useForm<PasswordChange>();
  const change = useApiMutation("blade-user/update-password", {
    success: t("修改密码成功!"),
    onSuccess: onDone,
    onError: (error) => showErrors(form, error),
  });

  function send({ oldPassword, newPassword, newPassword1 }: PasswordChange) {
    if (change.isPending) return;
    change.mutate({
      body: { oldPassword: digest(oldPassword), newPassword: digest(newPassword), newPassword1: digest(newPassword1) },
    });
  }

  return (
    <Form form={form} name="password" layout="vertical" requiredMark={false} onFinish={send}>
      <Form.Item name="oldPassword" label={t("原密码")} rules={[{ required: true, message: t("请输入原密码") }]}>
        <Input.Password autoFocus autoComplete="current-password" />
      </Form.Item>
      <Form.Item
        name="newPassword"
        label={t("新密码")}
        rules={[
          { required: true, message: t("请输入新密码") },
          { min: 6, message: t("密码长度不能小于6位") },
        ]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
      <RepeatPasswordItem name="newPassword1" repeats="newPassword" required />
      <Button type="primary" htmlType="submit" block loading={change.isPending}>
        {t("修改密码")}
      </Button>
    </Form>
  );
}
