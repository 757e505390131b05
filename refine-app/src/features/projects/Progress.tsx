import { Card, Steps } from "antd";
import { useLocation } from "react-router";

import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { CloseNowButton } from "./CloseNowButton";
import { Countdown } from "./Countdown";
import { NextMove } from "./NextMove";
import { progressOf, STEPS } from "./nextStep";
import { hasSecondRound, isQuoting } from "./standing";
import { useViewer } from "./useViewer";

/** The stage as steps, the time left, who acts next, and the one next action. */
export function Progress({ project }: { project: Project }) {
  const { isSupplier, isDemo, can, nextStepOf } = useViewer();
  const { pathname } = useLocation();
  const { who, text, move } = nextStepOf(project);
  const current = progressOf(project, isSupplier);
  const isHere = move && "to" in move && move.to.startsWith(`${pathname}?`);
  const titles = [t("发布"), hasSecondRound(project) ? t("二次报价") : t("报价"), t("定标"), t("接受"), t("下单")];
  return (
    <Card className="progress">
      <Steps
        size="small"
        responsive={false}
        current={current}
        status={who || current === STEPS.done ? "process" : "error"}
        items={titles.map((title) => ({ title }))}
      />
      <output className="next-step">
        <span className="next-step-text">
          {who && <b>{t("下一步：{who}", { who })}</b>}
          <span>{text}</span>
          {who && <Countdown project={project} />}
        </span>
        <span className="next-step-buttons">
          {!isHere && <NextMove project={project} replace />}
          {isDemo && isQuoting(project) && can("project_publish", "project_submit") && (
            <CloseNowButton project={project} />
          )}
        </span>
      </output>
    </Card>
  );
}
