import { Form, Input } from "antd";

import { FormDialog } from "@/components/FormDialog";
import type { ComparedLine } from "@/generated/types";
import { t } from "@/locales";
import { api } from "@/providers";

const MOST_NAMED = 5;

type Props = { projectId: number; lines: ComparedLine[]; onFailed: () => void; onClose: () => void };

export function FailLinesDialog({ projectId, lines, onFailed, onClose }: Props) {
  const named = lines
    .slice(0, MOST_NAMED)
    .map((line) => line.smName)
    .join(t("、"));
  const material = lines.length > MOST_NAMED ? t("{named} 等 {count} 项", { named, count: lines.length }) : named;
  const productIds = lines.map((line) => line.productId);
  return (
    <FormDialog<{ reason: string }>
      title={t("确定要流标【{material}】?此操作无法撤销", { material })}
      danger
      send={({ reason }) => api.post("determineSupplier/fail", { body: { projectId, productIds, reason } })}
      outcome={{ onSuccess: onFailed }}
      onClose={onClose}
    >
      <Form.Item
        name="reason"
        label={t("流标原因")}
        extra={t("供应商看不到原因。请购物料将退回待询价；全部物料都流标时，项目随之流标。")}
        rules={[{ required: true, whitespace: true, message: t("请填写流标原因") }]}
      >
        <Input.TextArea rows={3} count={{ show: true, max: 300 }} />
      </Form.Item>
    </FormDialog>
  );
}
