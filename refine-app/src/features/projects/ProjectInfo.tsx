import { Link } from "react-router";

import { Loaded, toPercent } from "@/components";
import { addedOf, fieldOf, LinesTable, linesOf, RecordDescriptions, useMeta } from "@/crud";
import type { Project, ProjectLine, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";

import { pageOf } from "./addresses";
import { filledColumns } from "./filledColumns";
import { NO_INVOICE } from "./keys";
import { Material } from "./Material";
import { ParticipantsTable } from "./ParticipantsTable";
import { Section } from "./ProjectFrame";
import { hasSecondRound } from "./standing";

/** What is asked for, and until it is published, of whom. */
export function ProjectInfo({ project }: { project: Project }) {
  return (
    <Loaded query={useMeta("project")} inline>
      {(meta) => <Info project={project} meta={meta} />}
    </Loaded>
  );
}

function Info({ project, meta }: { project: Project; meta: ResourceMeta }) {
  const lines = linesOf(meta, "productList");
  const showsRates = fieldOf(meta, "projectInvoiceRateList") && project.invoiceType !== NO_INVOICE;
  const rates = project.projectInvoiceRateList?.map(({ invoiceRate }) => `${toPercent(invoiceRate)}%`).join(t("、"));
  const { reopenedFromId } = project;
  const origin = reopenedFromId && <Link to={pageOf.detail(reopenedFromId)}>{t("查看原项目")}</Link>;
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
          ...(hasSecondRound(project) ? ["secondStartTime", "secondEndTime"] : []),
          "deliveryTime",
          "supplierResponseTime",
          ...(project.responseDue ? ["responseDue"] : []),
          "isStatutory",
          "address",
          "certification",
          "createUser",
          "publishTime",
          "openTime",
          ...(project.secondOpenTime ? ["secondOpenTime"] : []),
          ...(origin ? [{ label: t("重开自"), children: origin }] : []),
          ...addedOf(meta, meta.form).map((field) => field.wire),
          "content",
          "enclosure",
        ]}
      />
      {lines && (
        <Section title={t("物料信息")}>
          <LinesTable<ProjectLine>
            meta={lines}
            rows={project.productList}
            columns={filledColumns(lines, project.productList)}
            overrides={{
              smName: {
                render: ({ smName, isFailed, failReason }) => (
                  <Material line={{ smName, isFailed }}>
                    <small>{failReason}</small>
                  </Material>
                ),
              },
            }}
          />
        </Section>
      )}
      {!project.publishTime && project.projectSupplierList?.length > 0 && (
        <Section title={t("邀请供应商")}>
          <ParticipantsTable project={project} columns={["supplierId"]} />
        </Section>
      )}
    </>
  );
}
