import { Tag } from "antd";

import { Blank } from "@/components";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { hasSecondRound, isQuoting, isUnaccepted } from "./standing";

const COLOURS: Record<string, string> = {
  publish_review: "purple",
  publish_rejected: "red",
  award_review: "purple",
  award_rejected: "red",
  reviewing: "purple",
  passed: "green",
  returned: "red",
  quoting: "blue",
  requoting: "blue",
  opened: "orange",
  reselecting: "orange",
  awaiting_acceptance: "cyan",
  ended: "green",
  failed: "red",
  NOT: "orange",
  NOTENTER: "blue",
  ACCEPT: "green",
  TIMEOUT: "gold",
  REJECT: "red",
  pending: "orange",
  accepted: "green",
  rejected: "red",
  withdrawn: "red",
};

/** A stage, a response or an award's status: always its name, with a colour to scan by. */
export function StatusTag({ value, name }: { value?: string | null; name: string | null | undefined }) {
  return name ? (
    <Tag className="status" bordered={false} color={COLOURS[value ?? ""]}>
      {name}
    </Tag>
  ) : (
    <Blank />
  );
}

/** Where the project stands for this viewer. A supplier is sent no stage, only its own standing. */
export function ProjectTag({ project }: { project: Project }) {
  if (isUnaccepted(project)) return <StatusTag value="rejected" name={project.projectUnderWayStatusName} />;
  if (project.stage) return <StatusTag value={project.stage} name={project.stageName} />;
  if (isQuoting(project) && hasSecondRound(project)) return <StatusTag value="requoting" name={t("二次报价中")} />;
  if (project.supplierUnderWayStatus === 1) {
    // Nobody awaits the answer of a supplier that was not invited.
    if (project.responseStatus === "NOT" && !project.responseDue) return <StatusTag name={t("可报名")} />;
    return <StatusTag value={project.responseStatus} name={project.responseStatusName} />;
  }
  if (project.supplierUnderWayStatus === 3)
    return <StatusTag value="pending" name={project.supplierUnderWayStatusName} />;
  if (project.supplierEndStatus === 1) return <StatusTag value="accepted" name={project.supplierEndStatusName} />;
  const name = project.outcomeName ?? project.supplierEndStatusName ?? project.supplierUnderWayStatusName;
  return <StatusTag value={project.outcome} name={name} />;
}
