import { Card } from "antd";
import { useSearchParams } from "react-router";

import { ErrorPage, Page } from "@/components";
import { RowButton } from "@/crud";
import { ProjectTable } from "@/features/projects/ProjectTable";
import { useViewer } from "@/features/projects/useViewer";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { otherStepOf } from "./otherSteps";
import { QUEUE_NAMES } from "./queues";

/** The projects behind one of the home page's counters. */
export default function QueuePage() {
  const [params] = useSearchParams();
  const { isSupplier, nextStepOf } = useViewer();
  const [queue, isMine] = [params.get("queue") ?? "", params.get("isMine") ?? undefined];
  if (!Object.hasOwn(QUEUE_NAMES, queue)) return <ErrorPage status={404} />;

  function rowButtons(project: Project) {
    const move = otherStepOf(queue, project)?.move;
    return move && move.label !== nextStepOf(project).move?.label && <RowButton to={move.to}>{move.label}</RowButton>;
  }
  const whose = isMine === "true" ? t("我的项目") : t("同事的项目");
  return (
    <Page title={QUEUE_NAMES[queue]} subtitle={isMine && !isSupplier && whose} back="/">
      <Card>
        <ProjectTable filters={{ queue, isMine }} rowButtons={rowButtons} empty={t("没有这样的项目")} />
      </Card>
    </Page>
  );
}
