import { App, Button, Form, Input } from "antd";
import { type ReactNode, useState } from "react";

import { useConfirm } from "@/components";
import { FormDialog } from "@/components/FormDialog";
import { RowButton } from "@/crud";
import type { RequisitionLine } from "@/generated/types";
import { t } from "@/locales";
import { api, useSession, useWrite } from "@/providers";

import { assign, BuyerSelect } from "./BuyerSelect";

export const HANDLING_KEY = "purchasematerial_edit";
export const ASSIGNING_KEY = "purchasematerial_assign";

const STEPS = {
  accept: { label: t("接收"), forMany: t("批量接收"), question: t("确定接收此物料吗?") },
  reject: { label: t("拒收"), forMany: t("批量拒收"), question: t("确定拒收此物料吗?") },
  assign: { label: t("改派"), forMany: t("批量分配"), question: t("分配采购员") },
  negotiate: { label: t("转线下议价"), forMany: t("转线下议价"), question: t("确定转为线下议价吗?") },
  terminate: { label: t("终止询价"), forMany: t("终止询价"), question: t("确定终止询价吗?") },
  restore: { label: t("恢复询价"), forMany: t("恢复询价"), question: t("是否恢复询比价？") },
};

export type Step = keyof typeof STEPS;
type Lines = readonly RequisitionLine[];
type Asked<Steps = Step> = { step: Steps; lines: Lines };
type WithField = "reject" | "assign" | "terminate";

const idsOf = (lines: Lines) => lines.map((line) => line.id);

export function nameLines([first, ...others]: Lines): string {
  const name = [first!.smName, first!.smSpec].filter(Boolean).join(" ");
  return others.length > 0 ? t("{name} 等 {count} 项物料", { name, count: others.length + 1 }) : name;
}

/** A click handler that acts on the ticked lines, or says that there are none. */
export function useWithTicked(ticked: Lines) {
  const { message } = App.useApp();
  return (act: (lines: Lines) => unknown) => () =>
    void (ticked.length > 0 ? act(ticked) : message.warning(t("请选择至少一条数据")));
}

/** The buttons that move lines on, for one row or for the ticked ones. The caller renders `dialog`. */
export function useHandling(ticked: Lines, onDone: (lines: Lines) => void) {
  const { can } = useSession();
  const confirm = useConfirm();
  const withTicked = useWithTicked(ticked);
  const [asked, setAsked] = useState<Asked<WithField>>();
  const write = useWrite(
    ({ step, lines }: Asked<Exclude<Step, WithField>>) =>
      api.post(`purchaseMaterial/${step}`, { body: { ids: idsOf(lines) } }),
    { onSuccess: (_data, { lines }) => onDone(lines) },
  );

  async function start(step: Step, lines: Lines) {
    if (step === "reject" || step === "assign" || step === "terminate") setAsked({ step, lines });
    else if (await confirm(STEPS[step].question, { content: nameLines(lines) })) write.mutate({ step, lines });
  }

  const forRow = (steps: readonly Step[], line: RequisitionLine): ReactNode =>
    steps
      .filter((step) => line.actions.includes(step))
      .map((step) => (
        <RowButton key={step} onClick={() => start(step, [line])}>
          {step === "assign" && !line.buyerId ? t("分配") : STEPS[step].label}
        </RowButton>
      ));

  const forTicked = (steps: readonly Step[], primary?: Step): ReactNode =>
    steps
      .filter((step) => can(step === "assign" ? ASSIGNING_KEY : HANDLING_KEY))
      .map((step) => (
        <Button
          key={step}
          type={step === primary ? "primary" : "default"}
          loading={write.isPending && write.variables.step === step}
          onClick={withTicked((lines) => start(step, lines))}
        >
          {STEPS[step].forMany}
        </Button>
      ));

  const dialog = asked && <StepDialog {...asked} onDone={onDone} onClose={() => setAsked(undefined)} />;
  return { forRow, forTicked, dialog };
}

type DialogProps = Asked<WithField> & { onDone: (lines: Lines) => void; onClose: () => void };

function StepDialog({ step, lines, onDone, onClose }: DialogProps) {
  function onSuccess() {
    onDone(lines);
    onClose();
  }
  return (
    <FormDialog<{ reason?: string; buyerId: number }>
      title={STEPS[step].question}
      danger={step !== "assign"}
      send={({ reason, buyerId }) =>
        step === "assign"
          ? assign(lines, buyerId)
          : api.post(`purchaseMaterial/${step}`, { body: { ids: idsOf(lines), reason } })
      }
      outcome={{ onSuccess }}
      onClose={onClose}
    >
      <p>{nameLines(lines)}</p>
      {step === "assign" && (
        <Form.Item name="buyerId" label={t("采购员")} rules={[{ required: true, message: t("请选择采购员") }]}>
          <BuyerSelect autoFocus />
        </Form.Item>
      )}
      {step === "reject" && (
        <Form.Item
          name="reason"
          label={t("拒收原因")}
          extra={t("采购主管会看到原因，并重新分配。")}
          rules={[{ required: true, whitespace: true, message: t("请填写拒收原因") }]}
        >
          <Input autoFocus autoComplete="off" />
        </Form.Item>
      )}
      {step === "terminate" && (
        <Form.Item name="reason" label={t("终止原因")} extra={t("只终止尚未询价或下单的数量，以后可以恢复。")}>
          <Input autoFocus autoComplete="off" />
        </Form.Item>
      )}
    </FormDialog>
  );
}
