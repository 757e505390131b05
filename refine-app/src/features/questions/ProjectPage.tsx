import { ProjectFrame } from "@/features/projects/ProjectFrame";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { ABOUT_PROJECT } from "./addresses";
import { AskButton, QuestionTable } from "./QuestionTable";

export default function ProjectPage() {
  return <ProjectFrame tab="questions">{({ id }) => <Questions id={id} />}</ProjectFrame>;
}

function Questions({ id }: { id: number }) {
  const mayAsk = useSession().can("question_add");
  const open = useApiQuery("project/page", { id, questionType: ABOUT_PROJECT }, { enabled: mayAsk });
  return (
    <QuestionTable
      isOfProject
      filters={{ businessId: id }}
      toolbar={Boolean(open.data?.total) && <AskButton projectId={id} />}
      empty={
        mayAsk && open.data?.total === 0 ? t("有供应商参与项目后，它与采购方才能互相提出质疑") : t("该项目还没有质疑")
      }
    />
  );
}
