import { LockOutlined } from "@ant-design/icons";
import { Empty, Result } from "antd";
import type { ReactNode } from "react";

import { Loaded } from "@/components";
import type { Comparison, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

/** Its children, once the quotes are open; until then, why not. */
export function Unsealed({ project, children }: { project: Project; children: ReactNode }) {
  if (project.openTime) return children;
  if (project.stage !== "quoting")
    return <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("没有供应商报价")} />;
  return (
    <Result
      icon={<LockOutlined />}
      title={t("报价密封中")}
      subTitle={t("{deadline} 截止后自动开标，此前任何人都看不到价格。", { deadline: project.expirationTime })}
    />
  );
}

type Props = { project: Project; withTax?: boolean; children: (comparison: Comparison) => ReactNode };

/** Without `withTax`, ranked as the project's invoice type suggests. */
export function Opened({ project, withTax, children }: Props) {
  const query = useApiQuery(
    "productSupplierQuoted/comparison",
    { projectId: project.id, isRate: withTax },
    { enabled: Boolean(project.openTime), keepPrevious: true },
  );
  return (
    <Unsealed project={project}>
      <Loaded query={query} inline>
        {children}
      </Loaded>
    </Unsealed>
  );
}
