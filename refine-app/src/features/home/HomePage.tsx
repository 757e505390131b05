import "@/features/projects/projects.css";
import "./home.css";

import { useQueries } from "@tanstack/react-query";
import { Button, type ButtonProps, Card, Empty } from "antd";
import { Link } from "react-router";

import { Failure, Loading, Page } from "@/components";
import { SyncButton } from "@/features/erp/SyncButton";
import { pageOf } from "@/features/projects/addresses";
import { NewProjectButton } from "@/features/projects/NewProjectButton";
import { NextMove } from "@/features/projects/NextMove";
import { ProjectTag } from "@/features/projects/StatusTag";
import { TimeLeft } from "@/features/projects/TimeLeft";
import { useViewer } from "@/features/projects/useViewer";
import { WaitingTasks } from "@/features/workflow/WaitingTasks";
import type { ListQuery, Project } from "@/generated/types";
import { t } from "@/locales";
import { api, useSession } from "@/providers";

import { DemoGuide } from "./DemoGuide";

const MOST = 30;
// Asked for apart, so that a crowd of projects in one state cannot push the urgent ones off the page.
const BUYERS: ListQuery[] = [
  { stage: "opened,reselecting,award_rejected" },
  { hasUnordered: true },
  { publishStatus: false },
  { stage: "quoting,award_review,awaiting_acceptance" },
];
const SUPPLIERS: ListQuery[] = [{ ownPart: "awarded" }, { isQuoting: true }, { ownPart: "joined", endStatus: false }];

export default function HomePage() {
  const { user } = useSession();
  const { can, isDemo } = useViewer();
  return (
    <Page
      title={t("你好，{name}", { name: user.realName })}
      subtitle={user.supplierName ?? user.tenantName}
      extra={
        <>
          <SyncButton />
          <NewProjectButton />
        </>
      }
    >
      {isDemo && <DemoGuide />}
      {can("work_todo_handle") && <WaitingTasks />}
      {can("project_view", "underwayP_view", "final_view", "participatory_view", "underWayS_view") ? (
        <Work />
      ) : (
        <Card>
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("请从菜单选择要做的事")} />
        </Card>
      )}
    </Page>
  );
}

function Work() {
  const { isSupplier, nextStepOf } = useViewer();
  const queries = useQueries({
    queries: (isSupplier ? SUPPLIERS : BUYERS).map((filters) => ({
      queryKey: ["home", filters],
      queryFn: () => api.get("project/page", { ...filters, size: MOST }),
    })),
  });
  const failed = queries.find((query) => query.error);
  if (failed?.error) return <Failure error={failed.error} onRetry={() => void failed.refetch()} />;
  if (queries.some((query) => query.isPending)) return <Loading />;

  const projects = [
    ...new Map(queries.flatMap((query) => query.data?.records ?? []).map((each) => [each.id, each])).values(),
  ];
  const hasMore = queries.some((query) => (query.data?.total ?? 0) > MOST);
  const mine = projects.filter((project) => nextStepOf(project).move);
  const others = projects.filter((project) => !nextStepOf(project).move && nextStepOf(project).who);
  return (
    <>
      <ProjectsCard title={t("待我处理")} projects={mine} empty={t("没有需要你处理的项目")} />
      {others.length > 0 && <ProjectsCard title={t("等待他人")} projects={others} />}
      {hasMore && <span className="muted">{t("这里只列出最近的项目，全部项目请看菜单中的列表。")}</span>}
    </>
  );
}

function Small(props: ButtonProps) {
  return (
    <Button size="small" color={props.danger ? "default" : "primary"} variant="outlined" {...props} danger={false} />
  );
}

function ProjectsCard({ title, projects, empty }: { title: string; projects: Project[]; empty?: string }) {
  const { nextStepOf } = useViewer();
  return (
    <Card
      className="work"
      title={title}
      extra={<span className="muted">{t("{count} 项", { count: projects.length })}</span>}
    >
      {projects.length === 0 && <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={empty} />}
      <ul>
        {projects.map((project) => {
          const { who, text, move } = nextStepOf(project);
          return (
            <li key={project.id}>
              <span className="work-name">
                <Link to={pageOf.detail(project.id)}>{project.name}</Link>
                <ProjectTag project={project} />
              </span>
              <span className="work-text">
                <span className="muted">{move ? text : t("{who}：{text}", { who, text })}</span>
                {project.projectUnderWayStatus === 1 && <TimeLeft until={project.expirationTime} />}
              </span>
              <span className="work-buttons">
                <NextMove project={project} as={Small} />
              </span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
