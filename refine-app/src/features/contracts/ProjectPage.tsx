import { Alert, Button } from "antd";
import { useNavigate } from "react-router";

import { ProjectFrame } from "@/features/projects/ProjectFrame";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { contractPage } from "./addresses";
import { ContractTable, responseTime } from "./ContractTable";

export default function ProjectPage() {
  return (
    <ProjectFrame tab="contracts">
      {({ id, actions }) => (
        <>
          {actions.includes("contract") && <Undrafted projectId={id} />}
          <ContractTable
            filters={{ projectId: id }}
            search={[]}
            columns={["contractCode", "title", "supplierId", "taxTotalPrice", "stage", responseTime]}
            empty={actions.includes("contract") ? t("还没有合同") : t("供应商接受中标后可以起草合同")}
          />
        </>
      )}
    </ProjectFrame>
  );
}

function Undrafted({ projectId }: { projectId: number }) {
  const navigate = useNavigate();
  const suppliers = useApiQuery("contract/getCanContractSupplerList", { projectId }).data;
  if (!suppliers?.length) return null;
  return (
    <Alert
      showIcon
      type="info"
      className="notice"
      message={t("还没有与{names}的合同", { names: suppliers.map(({ name }) => name).join(t("、")) })}
      action={
        <Button size="small" type="primary" onClick={() => navigate(contractPage.add(projectId))}>
          {t("起草合同")}
        </Button>
      }
    />
  );
}
