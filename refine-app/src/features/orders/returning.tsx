/** Asking to return some of an order line, and deciding that. */

import { Button, type ButtonProps, Form, Input, Tag } from "antd";
import Big from "big.js";
import { type ComponentType, useState } from "react";

import { DecimalInput, groupDigits } from "@/components";
import { FormDialog } from "@/components/FormDialog";
import { tidyNumber } from "@/components/grid";
import { RowButton } from "@/crud";
import { type OrderLine, type PurchaseOrder, type Return, ReturnState } from "@/generated/types";
import { t } from "@/locales";
import { api } from "@/providers";

const LONGEST_REASON = 300;
const COLOURS = { [ReturnState.PENDING]: "orange", [ReturnState.AGREED]: "green", [ReturnState.REFUSED]: "red" };

// A data scope may hide the amount.
export const hasReturns = (order: PurchaseOrder) => Big(order.returnedTotalPrice ?? 0).gt(0);

export function ReturnTag({ asked }: { asked: Return }) {
  return (
    <Tag className="status" bordered={false} color={COLOURS[asked.acceptState]}>
      {asked.acceptStateName}
    </Tag>
  );
}

export function ReturnButton({ line }: { line: OrderLine }) {
  const [isOpen, setOpen] = useState(false);
  const standing = line.num && Big(line.num).minus(line.returnedNum ?? 0);
  return (
    <>
      <RowButton disabled={line.acceptState === 1} onClick={() => setOpen(true)}>
        {line.returningNum ? t("退回审核中") : t("退回")}
      </RowButton>
      {isOpen && (
        <FormDialog<{ num: string | null; content: string }>
          title={t("确定将选择数据退回?")}
          initial={{ num: standing && standing.toFixed() }}
          send={({ num, content }) =>
            api.post("accept/submit", { body: { orderLineId: line.id, num: tidyNumber(num ?? ""), content } })
          }
          outcome={{ success: t("退回申请已提交，审核同意后生效") }}
          onClose={() => setOpen(false)}
        >
          <p>{[line.smName, line.smSpec, line.smModel].filter(Boolean).join(" · ")}</p>
          <Form.Item name="num" label={t("退回数量")} rules={[{ required: true, message: t("请输入退回数量") }]}>
            <DecimalInput suffix={line.smUnit} />
          </Form.Item>
          <Form.Item
            name="content"
            label={t("退回原因")}
            extra={t("审核同意后，退回的数量可以重新采购，供应商会收到通知。")}
            rules={[{ required: true, whitespace: true, message: t("请输入退回原因") }]}
          >
            <Input.TextArea autoFocus rows={3} count={{ show: true, max: LONGEST_REASON }} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}

export function ReviewButtons({ asked, as: As = Button }: { asked: Return; as?: ComponentType<ButtonProps> }) {
  // The request as it was read, so that one changed meanwhile is not agreed to unseen.
  const [verdict, setVerdict] = useState<{ agrees: boolean; asked: Return }>();
  if (!asked.actions.includes("review")) return null;
  return (
    <>
      <As onClick={() => setVerdict({ agrees: true, asked })}>{t("同意")}</As>
      <As danger onClick={() => setVerdict({ agrees: false, asked })}>
        {t("拒绝")}
      </As>
      {verdict && <VerdictDialog {...verdict} onClose={() => setVerdict(undefined)} />}
    </>
  );
}

function VerdictDialog({ asked, agrees, onClose }: { asked: Return; agrees: boolean; onClose: () => void }) {
  const { id, version } = asked;
  return (
    <FormDialog<{ acceptReason?: string }>
      title={agrees ? t("同意退回") : t("拒绝退回")}
      danger={!agrees}
      send={(values) =>
        api.post(agrees ? "purchaseOrder/orderBack" : "purchaseOrder/orderBackDown", {
          body: { ...values, id, version },
        })
      }
      onClose={onClose}
    >
      <p>
        {t("订单 {number} 的“{name}”申请退回 {quantity}：{reason}", {
          number: asked.spoCode,
          name: asked.smName,
          quantity: groupDigits(asked.num ?? ""),
          reason: asked.content,
        })}
      </p>
      <Form.Item
        name="acceptReason"
        label={t("审核意见")}
        rules={[{ required: !agrees, whitespace: !agrees, message: t("请先填写批复意见") }]}
      >
        <Input.TextArea autoFocus rows={3} count={{ show: true, max: LONGEST_REASON }} />
      </Form.Item>
    </FormDialog>
  );
}
