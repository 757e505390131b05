import { Button, Collapse, Empty, Modal } from "antd";
import type { ReactNode } from "react";

import { Failure, Loaded, Loading } from "@/components";
import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { ReviewTimeline } from "./ReviewTimeline";
import { StandingTag } from "./StandingTag";
import { type Subject, useSubmissions } from "./useSubmissions";
import { WithdrawButton } from "./WithdrawButton";

type Closing = { onClose: () => void };

/** One instance's progress. Mount it to open it. */
export function ProgressDialog({ processInstanceId, onClose }: Closing & { processInstanceId: number }) {
  return (
    <Frame onClose={onClose}>
      <Loaded query={useApiQuery("blade-flow/process/detail", { processInstanceId })} inline>
        {(review) => <Submissions reviews={[review]} />}
      </Loaded>
    </Frame>
  );
}

export default function SubjectProgressDialog({ onClose, ...subject }: Closing & Subject) {
  return (
    <Frame onClose={onClose}>
      <SubmissionsOf {...subject} />
    </Frame>
  );
}

/** Every time that a subject was submitted, the latest unfolded. */
export function SubmissionsOf(subject: Subject) {
  const { reviews, failed } = useSubmissions(subject);
  return (
    <>
      {failed?.error && <Failure error={failed.error} onRetry={() => void failed.refetch()} />}
      {reviews ? <Submissions reviews={reviews} /> : !failed && <Loading />}
    </>
  );
}

function Frame({ onClose, children }: Closing & { children: ReactNode }) {
  return (
    <Modal
      open
      width={960}
      title={t("审核进度")}
      onCancel={onClose}
      footer={<Button onClick={onClose}>{t("关闭")}</Button>}
    >
      {children}
    </Modal>
  );
}

function Submissions({ reviews }: { reviews: ReviewProgress[] }) {
  if (!reviews[0]) return <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("没有审批记录")} />;
  const items = reviews.map((review) => ({
    key: review.processInstanceId,
    label: (
      <span className="review-heading">
        <b>{review.categoryName}</b>
        <StandingTag of={review} />
        <span className="muted">{review.startTime}</span>
      </span>
    ),
    children: (
      <>
        <ReviewTimeline review={review} />
        <WithdrawButton review={review} />
      </>
    ),
  }));
  const latest = reviews[0].processInstanceId;
  return <Collapse key={latest} ghost defaultActiveKey={latest} items={items} />;
}
