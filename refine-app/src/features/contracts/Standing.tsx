import { Tag, Tooltip } from "antd";

import { Blank } from "@/components";
import { StatusTag } from "@/features/projects/StatusTag";
import { TimeLeft } from "@/features/projects/TimeLeft";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

/** By the look of a project's stage. */
const LOOKS: Record<Contract["stage"], string> = {
  draft: "draft",
  signed: "pending",
  reviewing: "reviewing",
  rejected: "rejected",
  offered: "awaiting_acceptance",
  declined: "rejected",
  countersigned: "quoting",
  archived: "ended",
};

export function ContractTag({ of }: { of: Contract }) {
  return <StatusTag value={LOOKS[of.stage]} name={of.stageName} />;
}

const orOverdue = (left: string | null) => (left ? t("剩余 {left}", { left }) : t("已逾期"));

/** The supplier's time to sign, and whether it has ever let that pass. */
export function ResponseTime({ of }: { of: Contract }) {
  const isSupplier = useSession().user.supplierId !== null;
  if (of.stage !== "offered" || !of.signatureDue) {
    return of.isLate ? (
      <Tag color="gold" bordered={false}>
        {t("曾逾期")}
      </Tag>
    ) : (
      <Blank />
    );
  }
  const rule = isSupplier
    ? t("期限到 {due}。过后仍可签章，但会记入供应商评价，采购方也可以撤回合同。", { due: of.signatureDue })
    : t("期限到 {due}。过后可以继续等待，也可以撤回。", { due: of.signatureDue });
  return (
    <Tooltip title={rule}>
      <span>
        <TimeLeft until={of.signatureDue} words={orOverdue} />
      </span>
    </Tooltip>
  );
}
