import { Form, type FormRule, Input } from "antd";

import { t } from "@/locales";

type Props = { name: string; repeats: string; required: boolean };

export function RepeatPasswordItem({ name, repeats, required }: Props) {
  const matches: FormRule = (form) => ({
    async validator(_rule, again?: string) {
      const first = form.getFieldValue(repeats);
      if (!again && (first || required)) throw new Error(t("请再次输入密码"));
      if (again && again !== first) throw new Error(t("两次输入密码不一致"));
    },
  });
  return (
    <Form.Item name={name} label={t("确认密码")} required={required} dependencies={[repeats]} rules={[matches]}>
      <Input.Password autoComplete="new-password" />
    </Form.Item>
  );
}
