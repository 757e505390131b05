import { Checkbox, Form, Input, Modal } from "antd";
import { useState } from "react";

import { groupDigits, Money, showErrors, TimeInput } from "@/components";
import { useOneAtATime } from "@/components/useOneAtATime";
import { useMayPush } from "@/features/orders/pushing";
import { useCalculation } from "@/features/quoting/useCalculation";
import { t } from "@/locales";
import { api, now, useWrite } from "@/providers";

import { type Draft, toPart, toPriced, type Way } from "./drafts";
import type { Drafts } from "./useDrafts";

type Head = { deliveryTime?: string | null; address?: string; note?: string; isHeldBack?: boolean };
type Asked = { question: string; parts: Draft[] };

/** Asks, orders and marks what was refused. The caller renders `dialog`. */
export function useOrdering(way: Way, drafts: Drafts) {
  const [asked, setAsked] = useState<Asked>();
  // A refused row closes the dialog, which must open again as it was filled in.
  const [head, setHead] = useState<Head>({});
  const mayPush = useMayPush();

  function ask(question: string, parts: Draft[]) {
    if (!drafts.mark(parts, parts.map(way.missingIn))) setAsked({ question, parts });
  }
  const dialog = asked && (
    <OrderDialog {...{ way, drafts, head, setHead, mayPush, ...asked }} onClose={() => setAsked(undefined)} />
  );
  return { ask, dialog };
}

type Props = Asked & {
  way: Way;
  drafts: Drafts;
  head: Head;
  setHead: (head: Head) => void;
  mayPush: boolean;
  onClose: () => void;
};

function OrderDialog({ question, parts, way, drafts, head, setHead, mayPush, onClose }: Props) {
  const [form] = Form.useForm<Head>();
  const lines = parts.map(({ line }) => line);
  const priced = parts.flatMap((part) => toPriced(way, part) ?? []);
  const { sums } = useCalculation(priced);
  const order = useWrite(
    ({ isHeldBack, ...delivery }: Head) =>
      api.post(way.call, {
        body: { ...delivery, isPush: !isHeldBack, purchaseMaterialVOList: parts.map((part) => toPart(way, part)) },
      }),
    {
      success: false,
      onSuccess(orders) {
        drafts.forget(lines);
        drafts.setPlaced(orders);
        setHead({});
        onClose();
      },
      onError(error) {
        showErrors(form, error);
        const isMarked = drafts.markRefusal(parts, error);
        // After a conflict the lines are read again, and must be looked at before another try.
        if (isMarked || error.status === 409) onClose();
        return isMarked;
      },
    },
  );
  const submit = useOneAtATime(order);
  return (
    <Modal
      open
      title={question}
      maskClosable={false}
      okButtonProps={{ autoFocus: true, loading: order.isPending }}
      onOk={form.submit}
      onCancel={onClose}
    >
      <Parts {...{ way, parts }} />
      <p className="ordered-total">
        <span className="muted">{t("共 {total} 条", { total: parts.length })}</span>
        <span>
          {" "}
          {t("价税合计")} <Money strong value={priced.length === parts.length ? sums?.invoiceTotalQuoted : null} />
        </span>
      </p>
      <Form<Head>
        name="order"
        form={form}
        layout="vertical"
        initialValues={head}
        onValuesChange={(_changed, values) => setHead(values)}
        onFinish={submit}
      >
        <Form.Item name="deliveryTime" label={t("送货时间")}>
          <TimeInput min={now()} />
        </Form.Item>
        <Form.Item name="address" label={t("收货地址")}>
          <Input />
        </Form.Item>
        <Form.Item name="note" label={t("备注")}>
          <Input autoComplete="off" />
        </Form.Item>
        <Form.Item hidden={!mayPush} name="isHeldBack" valuePropName="checked" extra={t("以后可以在采购订单中推送。")}>
          <Checkbox>{t("暂不推送到 ERP")}</Checkbox>
        </Form.Item>
      </Form>
    </Modal>
  );
}

/** Ticked lines may be on other pages, so each is shown as it will be ordered. */
function Parts({ way, parts }: Pick<Props, "way" | "parts">) {
  return (
    <ul className="ordered-parts">
      {parts.map((part) => {
        const { num, taxUnitPrice } = toPart(way, part);
        return (
          <li key={part.line.id}>
            <span className="material">
              {part.line.smName}
              <small>{way.supplierOf(part)}</small>
            </span>
            <span className="nowrap">{`${groupDigits(num ?? "")} ${part.line.smUnit} × ${groupDigits(taxUnitPrice ?? "", 2)}`}</span>
          </li>
        );
      })}
    </ul>
  );
}
