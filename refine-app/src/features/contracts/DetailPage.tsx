import "./contracts.css";

import { Alert, Button, Card, Tabs } from "antd";
import { useNavigate, useSearchParams } from "react-router";

import { Loaded, Page } from "@/components";
import { DownloadButton } from "@/components/DownloadButton";
import { History } from "@/crud";
import { EventList } from "@/features/projects/Events";
import { Section } from "@/features/projects/ProjectFrame";
import { SubmissionsOf } from "@/features/workflow/ProgressDialog";
import { ReviewNotice } from "@/features/workflow/ReviewNotice";
import type { Subject } from "@/features/workflow/useSubmissions";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { ARCHIVED, contractPage, CONTRACTS } from "./addresses";
import { ContractInfo, ContractTerms, ItsProject } from "./ContractInfo";
import { Copies } from "./Copies";
import { Progress } from "./Progress";
import { ContractTag } from "./Standing";

export default function DetailPage() {
  const [params] = useSearchParams();
  const query = useApiQuery("contract/detail", { id: Number(params.get("contractId")) });
  const startsWithFlow = ["true", "1"].includes(params.get("isShowFlow") ?? "");
  return <Loaded query={query}>{(contract) => <Detail of={contract} startsWithFlow={startsWithFlow} />}</Loaded>;
}

function Detail({ of, startsWithFlow }: { of: Contract; startsWithFlow: boolean }) {
  const navigate = useNavigate();
  const isStaff = useSession().user.supplierId === null;
  const review: Subject = { categories: ["flow_6"], businessId: of.id };
  const record = (
    <>
      <Copies of={of} />
      {isStaff && <Record id={of.id} />}
    </>
  );
  const tabs = [
    { key: "contract", label: t("合同信息"), children: <ContractInfo of={of} /> },
    { key: "terms", label: t("条款与明细"), children: <ContractTerms of={of} /> },
    { key: "project", label: t("项目信息"), children: <ItsProject of={of} /> },
    ...(isStaff ? [{ key: "flow", label: t("审批流程"), children: <SubmissionsOf {...review} /> }] : []),
    { key: "record", label: t("签署记录"), children: record },
  ];
  return (
    <Page
      title={of.title}
      back={of.isArchive ? ARCHIVED : CONTRACTS}
      subtitle={
        <>
          {of.contractCode}
          <ContractTag of={of} />
        </>
      }
      extra={
        <>
          {of.actions.includes("edit") && <Button onClick={() => navigate(contractPage.edit(of))}>{t("编辑")}</Button>}
          {of.isSignature > 0 && <Button onClick={() => navigate(contractPage.verify(of.id))}>{t("验真")}</Button>}
          {of.copies?.length > 0 && (
            <DownloadButton path="contract/pdf" query={{ id: of.id }}>
              {t("下载")}
            </DownloadButton>
          )}
        </>
      }
    >
      <Progress of={of} />
      {of.stage === "declined" && (
        <Alert showIcon type="warning" message={t("供应商退回了合同：{reason}", { reason: of.returnReason })} />
      )}
      {isStaff && <ReviewNotice {...review} />}
      <Card className="tabbed">
        <Tabs defaultActiveKey={startsWithFlow && isStaff ? "flow" : undefined} items={tabs} />
      </Card>
    </Page>
  );
}

function Record({ id }: { id: number }) {
  return (
    <>
      <Section title={t("合同动态")}>
        <Loaded query={useApiQuery("contract/events", { id })} inline>
          {(events) => <EventList {...events} />}
        </Loaded>
      </Section>
      <Section title={t("变更记录")}>
        <History path="contract" id={id} />
      </Section>
    </>
  );
}
