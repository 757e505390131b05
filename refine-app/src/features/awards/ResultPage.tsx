import { Alert, Button, Empty } from "antd";

import { Loaded, useConfirm } from "@/components";
import { NO_INVOICE } from "@/features/projects/keys";
import { ActionBar, ProjectFrame } from "@/features/projects/ProjectFrame";
import { PricedLines } from "@/features/quoting/PricedLines";
import { Totals } from "@/features/quoting/Totals";
import type { BidResult, Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery } from "@/providers";

import { stands } from "./choices";
import { statusColumn, withChanges } from "./columns";
import { ExportResult } from "./ExportResult";

export default function ResultPage() {
  return <ProjectFrame tab="result">{(project) => <OwnResult project={project} />}</ProjectFrame>;
}

function OwnResult({ project }: { project: Project }) {
  return (
    <Loaded query={useApiQuery("determineSupplier/result", { projectId: project.id })} inline>
      {(result) =>
        result.determineSupplierList.length > 0 ? (
          <Awarded project={project} result={result} />
        ) : (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("贵公司没有中标记录")} />
        )
      }
    </Loaded>
  );
}

function Awarded({ project, result }: { project: Project; result: BidResult }) {
  const confirm = useConfirm();
  const accept = useApiMutation("determineSupplier/accept");
  const reject = useApiMutation("determineSupplier/reject");
  const hasTax = project.invoiceType !== NO_INVOICE;
  const canAnswer = project.actions.includes("answer");
  const lines = withChanges(result.determineSupplierList, result.priceChanges);
  const query = { projectId: project.id, lastAwardId: result.lastAwardId };
  const askToAccept = async () =>
    (await confirm(t("确定接受中标结果?"), { content: t("采购方将按上述数量和价格下单。") })) &&
    accept.mutate({ query: { ...query, afterAll: result.canAcceptAgain } });
  const askToReject = async () =>
    (await confirm(t("确定拒绝中标结果?"), { content: t("待接受的物料将由采购方另选供应商。"), danger: true })) &&
    reject.mutate({ query });
  return (
    <>
      {canAnswer && (
        <Alert
          className="notice"
          type="success"
          showIcon
          message={t("恭喜您已中标")}
          description={t("请在 {due} 前答复，逾期采购方可以撤回。", { due: result.answerDue })}
        />
      )}
      {result.canAcceptAgain && (
        <Alert className="notice" showIcon message={t("采购方还没有把这些物料改选给别人，贵公司仍可改为接受。")} />
      )}
      {lines.some((line) => line.change) && (
        <Alert
          className="notice"
          type="warning"
          showIcon
          message={t("部分中标价格经采购方调整，与贵公司的报价不同，请核对。")}
        />
      )}
      <PricedLines lines={lines} hasTax={hasTax} after={[statusColumn()]} />
      <div className="section">
        <ExportResult projectId={project.id} />
      </div>
      <ActionBar summary={lines.some(stands) && <Totals sums={result} hasTax={hasTax} />}>
        {result.canAcceptAgain && (
          <Button type="primary" loading={accept.isPending} onClick={askToAccept}>
            {t("改为接受中标")}
          </Button>
        )}
        {canAnswer && (
          <>
            <Button danger loading={reject.isPending} onClick={askToReject}>
              {t("拒绝中标")}
            </Button>
            <Button type="primary" loading={accept.isPending} onClick={askToAccept}>
              {t("接受中标")}
            </Button>
          </>
        )}
      </ActionBar>
    </>
  );
}
