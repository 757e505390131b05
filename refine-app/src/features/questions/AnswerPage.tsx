import { Alert, Form, Input } from "antd";
import { useState } from "react";

import { FieldItem, fieldOf } from "@/crud";
import type { Question, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { api } from "@/providers";

import { ANSWERS } from "./addresses";
import { Composer } from "./Composer";
import { Exchange, WithQuestion } from "./Exchange";

type Values = { answerContent: string };

export default function AnswerPage() {
  return <WithQuestion>{(question, meta) => <Answering {...{ question, meta }} />}</WithQuestion>;
}

function Answering({ question, meta }: { question: Question; meta: ResourceMeta }) {
  const [form] = Form.useForm<Values>();
  const { id, revision, actions } = question;
  const [firstRevision] = useState(revision);
  const isOpen = actions.includes("answer");
  return (
    <Composer<Values>
      title={t("答疑：{title}", { title: question.questionTitle })}
      back={ANSWERS}
      form={form}
      isClosed={!isOpen}
      send={(values) => api.post("questionAndAnswer/update", { body: { id, version: revision, ...values } })}
      above={
        <>
          <Exchange {...{ question, meta }} />
          {isOpen && revision !== firstRevision && (
            <Alert type="warning" showIcon message={t("对方修改了这条质疑，请重新阅读后再提交")} />
          )}
        </>
      }
    >
      <FieldItem
        field={fieldOf(meta, "answerContent")}
        required
        rules={[{ required: true, whitespace: true, message: t("请填写答疑内容") }]}
        extra={t("提交后不能修改")}
      >
        <Input.TextArea autoSize={{ minRows: 6 }} />
      </FieldItem>
    </Composer>
  );
}
