import { useQuery } from "@tanstack/react-query";
import { Alert, Button, Card, Steps, Tabs } from "antd";
import { useNavigate, useParams } from "react-router";

import { Loaded, Page, useBack } from "@/components";
import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { DONE, handlePage, TODO } from "./addresses";
import { lastWordOn } from "./ReviewNotice";
import { ReviewTimeline } from "./ReviewTimeline";
import { StandingTag } from "./StandingTag";
import { subjectOf } from "./subjects";
import { VerdictBar } from "./VerdictBar";
import { WithdrawButton } from "./WithdrawButton";

/** With a task in its address, it is where that task is decided. Without, it only shows. */
export default function ReviewPage() {
  const params = useParams();
  const query = useApiQuery("blade-flow/process/detail", { processInstanceId: Number(params.processInstanceId) });
  const taskId = params.taskId ? Number(params.taskId) : undefined;
  return <Loaded query={query}>{(review) => <Review review={review} taskId={taskId} />}</Loaded>;
}

function Review({ review, taskId }: { review: ReviewProgress; taskId?: number }) {
  const { can } = useSession();
  const navigate = useNavigate();
  const back = taskId ? TODO : can("work_done_detail") ? DONE : "/";
  const goBack = useBack(back);
  const { businessId, ownTaskId, isSubjectLent, isSubjectInScope } = review;
  const subject = subjectOf(review.category);
  const more = useQuery({
    queryKey: ["review tabs", review.category, businessId],
    queryFn: () => subject?.moreTabs?.(businessId) ?? [],
    enabled: isSubjectLent || isSubjectInScope,
    structuralSharing: false,
  });
  const tabs = [...(subject?.tabs(businessId) ?? []), ...(more.data ?? [])]
    .filter(({ keys }) => isSubjectLent || (isSubjectInScope && (!keys || can(...keys))))
    .map(({ key, label, children }) => ({ key, label, children }));
  const isDeciding = taskId !== undefined && taskId === ownTaskId;
  const caveat = caveatOn(review);

  const footer = isDeciding ? (
    <VerdictBar review={review} taskId={taskId} />
  ) : (
    <>
      <Button onClick={goBack}>{t("关闭")}</Button>
      <WithdrawButton review={review} />
      {ownTaskId && (
        <Button type="primary" onClick={() => navigate(handlePage(review, ownTaskId), { replace: true })}>
          {t("去审批")}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={review.verifyName}
      back={back}
      subtitle={
        <>
          {review.categoryName}
          <StandingTag of={review} />
        </>
      }
      extra={
        subject &&
        isSubjectInScope && <Button onClick={() => navigate(subject.page(businessId))}>{t("查看原单")}</Button>
      }
      footer={footer}
    >
      {taskId !== undefined && !isDeciding && <Alert type="warning" showIcon message={whyNotMine(review)} />}
      {caveat && <Alert type="info" showIcon message={caveat} />}
      {review.stepNames.length > 0 && <ReviewSteps review={review} />}
      <Card className="tabbed review-tabs">
        <Tabs items={[...tabs, { key: "flow", label: t("审批流程"), children: <ReviewTimeline review={review} /> }]} />
      </Card>
    </Page>
  );
}

function caveatOn({ verifyStatus, isSubjectGone, isSubjectLent, isSubjectInScope }: ReviewProgress) {
  if (isSubjectGone) return t("原单已被删除，这里只保留审批记录。");
  if (!isSubjectLent && !isSubjectInScope) return t("你现在无权查看原单，这里只显示审批记录。");
  if (verifyStatus === "reviewing" || verifyStatus === "passed") return undefined;
  return t("原单已退回发起人。这里显示的是它现在的内容，可能已被修改。");
}

function whyNotMine(review: ReviewProgress): string {
  const agreed = review.history.findLast((item) => item.kind === "agreed");
  const since = [
    agreed && t("{who}已在“{step}”同意", { who: agreed.assigneeName, step: agreed.historyActivityName }),
    lastWordOn(review),
  ];
  return t("该任务已不需要你处理。") + since.filter(Boolean).join(t("；"));
}

function ReviewSteps({ review }: { review: ReviewProgress }) {
  const { stepNames, stepsAgreed, verifyStatus, history } = review;
  const atSteps = history.filter(({ kind }) => kind === "agreed" || kind === "rejected" || kind === "waiting");
  const items = [
    { title: t("提交申请"), description: review.startUser },
    ...stepNames.map((title, index) => ({ title, description: atSteps[index]?.assigneeName })),
  ];
  const isStopped = verifyStatus === "rejected" || verifyStatus === "cancelled";
  return (
    <Card size="small">
      <Steps size="small" current={stepsAgreed + 1} status={isStopped ? "error" : "process"} items={items} />
    </Card>
  );
}
