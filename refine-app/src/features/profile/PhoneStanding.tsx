import { CheckCircleOutlined } from "@ant-design/icons";
import { Button, Form, Input, Modal, Typography } from "antd";
import { useState } from "react";

import { showErrors } from "@/components";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";
import { digest } from "@/providers/auth";

type Props = { phone: string; isConfirmed: boolean; isSupplier: boolean };

/** Staff can sign in by a number that they have not confirmed. */
export function PhoneStanding({ phone, isConfirmed, isSupplier }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    // React would pass the dialog's submit on to the profile's form, although the dialog is outside it.
    <div className="phone-standing" onSubmit={(event) => event.stopPropagation()}>
      {isConfirmed ? (
        <Typography.Text type="success">
          <CheckCircleOutlined aria-hidden /> {t("已确认是本人号码")}
        </Typography.Text>
      ) : (
        <>
          {isSupplier ? t("确认是本人号码后，才能用它登录。") : t("请确认这是本人号码。")}
          <Button type="link" size="small" onClick={() => setOpen(true)}>
            {t("确认手机号")}
          </Button>
        </>
      )}
      {isOpen && <Dialog phone={phone} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Dialog({ phone, onClose }: { phone: string; onClose: () => void }) {
  const [form] = Form.useForm<{ password: string }>();
  const confirm = useApiMutation("blade-user/confirm-phone", {
    onSuccess: onClose,
    onError: (error) => showErrors(form, error),
  });
  return (
    <Modal
      open
      width={400}
      title={t("确认手机号")}
      okButtonProps={{ htmlType: "submit", form: "phone" }}
      confirmLoading={confirm.isPending}
      onCancel={onClose}
    >
      <p>{t("持有 {phone} 的人将能用短信验证码登录你的账号。请确认这是你本人的号码。", { phone })}</p>
      <Form
        name="phone"
        form={form}
        layout="vertical"
        requiredMark={false}
        onFinish={({ password }) =>
          confirm.isPending || confirm.mutate({ body: { phone, password: digest(password) } })
        }
      >
        <Form.Item name="password" label={t("登录密码")} rules={[{ required: true, message: t("请输入密码") }]}>
          <Input.Password autoFocus autoComplete="current-password" />
        </Form.Item>
      </Form>
    </Modal>
  );
}
