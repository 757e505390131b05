import { Form, Modal } from "antd";
import { type ReactNode, useId } from "react";

import { showErrors } from "@/components";
import { useWrite } from "@/providers";

type Props<Values> = {
  title: string;
  initial?: Partial<Values>;
  send: (values: Values) => Promise<unknown>;
  success?: string | false;
  danger?: boolean;
  onClose: () => void;
  children: ReactNode;
};

/** A few fields and one call. A refusal keeps it open, with what was typed. Mount it to open it. */
export function FormDialog<Values>({ title, initial, send, success, danger, onClose, children }: Props<Values>) {
  const [form] = Form.useForm<Values>();
  const name = useId();
  const write = useWrite(send, { success, onSuccess: onClose, onError: (error) => showErrors(form, error) });
  return (
    <Modal
      open
      title={title}
      okButtonProps={{ loading: write.isPending, danger }}
      maskClosable={false}
      onOk={form.submit}
      onCancel={onClose}
    >
      <Form<Values>
        {...{ form, name }}
        layout="vertical"
        initialValues={initial}
        onFinish={(values) => write.isPending || write.mutate(values)}
      >
        {children}
      </Form>
    </Modal>
  );
}
