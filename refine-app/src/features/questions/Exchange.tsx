import { Alert, Card } from "antd";
import { Fragment, type ReactNode, useEffect } from "react";
import { Link, useSearchParams } from "react-router";

import { Loaded, useIsShown } from "@/components";
import { fieldOf, RecordDescriptions, useMeta } from "@/crud";
import { pageOf } from "@/features/projects/addresses";
import type { Question, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery } from "@/providers";

import { ASKED, PATH, READ, UNREAD } from "./addresses";

type WithProps = { snapshot?: boolean; children: (question: Question, meta: ResourceMeta) => ReactNode };

/** Loads the question in the address's `id`. */
export function WithQuestion({ snapshot, children }: WithProps) {
  const id = Number(useSearchParams()[0].get("id"));
  const question = useApiQuery("questionAndAnswer/detail", { id }, { snapshot });
  return (
    <Loaded query={useMeta(PATH)}>
      {(meta) => <Loaded query={question}>{(found) => <Fragment key={id}>{children(found, meta)}</Fragment>}</Loaded>}
    </Loaded>
  );
}

/** The question, and its answer if it has one. Showing the other side's words marks them read. */
export function Exchange({ question, meta }: { question: Question; meta: ResourceMeta }) {
  useReadMark(question);
  const { businessId, businessName, standing, validityTime } = question;
  const project = fieldOf(meta, "businessId");
  const linked = project && {
    label: project.label,
    children: <Link to={pageOf.detail(businessId)}>{businessName}</Link>,
  };
  return (
    <>
      <Card title={question.type === ASKED ? t("我方的质疑") : t("对方的质疑")}>
        <RecordDescriptions
          meta={meta}
          record={question}
          fields={[
            "questionType",
            ...(linked ? [linked] : []),
            "supplierId",
            "createUser",
            "createTime",
            "validityTime",
            "questionContent",
          ]}
        />
      </Card>
      {standing === "answered" && (
        <Card title={question.type === ASKED ? t("对方的答疑") : t("我方的答疑")}>
          <RecordDescriptions meta={meta} record={question} fields={["answerUserId", "answerTime", "answerContent"]} />
        </Card>
      )}
      {standing === "expired" && (
        <Alert type="warning" showIcon message={t("该质疑已于 {time} 超时失效，未得到答疑", { time: validityTime })} />
      )}
    </>
  );
}

function useReadMark({ id, revision, type, status, answerStatus }: Question) {
  // A mark that fails is made the next time, and is not worth a message.
  const { mutate } = useApiMutation("questionAndAnswer/update", { success: false, onError: () => true });
  const isDue = useIsShown() && (type === ASKED ? answerStatus : status) === UNREAD;
  useEffect(() => {
    if (isDue) mutate({ body: { id, version: revision, status: READ } });
  }, [isDue, id, revision, mutate]);
}
