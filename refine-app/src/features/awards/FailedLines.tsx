import type { Column } from "@/crud";
import { Material } from "@/features/projects/Material";
import { Section } from "@/features/projects/ProjectFrame";
import { PlainTable } from "@/features/quoting/PlainTable";
import { Quantity } from "@/features/quoting/PricedLines";
import type { Project, ProjectLine } from "@/generated/types";
import { t } from "@/locales";

export function FailedLines({ project }: { project: Project }) {
  const lines = project.productList?.filter((line) => line.isFailed) ?? [];
  if (lines.length === 0) return null;
  const columns: Column<ProjectLine>[] = [
    { key: "material", title: t("物料"), render: (line) => <Material line={line} /> },
    { key: "quantity", title: t("数量"), render: (line) => <Quantity value={line.smNum} unit={line.smUnit} /> },
    { key: "failReason", title: t("流标原因") },
  ];
  return (
    <Section title={t("流标物料")}>
      <PlainTable rows={lines} columns={columns} rowKey={(line) => line.id} />
    </Section>
  );
}
