import "@/features/projects/projects.css";

import { Card, Empty } from "antd";
import { Link } from "react-router";

import { pageOf } from "@/features/projects/addresses";
import { NextMove } from "@/features/projects/NextMove";
import { ProjectTag } from "@/features/projects/StatusTag";
import { TimeLeft } from "@/features/projects/TimeLeft";
import { useViewer } from "@/features/projects/useViewer";
import { ANSWER } from "@/features/questions/addresses";
import type { Home, HomeProject, HomeQueue } from "@/generated/types";
import { t } from "@/locales";

import { otherStepOf } from "./otherSteps";
import { AWAITED_ANSWERS, pageOfQueue, QUEUE_NAMES } from "./queues";
import { GoButton, WorkButton, WorkGroup, WorkItem } from "./WorkList";

const counted = (count: number) => t("{count} 项", { count });
const nameOf = ({ queue }: HomeQueue) => QUEUE_NAMES[queue] ?? queue;

/** What waits for the viewer, the most pressing first, and then the projects on which others have the next move. */
export function Needs({ home: { queues, questions, chores, statistics } }: { home: Home }) {
  const needed = queues.filter((each) => each.isNeeded && each.count > 0);
  const besides = queues.filter((each) => !each.isNeeded && each.items.length > 0);
  const { questionCount = 0, todoCount } = statistics;
  const total = [...needed, ...chores].reduce((sum, each) => sum + each.count, questionCount);
  const nothing = todoCount ? t("除了上面的审批，没有需要你处理的事") : t("没有需要你处理的事");
  return (
    <>
      <Card className="work" title={t("待我处理")} extra={<span className="muted">{counted(total)}</span>}>
        {total === 0 && <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={nothing} />}
        {needed.map((each) => (
          <WorkGroup key={each.queue} title={nameOf(each)} all={<All of={each} />}>
            <Projects of={each} />
          </WorkGroup>
        ))}
        {questionCount > 0 && (
          <WorkGroup title={t("待答疑")} all={<Link to={AWAITED_ANSWERS}>{counted(questionCount)}</Link>}>
            {questions.map(({ id, questionTitle, businessName, questionName, validityTime }) => (
              <WorkItem
                key={id}
                name={questionTitle ?? t("质疑")}
                to={`${ANSWER}?id=${id}`}
                buttons={<GoButton label={t("去答疑")} to={`${ANSWER}?id=${id}`} />}
              >
                <span className="muted">{[businessName, questionName].filter(Boolean).join(" · ")}</span>
                {validityTime && <TimeLeft until={validityTime} />}
              </WorkItem>
            ))}
          </WorkGroup>
        )}
        {[...new Set(chores.map(({ group }) => group))].map((title) => (
          <WorkGroup key={title} title={title}>
            {chores
              .filter(({ group }) => group === title)
              .map(({ key, name, count, link }) => (
                <WorkItem key={key} name={name} to={link} buttons={<GoButton label={t("去处理")} to={link} />}>
                  <span className="muted">{counted(count)}</span>
                </WorkItem>
              ))}
          </WorkGroup>
        ))}
      </Card>
      {besides.map((each) => (
        <Card key={each.queue} className="work" title={nameOf(each)} extra={<All of={each} />}>
          <ul>
            <Projects of={each} />
          </ul>
        </Card>
      ))}
    </>
  );
}

function All({ of: { queue, count, items } }: { of: HomeQueue }) {
  return (
    <Link to={pageOfQueue(queue, true)}>{count > items.length ? t("全部 {count} 项", { count }) : counted(count)}</Link>
  );
}

function Projects({ of }: { of: HomeQueue }) {
  return of.items.map((item) => <ProjectItem key={item.project.id} {...item} of={of} />);
}

function ProjectItem({ project, due, of }: HomeProject & { of: HomeQueue }) {
  const { who, text, move } = useViewer().nextStepOf(project);
  const other = otherStepOf(of.queue, project);
  return (
    <WorkItem
      name={project.name}
      to={pageOf.detail(project.id)}
      tag={!of.isNeeded && !move && <ProjectTag project={project} />}
      buttons={other ? <GoButton {...other.move} /> : <NextMove project={project} as={WorkButton} />}
    >
      <span className="muted">{other?.text ?? (move || !who ? text : t("{who}：{text}", { who, text }))}</span>
      {due && <TimeLeft until={due} />}
    </WorkItem>
  );
}
