import { Segmented } from "antd";
import { useState } from "react";

import { ProjectFrame } from "@/features/projects/ProjectFrame";
import type { Project } from "@/generated/types";
import { t } from "@/locales";

import { BasisSwitch, ComparisonGrid } from "./ComparisonGrid";
import { ExportComparison } from "./ExportQuotes";
import { Opened } from "./Opened";

export default function ComparisonPage() {
  return <ProjectFrame tab="comparison">{(project) => <OpenedComparison project={project} />}</ProjectFrame>;
}

export function OpenedComparison({ project }: { project: Project }) {
  const [withTax, setWithTax] = useState<boolean>();
  const [showsTotals, setShowsTotals] = useState(false);
  return (
    <Opened project={project} withTax={withTax}>
      {(comparison) => (
        <>
          <div className="toolbar">
            <BasisSwitch comparison={comparison} onChange={setWithTax} />
            <Segmented
              aria-label={t("显示内容")}
              value={showsTotals}
              options={[
                { value: false, label: t("单价") },
                { value: true, label: t("金额") },
              ]}
              onChange={setShowsTotals}
            />
            <span className="muted">{t("最低价按未舍入的单价判定，并列的都会标出；报齐全部物料才参与总价比较。")}</span>
            <ExportComparison projectId={project.id} round={comparison.quotedType} isRate={comparison.isRate} />
          </div>
          <ComparisonGrid comparison={comparison} showsTotals={showsTotals} />
        </>
      )}
    </Opened>
  );
}
