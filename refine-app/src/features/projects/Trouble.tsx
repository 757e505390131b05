import { Alert, Button, Space } from "antd";
import { Link, useNavigate } from "react-router";

import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";
import { FailButton } from "./FailButton";
import { ReopenButton } from "./ReopenButton";
import { hasNoContender } from "./standing";

const hasFewBidders = (project: Project) =>
  project.stage === "opened" && project.hasFewBidders && project.actions.includes("determine");
const hadNoBidder = ({ stage, quotedCount }: Project) => stage === "failed" && quotedCount === 0;

function deadEndOf(project: Project) {
  if (hadNoBidder(project)) return t("无报价企业，项目已自动流标。可以调整条件后重开比价。");
  return hasNoContender(project) ? t("报价企业都已被列入黑名单，请选择流标或重开比价！") : undefined;
}

/** Whether `Trouble` offers failing and reopening, so that the page's head need not. */
export const offersWaysOut = (project: Project) => hasFewBidders(project) || hadNoBidder(project);

/** A call that drew too few quotes, with the ways on from there; or the call that has taken its place. */
export function Trouble({ project, isDetermining }: { project: Project; isDetermining: boolean }) {
  const navigate = useNavigate();
  const { id, reopenedAsId } = project;
  if (reopenedAsId) {
    const link = <Link to={pageOf.detail(reopenedAsId)}>{t("查看新项目")}</Link>;
    return <Alert className="trouble" showIcon message={t("本项目已重开比价")} action={link} />;
  }
  if (!offersWaysOut(project)) return null;
  const deadEnd = deadEndOf(project);
  const message = deadEnd ?? t("报价企业不足3家，是否要继续比价？");
  const choices = (
    <Space wrap>
      {!deadEnd && !isDetermining && (
        <Button onClick={() => navigate(pageOf.determine(id), { replace: true })}>{t("继续比价")}</Button>
      )}
      {project.actions.includes("fail") && <FailButton projectId={id} />}
      <ReopenButton project={project} />
    </Space>
  );
  return <Alert className="trouble" type="warning" showIcon message={message} action={choices} />;
}
