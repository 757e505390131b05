import { Button, Card } from "antd";
import { Link, useNavigate } from "react-router";

import { Failure } from "@/components";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { handlePage, TODO } from "./addresses";

const MOST = 10;

/** For the home page: the longest waiting first, and nothing when there are none. */
export function WaitingTasks() {
  const navigate = useNavigate();
  const { data, error, refetch } = useApiQuery("blade-flow/work/todo-list", { size: MOST, ascs: "id" });
  if (error) return <Failure error={error} onRetry={() => void refetch()} />;
  if (!data?.total) return null;
  return (
    <Card
      className="work"
      title={t("待我审批")}
      extra={<Link to={TODO}>{t("{count} 项", { count: data.total })}</Link>}
    >
      <ul>
        {data.records.map((task) => (
          <li key={task.id}>
            <span className="work-name">
              <Link to={handlePage(task, task.id)}>{task.verifyName}</Link>
            </span>
            <span className="work-text muted">
              {[task.categoryName, task.taskName, task.startUser, task.createTime].filter(Boolean).join(" · ")}
            </span>
            <span className="work-buttons">
              <Button
                size="small"
                color="primary"
                variant="outlined"
                onClick={() => navigate(handlePage(task, task.id))}
              >
                {t("去审批")}
              </Button>
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
