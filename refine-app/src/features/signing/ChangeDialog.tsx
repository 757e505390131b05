import { UploadOutlined } from "@ant-design/icons";
import { Button, Form, Input, Upload } from "antd";

import { FormDialog } from "@/components/FormDialog";
import type { SealHolder } from "@/generated/types";
import { t } from "@/locales";
import { request } from "@/providers";
import { digest } from "@/providers/auth";

export type Change = "upload-seal" | "draw-seal" | "issue" | "upload-key" | "register";
type Values = { file?: File; filePassword?: string; password: string };

const CHANGES: Record<Change, { title: string; about: string; accept?: string }> = {
  "upload-seal": {
    title: t("上传印章图片"),
    about: t("把印章盖在白纸上，扫描或拍照，存为 PNG 或 JPG。平台会去掉底色并裁去空白。"),
    accept: ".png,.jpg,.jpeg",
  },
  "draw-seal": { title: t("改用平台绘制的印章"), about: t("平台将按公司名称绘制圆形印章，并删除上传的图片。") },
  issue: { title: t("由平台签发证书"), about: t("平台将生成新的私钥和证书，取代现有的。") },
  "upload-key": {
    title: t("上传证书和私钥"),
    about: t("选择证书机构发给公司的 .p12 或 .pfx 文件。平台加密保管其中的私钥，不保存证书密码。"),
    accept: ".p12,.pfx",
  },
  register: {
    title: t("登记本机证书"),
    about: t("只上传证书（.cer、.crt 或 .pem），私钥留在签署人的电脑上。此后公司只能通过签章助手签章。"),
    accept: ".cer,.crt,.pem,.der",
  },
};

export function ChangeDialog({ holder, change, onClose }: { holder: SealHolder; change: Change; onClose: () => void }) {
  const { title, about, accept } = CHANGES[change];

  function send({ password, ...values }: Values) {
    const sent = { ...values, deptId: holder.deptId?.toString(), password: digest(password) };
    const form = new FormData();
    for (const [name, value] of Object.entries(sent)) if (value) form.append(name, value);
    return request(`signing/${change}`, { method: "POST", data: accept ? form : sent });
  }

  return (
    <FormDialog<Values> {...{ title, send, onClose }}>
      <p>{about}</p>
      <p className="muted">{t("这会改变“{name}”此后的签章。已签的合同不受影响。", { name: holder.name })}</p>
      {accept && (
        <Form.Item name="file" label={t("文件")} rules={[{ required: true, message: t("请选择文件") }]}>
          <FilePicker accept={accept} />
        </Form.Item>
      )}
      {change === "upload-key" && (
        <Form.Item name="filePassword" label={t("证书密码")}>
          <Input.Password autoComplete="new-password" />
        </Form.Item>
      )}
      <Form.Item name="password" label={t("登录密码")} rules={[{ required: true, message: t("请输入登录密码") }]}>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
    </FormDialog>
  );
}

/** Holds the file until the form is sent: a key must not become an attachment. */
function FilePicker({ accept, value, onChange }: { accept: string; value?: File; onChange?: (file?: File) => void }) {
  return (
    <Upload
      accept={accept}
      fileList={value ? [{ uid: "chosen", name: value.name }] : []}
      beforeUpload={(file) => {
        onChange?.(file);
        return false;
      }}
      onRemove={() => onChange?.(undefined)}
    >
      <Button icon={<UploadOutlined aria-hidden />}>{t("选择文件")}</Button>
    </Upload>
  );
}
