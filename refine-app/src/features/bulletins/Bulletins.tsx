import "./bulletins.css";

import { Alert, Collapse, Tag } from "antd";
import type { ReactNode } from "react";
import { Link } from "react-router";

import { FileList, RichText } from "@/components";
import { ChangeBody } from "@/features/changes/ChangeBody";
import { CHANGE_PUBLISHED } from "@/features/changes/statuses";
import { pageOf } from "@/features/projects/addresses";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { PUBLISHED } from "./tags";

const READERS = ["project_view", "underwayP_view", "endP_view", "final_view", "participatory_view", "underWayS_view"];
const ENDED = 1;

type Bulletin = { key: string; kind: string; title: string; time: string; body: ReactNode };

/** What has been published about a project since the project itself, newest first. */
function useBulletins({ id, publishTime, endStatus }: Project) {
  const { can } = useSession();
  const query = { projectId: id, size: 500, status: PUBLISHED };
  const enabled = Boolean(publishTime) && can(...READERS);
  const changes = useApiQuery("projectChange/page", { ...query, status: CHANGE_PUBLISHED }, { enabled });
  const clarifications = useApiQuery("projectClarify/page", query, { enabled });
  const notices = useApiQuery("bidWinnerNotice/page", query, { enabled: endStatus === ENDED && can("bidNotice_view") });
  const all: Bulletin[] = [
    ...(notices.data?.records ?? [])
      .filter((each) => !each.isScheduled)
      .map((each) => ({
        key: `notice${each.id}`,
        kind: t("中标公告"),
        title: each.title,
        time: each.publishTime,
        body: <RichText html={each.content} />,
      })),
    ...(clarifications.data?.records ?? []).map((each) => ({
      key: `clarification${each.id}`,
      kind: t("澄清"),
      title: each.clarifyName,
      time: each.publishTime ?? "",
      body: (
        <>
          <RichText html={each.clarification} />
          {Boolean(each.enclosure?.length) && <FileList files={each.enclosure} />}
        </>
      ),
    })),
    ...(changes.data?.records ?? []).map((each) => ({
      key: `change${each.id}`,
      kind: t("变更"),
      title: each.changeTitle,
      time: each.publishTime ?? "",
      body: <ChangeBody change={each} />,
    })),
  ];
  const queries = [changes, clarifications, notices];
  return {
    bulletins: queries.some((each) => each.isLoading) ? [] : all.toSorted((a, b) => b.time.localeCompare(a.time)),
    failed: queries.find((each) => each.error),
  };
}

/** At the top of the project's page, with the newest open. */
export function Bulletins({ project }: { project: Project }) {
  const { bulletins, failed } = useBulletins(project);
  // Silence would say that nothing has changed.
  if (failed)
    return (
      <Alert
        className="bulletins"
        type="error"
        showIcon
        message={t("未能载入变更和澄清：{reason}", { reason: failed.error!.message })}
      />
    );
  const [newest] = bulletins;
  if (!newest) return null;
  const items = bulletins.map(({ key, kind, title, time, body }) => ({
    key,
    label: (
      <div className="bulletin-head">
        <Tag color="orange" bordered={false}>
          {kind}
        </Tag>
        <strong>{title}</strong>
        <span className="muted nowrap">{time}</span>
      </div>
    ),
    children: body,
  }));
  return <Collapse key={newest.key} className="bulletins" size="small" defaultActiveKey={newest.key} items={items} />;
}

/** Above a quote that is being written. */
export function BulletinsReminder({ project }: { project: Project }) {
  const [newest, ...older] = useBulletins(project).bulletins;
  if (!newest) return null;
  const facts = { count: older.length + 1, title: newest.title, time: newest.time };
  return (
    <Alert
      type="warning"
      showIcon
      message={t("本项目有 {count} 条变更或澄清，最新一条是 {time} 发布的“{title}”", facts)}
      action={<Link to={pageOf.detail(project.id)}>{t("查看")}</Link>}
    />
  );
}
