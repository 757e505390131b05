import { Form, Modal } from "antd";

import { useIsUploading } from "@/components";
import { FieldItem, fieldOf } from "@/crud";
import type { ResourceMeta } from "@/generated/types";
import { t } from "@/locales";

import type { DraftLine } from "./lines";

type Extras = Pick<DraftLine, "buyerNote" | "samplePhoto">;
type Props = { meta: ResourceMeta; line: DraftLine; onDone: (extras?: Extras) => void };

export function LineExtras({ meta, line, onDone }: Props) {
  const [form] = Form.useForm<Extras>();
  return (
    <Modal
      open
      title={line.smName || t("照片与备注")}
      okButtonProps={{ disabled: useIsUploading() }}
      onOk={form.submit}
      onCancel={() => onDone()}
    >
      <Form name="extras" form={form} layout="vertical" initialValues={line} onFinish={onDone}>
        <FieldItem field={fieldOf(meta, "samplePhoto")} />
        <FieldItem field={fieldOf(meta, "buyerNote")} />
      </Form>
    </Modal>
  );
}
