import { Collapse } from "antd";

import { Loaded, toPercent } from "@/components";
import { addedOf, fieldOf, History, LinesTable, linesOf, RecordDescriptions, useMeta } from "@/crud";
import type { Project, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";

import { Events } from "./Events";
import { filledColumns } from "./filledColumns";
import { NO_INVOICE } from "./keys";
import { ParticipantsTable } from "./ParticipantsTable";
import { ProjectFrame, Section } from "./ProjectFrame";
import { useViewer } from "./useViewer";

export default function DetailPage() {
  const meta = useMeta("project");
  return (
    <ProjectFrame tab="detail">
      {(project) => (
        <Loaded query={meta} inline>
          {(loaded) => <Detail project={project} meta={loaded} />}
        </Loaded>
      )}
    </ProjectFrame>
  );
}

function Detail({ project, meta }: { project: Project; meta: ResourceMeta }) {
  const { isSupplier } = useViewer();
  const lines = linesOf(meta, "productList");
  const showsRates = fieldOf(meta, "projectInvoiceRateList") && project.invoiceType !== NO_INVOICE;
  const rates = project.projectInvoiceRateList?.map(({ invoiceRate }) => `${toPercent(invoiceRate)}%`).join("、");
  return (
    <>
      <RecordDescriptions
        meta={meta}
        record={project}
        fields={[
          "projectType",
          "procurementType",
          "invoiceType",
          ...(showsRates ? [{ label: t("发票税率"), children: rates || t("不限") }] : []),
          "expirationTime",
          "deliveryTime",
          "supplierResponseTime",
          "address",
          "certification",
          "createUser",
          "publishTime",
          "openTime",
          ...addedOf(meta, meta.form).map((field) => field.wire),
          "content",
          "enclosure",
        ]}
      />
      {lines && (
        <Section title={t("物料信息")}>
          <LinesTable meta={lines} rows={project.productList} columns={filledColumns(lines, project.productList)} />
        </Section>
      )}
      {!project.publishTime && project.projectSupplierList?.length > 0 && (
        <Section title={t("邀请供应商")}>
          <ParticipantsTable project={project} columns={["supplierId"]} />
        </Section>
      )}
      {!isSupplier && (
        <Section title={t("项目动态")}>
          <Events projectId={project.id} />
          <Collapse
            ghost
            size="small"
            items={[{ key: "history", label: t("变更记录"), children: <History path="project" id={project.id} /> }]}
          />
        </Section>
      )}
    </>
  );
}
