import { LockOutlined } from "@ant-design/icons";
import { Empty, Result } from "antd";
import type { ReactNode } from "react";

import { Loaded } from "@/components";
import { deadlineOf, isQuoting } from "@/features/projects/standing";
import type { Comparison, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { latestRound, type Round } from "./rounds";

/** By default, of the latest round. */
type OfRound = { project: Project; round?: Round };

const isOpen = (project: Project, round: Round) => Boolean(round === 1 ? project.openTime : project.secondOpenTime);

/** Its children, once the quotes are open; until then, why not. */
export function Unsealed({ project, round = latestRound(project), children }: OfRound & { children: ReactNode }) {
  if (isOpen(project, round)) return children;
  if (!isQuoting(project)) {
    const why = project.quotedCount ? t("项目未开标即已流标，报价不再开启") : t("没有供应商报价");
    return <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={why} />;
  }
  return (
    <Result
      icon={<LockOutlined />}
      title={round === 1 ? t("报价密封中") : t("二次报价密封中")}
      subTitle={t("{deadline} 截止后自动开标，此前任何人都看不到价格。", { deadline: deadlineOf(project) })}
    />
  );
}

type Props = OfRound & { withTax?: boolean; children: (comparison: Comparison) => ReactNode };

/** Without `withTax`, ranked as the project's invoice type suggests. */
export function Opened({ project, round = latestRound(project), withTax, children }: Props) {
  const query = useApiQuery(
    "productSupplierQuoted/comparison",
    { projectId: project.id, isRate: withTax, quotedType: round },
    { enabled: isOpen(project, round), keepPrevious: true },
  );
  return (
    <Unsealed project={project} round={round}>
      <Loaded query={query} inline>
        {children}
      </Loaded>
    </Unsealed>
  );
}
