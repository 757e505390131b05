import { Card } from "antd";

import { Page } from "@/components";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { ASKED, RECEIVED } from "./addresses";
import { AskButton, QuestionTable } from "./QuestionTable";

export default function QuestionsPage() {
  const { can } = useSession();
  return (
    <Page title={t("质疑")} subtitle={t("我方提出的")}>
      <Card>
        <QuestionTable
          filters={{ type: ASKED }}
          toolbar={can("question_add") && <AskButton />}
          empty={t("还没有提出过质疑")}
        />
      </Card>
    </Page>
  );
}

export function AnswersPage() {
  return (
    <Page title={t("答疑")} subtitle={t("对方提出的")}>
      <Card>
        <QuestionTable filters={{ type: RECEIVED }} empty={t("还没有收到质疑")} />
      </Card>
    </Page>
  );
}
