import { Alert, Button, type ButtonProps, Flex, Modal, Spin } from "antd";
import { type ComponentType, useState } from "react";

import { t } from "@/locales";
import { useApiMutation } from "@/providers";

type Props = { connection: { id: number; name?: string | null }; as?: ComponentType<ButtonProps>; disabled?: boolean };

/** Tries a saved connection. The outcome stays on screen, to be read and copied. */
export function TrialButton({ connection, as: Trigger = Button, disabled }: Props) {
  const [isOpen, setOpen] = useState(false);
  const trial = useApiMutation("erp/connection/test", { success: false, onError: () => true });
  function start() {
    setOpen(true);
    trial.mutate({ query: { id: connection.id } });
  }
  const close = () => setOpen(false);
  return (
    <>
      <Trigger disabled={disabled} onClick={start}>
        {t("测试连接")}
      </Trigger>
      {isOpen && (
        <Modal
          open
          title={t("测试连接：{name}", { name: connection.name ?? "" })}
          footer={<Button onClick={close}>{t("完成")}</Button>}
          onCancel={close}
        >
          <p className="muted">{t("只读取各列表的第一页，不写入数据，也不测试推送。")}</p>
          <Flex vertical gap="small">
            {trial.isPending && <Spin />}
            {trial.error && <Alert showIcon type="error" message={trial.error.message} />}
            {trial.data?.map(({ title, isPassed, message }) => (
              <Alert key={title} showIcon type={isPassed ? "success" : "error"} message={title} description={message} />
            ))}
          </Flex>
        </Modal>
      )}
    </>
  );
}
