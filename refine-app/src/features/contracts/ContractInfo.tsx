import "@/features/projects/projects.css";

import { Loaded } from "@/components";
import { LinesTable, linesOf, RecordDescriptions, useMeta } from "@/crud";
import { filledColumns } from "@/features/projects/filledColumns";
import { Section } from "@/features/projects/ProjectFrame";
import { ProjectInfo } from "@/features/projects/ProjectInfo";
import type { Contract, ContractItem } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { ContractPdf } from "./ContractPdf";

const HEAD = ["title", "contractCode", "deptId", "supplierId", "taxTotalPrice", "fileTplType", "signatureResponseTime"];
const TIMES = ["signatureDue", "supplierSignTime", "archiveTime"] as const;
const PROJECT_VIEWS = ["project_view", "underwayP_view", "endP_view", "final_view", "underWayS_view"];

export function ContractInfo({ of }: { of: Contract }) {
  return (
    <Loaded query={useMeta("contract")} inline>
      {(meta) => (
        <>
          <RecordDescriptions meta={meta} record={of} fields={[...HEAD, ...TIMES.filter((wire) => of[wire])]} />
          <Section title={t("合同文件")}>
            <ContractPdf of={of} />
          </Section>
        </>
      )}
    </Loaded>
  );
}

/** What the PDF says, as figures that can be checked and copied. */
export function ContractTerms({ of }: { of: Contract }) {
  return (
    <Loaded query={useMeta("contract")} inline>
      {(meta) => {
        const lines = linesOf(meta, "lineList");
        const terms = Object.keys(of.contractContent ?? {});
        return (
          <>
            <RecordDescriptions meta={meta} record={of} fields={["total", "taxAmount", "taxTotalPrice", ...terms]} />
            {lines && (
              <Section title={t("合同明细")}>
                <LinesTable<ContractItem> meta={lines} rows={of.lineList} columns={filledColumns(lines, of.lineList)} />
              </Section>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** A reviewer may have the contract and not its project, and then gets what the contract says of it. */
export function ItsProject({ of }: { of: Contract }) {
  const mayAsk = useSession().can(...PROJECT_VIEWS);
  const found = useApiQuery("project/page", { id: of.projectId, size: 1 }, { enabled: mayAsk });
  const isInScope = Boolean(found.data?.total);
  const project = useApiQuery("project/detail", { id: of.projectId }, { enabled: isInScope }).data;
  const meta = useMeta("contract").data;
  if (!meta) return null;
  const own = project ? ["name"] : ["name", "projectType", "procurementType", "expirationTime"];
  return (
    <>
      <RecordDescriptions meta={meta} record={of} fields={own} />
      {project && <ProjectInfo project={project} />}
    </>
  );
}
