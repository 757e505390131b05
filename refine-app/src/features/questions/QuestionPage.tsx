import { Button } from "antd";
import { useNavigate } from "react-router";

import { Page, useBack } from "@/components";
import type { Question, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";

import { ANSWER, ANSWERS, ASK, ASKED, QUESTIONS } from "./addresses";
import { Exchange, WithQuestion } from "./Exchange";
import { RemoveButton } from "./RemoveButton";
import { Standing } from "./Standing";

export default function QuestionPage() {
  return <WithQuestion>{(question, meta) => <Detail {...{ question, meta }} />}</WithQuestion>;
}

function Detail({ question, meta }: { question: Question; meta: ResourceMeta }) {
  const navigate = useNavigate();
  const { id, actions } = question;
  const list = question.type === ASKED ? QUESTIONS : ANSWERS;
  const goBack = useBack(list);
  const buttons = (
    <>
      <RemoveButton question={question} onGone={goBack} />
      {actions.includes("edit") && <Button onClick={() => navigate(`${ASK}?id=${id}`)}>{t("编辑")}</Button>}
      {actions.includes("answer") && (
        <Button type="primary" onClick={() => navigate(`${ANSWER}?id=${id}`)}>
          {t("答疑")}
        </Button>
      )}
    </>
  );
  return (
    <Page title={question.questionTitle} subtitle={<Standing question={question} />} back={list} extra={buttons}>
      <Exchange {...{ question, meta }} />
    </Page>
  );
}
