import { Alert, App, Flex, Form, Input, InputNumber, Modal, Spin, Typography } from "antd";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";

import { showErrors } from "@/components";
import { t } from "@/locales";
import { ApiError, refresh } from "@/providers";
import { digest } from "@/providers/auth";

import { connect, handOver, type Report, type Urls, USUAL_PORT } from "./assistant";

const POLL_MS = 2000;
const PORT_KEY = "xunbi.assistantPort";
const PROGRESS = {
  connecting: t("正在连接签章助手…"),
  downloading: t("签章助手正在下载合同…"),
  asking: t("请到签章助手的窗口核对合同，并确认签署"),
  signing: t("签章助手正在签名并上传…"),
  done: t("已上传，正在等待平台确认…"),
};

type Values = { password: string; port: number };
type Props = {
  /** Takes the digest of the user's password. */
  begin: (password: string) => Promise<Urls>;
  /** Asks the platform, whose word alone counts. */
  isSigned: () => Promise<boolean>;
  onClose: () => void;
  children: ReactNode;
};

/** Mount it to open it. Closing it withdraws the assistant's question. */
export function AssistantDialog({ begin, isSigned, onClose, children }: Props) {
  const { message } = App.useApp();
  const [form] = Form.useForm<Values>();
  const [report, setReport] = useState<Report | { state: "connecting" }>();
  const attempt = useRef<AbortController>(undefined);
  const isBusy = report !== undefined && report.state !== "refused";
  useEffect(() => () => attempt.current?.abort(), []);

  async function start({ password, port }: Values) {
    attempt.current?.abort();
    const { signal } = (attempt.current = new AbortController());
    const show = (next: typeof report) => signal.aborted || setReport(next);
    let socket: WebSocket | undefined;
    signal.addEventListener("abort", () => socket?.close());
    show({ state: "connecting" });
    try {
      socket = await connect(port);
      localStorage.setItem(PORT_KEY, String(port));
      signal.throwIfAborted();
      handOver(socket, await begin(digest(password)), show);
    } catch (error) {
      socket?.close();
      if (error instanceof ApiError && error.errors.password) {
        showErrors(form, error);
        return show(undefined);
      }
      return show({ state: "refused", message: (error as Error).message });
    }
    // It goes on after a refusal, since an upload may have arrived though its answer did not.
    while (!signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (signal.aborted || !(await isSigned().catch(() => false))) continue;
      void message.success(t("签章成功"));
      return refresh();
    }
  }

  return (
    <Modal
      open
      title={t("用签章助手签章")}
      okButtonProps={{ loading: isBusy }}
      maskClosable={false}
      onOk={form.submit}
      onCancel={() => {
        onClose();
        void refresh();
      }}
    >
      <Form<Values>
        form={form}
        name={useId()}
        layout="vertical"
        disabled={isBusy}
        initialValues={{ port: Number(localStorage.getItem(PORT_KEY)) || USUAL_PORT }}
        onFinish={start}
      >
        {children}
        <p>
          {t("请先在这台电脑上打开签章助手：")}
          <br />
          <Typography.Text code copyable>
            {`xunbi sign-assistant --p12 company.p12 --origin ${location.origin}`}
          </Typography.Text>
        </p>
        <Flex gap="middle">
          <Form.Item
            name="password"
            label={t("登录密码")}
            className="full-width"
            rules={[{ required: true, message: t("请输入密码") }]}
          >
            <Input.Password autoComplete="current-password" onPressEnter={form.submit} />
          </Form.Item>
          <Form.Item name="port" label={t("助手端口")} rules={[{ required: true, message: t("请输入端口") }]}>
            <InputNumber min={1} max={65535} precision={0} controls={false} />
          </Form.Item>
        </Flex>
      </Form>
      {report?.state === "refused" && <Alert showIcon type="error" message={report.message} />}
      {isBusy && <Alert showIcon icon={<Spin size="small" />} message={PROGRESS[report.state]} />}
    </Modal>
  );
}
