import { Card, Steps } from "antd";

import { useIsPhone } from "@/components";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";

import { DeclineButton, StepButtons } from "./Buttons";
import { ResponseTime } from "./Standing";

const STEPS = [t("起草"), t("采购方签章"), t("审核"), t("供应商签章"), t("归档")];

const NEXT: Record<Contract["stage"], { step: number; who?: string; text: string; isBack?: true }> = {
  draft: { step: 1, who: t("采购方"), text: t("核对合同文件并签章") },
  signed: { step: 2, who: t("采购方"), text: t("提交审核") },
  reviewing: { step: 2, who: t("审批人"), text: t("通过后送供应商签章") },
  rejected: { step: 2, who: t("采购方"), text: t("修改后重新签章，或原样再次提交"), isBack: true },
  offered: { step: 3, who: t("供应商"), text: t("核对合同文件并签章") },
  declined: { step: 3, who: t("采购方"), text: t("修改后重新签章，或原样再次提交"), isBack: true },
  countersigned: { step: 4, who: t("采购方"), text: t("双方已签章，可以归档") },
  archived: { step: 5, text: t("已归档，不能再修改") },
};

/** The stage as steps, who acts next, and the next action. */
export function Progress({ of }: { of: Contract }) {
  const isPhone = useIsPhone();
  if (!of.stage) return null;
  const { step, who, text, isBack } = NEXT[of.stage];
  return (
    <Card className="progress contract-progress">
      <Steps
        size="small"
        responsive={false}
        labelPlacement={isPhone ? "vertical" : "horizontal"}
        current={step}
        status={isBack ? "error" : "process"}
        items={STEPS.map((title) => ({ title }))}
      />
      <output className="next-step">
        <span className="next-step-text">
          {who && <b>{t("下一步：{who}", { who })}</b>}
          <span>{text}</span>
          {(of.stage === "offered" || of.isLate) && <ResponseTime of={of} />}
        </span>
        <span className="next-step-buttons">
          <StepButtons of={of} />
          <DeclineButton of={of} />
        </span>
      </output>
    </Card>
  );
}
