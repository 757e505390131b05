import { Form, Input } from "antd";
import { useSearchParams } from "react-router";

import { ErrorPage, Loaded, TimeInput } from "@/components";
import { FieldItem, fieldOf, FormGrid, useMeta } from "@/crud";
import type { Question, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { addTime, api, now, useApiQuery, useSession } from "@/providers";

import { ABOUT_PROJECT, PATH, QUESTIONS } from "./addresses";
import { Composer } from "./Composer";
import { WithQuestion } from "./Exchange";
import { type Picked, ProjectPicker, SupplierPicker } from "./pickers";

const USUAL_DAYS = 3;

type Values = Pick<Question, "questionType" | "questionTitle" | "validityTime" | "questionContent"> & {
  businessId?: Picked;
  supplierId?: Picked;
};

/** Edits the question in the address's `id`, or starts one, about `projectId` if that is given. */
export default function AskPage() {
  const [params] = useSearchParams();
  if (!params.has("id")) return <NewQuestion projectId={Number(params.get("projectId"))} />;
  return (
    <WithQuestion snapshot>
      {(question, meta) =>
        question.actions.includes("edit") ? (
          <Asking meta={meta} stored={question} initial={valuesOf(question)} />
        ) : (
          <ErrorPage status={403} />
        )
      }
    </WithQuestion>
  );
}

const valuesOf = (question: Question): Values => ({
  ...question,
  businessId: { id: question.businessId, name: question.businessName ?? "" },
  supplierId: { id: question.supplierId, name: question.questionName ?? "" },
});

function NewQuestion({ projectId }: { projectId: number }) {
  const meta = useMeta(PATH);
  const project = useApiQuery("project/page", { id: projectId }, { enabled: projectId > 0 });
  if (!useSession().can("question_add")) return <ErrorPage status={403} />;
  const asking = (found?: Picked) => {
    const about = found && { questionType: ABOUT_PROJECT, businessId: found };
    const initial = { validityTime: `${addTime(now(), USUAL_DAYS, "day").slice(0, 10)} 17:00:00`, ...about };
    return <Loaded query={meta}>{(loaded) => <Asking meta={loaded} initial={initial} />}</Loaded>;
  };
  return projectId > 0 ? <Loaded query={project}>{({ records }) => asking(records[0])}</Loaded> : asking();
}

function Asking({ meta, stored, initial }: { meta: ResourceMeta; stored?: Question; initial: Partial<Values> }) {
  const [form] = Form.useForm<Values>();
  const topic = Form.useWatch("questionType", form);
  const project = Form.useWatch("businessId", form);
  const disabled = Boolean(stored);

  function send({ questionType, businessId, supplierId, ...wording }: Values) {
    if (stored)
      return api.post("questionAndAnswer/update", { body: { id: stored.id, version: stored.revision, ...wording } });
    const about = { questionType, businessId: businessId?.id, supplierId: supplierId?.id };
    return api.post("questionAndAnswer/save", { body: { ...about, ...wording } });
  }

  return (
    <Composer<Values> title={stored ? t("编辑质疑") : t("提出质疑")} back={QUESTIONS} {...{ form, initial, send }}>
      <FormGrid>
        <FieldItem field={fieldOf(meta, "questionType")} disabled={disabled} />
        <FieldItem field={fieldOf(meta, "businessId")}>
          <ProjectPicker {...{ topic, disabled }} onPick={() => form.setFieldValue("supplierId", undefined)} />
        </FieldItem>
        <FieldItem field={fieldOf(meta, "supplierId")}>
          <SupplierPicker projectId={project?.id} disabled={disabled} />
        </FieldItem>
        <FieldItem field={fieldOf(meta, "validityTime")}>
          <TimeInput min={stored?.validityTime ?? now()} />
        </FieldItem>
        <FieldItem field={fieldOf(meta, "questionTitle")} className="form-wide" />
        <FieldItem field={fieldOf(meta, "questionContent")}>
          <Input.TextArea autoSize={{ minRows: 6 }} />
        </FieldItem>
      </FormGrid>
    </Composer>
  );
}
