import { Button, type ButtonProps, Form, Input } from "antd";
import { type ComponentType, useState } from "react";
import { useNavigate } from "react-router";

import { FormDialog } from "@/components/FormDialog";
import { ActionButtons, useMeta } from "@/crud";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";
import { api } from "@/providers";

import { contractPage, CONTRACTS } from "./addresses";

export const canSign = ({ actions }: Contract) =>
  actions.includes("purchaserSignature") || actions.includes("supplierSignature");

function Primary(props: ButtonProps) {
  return <Button type="primary" {...props} />;
}

/** What takes the contract a step further. `as` is `RowButton` in a table. */
export function StepButtons({ of, as: Control = Primary }: { of: Contract; as?: ComponentType<ButtonProps> }) {
  const navigate = useNavigate();
  const meta = useMeta("contract").data;
  return (
    <>
      {canSign(of) && <Control onClick={() => navigate(contractPage.sign(of))}>{t("签章")}</Control>}
      {meta && <ActionButtons meta={meta} row={of} as={Control} />}
    </>
  );
}

export function DeclineButton({ of }: { of: Contract }) {
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  if (!of.actions.includes("decline")) return null;
  return (
    <>
      <Button danger onClick={() => setOpen(true)}>
        {t("退回")}
      </Button>
      {isOpen && (
        <FormDialog<{ reason: string }>
          danger
          title={t("退回合同")}
          send={({ reason }) => api.post("contract/decline", { body: { id: of.id, reason } })}
          outcome={{ refetch: false, onSuccess: () => navigate(CONTRACTS, { replace: true }) }}
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="reason"
            label={t("退回原因")}
            extra={t("采购方修改或重新送签之前，你将看不到这份合同。")}
            rules={[{ required: true, whitespace: true, message: t("请填写退回原因") }]}
          >
            <Input maxLength={300} autoComplete="off" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
