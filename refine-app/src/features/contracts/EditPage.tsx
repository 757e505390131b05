import "./contracts.css";

import { Alert, Button, Card, Empty, Form, Tabs } from "antd";
import { useState } from "react";
import { useNavigate, useSearchParams } from "react-router";

import { Loaded, Page, showErrors, useBack, useConfirm, useLeaveGuard, validValues } from "@/components";
import { useOneAtATime } from "@/components/useOneAtATime";
import type { Values } from "@/crud/meta";
import { Drafted } from "@/features/bulletins/Drafted";
import { ProjectInfo } from "@/features/projects/ProjectInfo";
import { ReviewNotice } from "@/features/workflow/ReviewNotice";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";
import { request, useApiQuery, useSession, useWrite } from "@/providers";

import { contractPage, CONTRACTS } from "./addresses";
import { ContractFields } from "./ContractFields";
import { type Drafting, firstValues, toBody } from "./drafting";

export default function EditPage() {
  const [params] = useSearchParams();
  return (
    <Drafted<Contract> path="contract" id={Number(params.get("contractId"))} page={contractPage.detail}>
      {(meta, record) => (
        <Choices {...{ meta, record }} projectId={record?.projectId ?? Number(params.get("projectId"))} />
      )}
    </Drafted>
  );
}

function Choices({ projectId, ...given }: Pick<Drafting, "meta" | "record"> & { projectId: number }) {
  const once = { snapshot: true };
  const project = useApiQuery("project/detail", { id: projectId }, once);
  const suppliers = useApiQuery(
    "contract/getCanContractSupplerList",
    { projectId, contractId: given.record?.id },
    once,
  );
  const templates = useApiQuery("system/filetpl/tplList", undefined, once);
  const kinds = useApiQuery("contract/kinds", undefined, once);
  const waiting = [project, suppliers, templates, kinds].find((query) => !query.data);
  if (waiting) return <Loaded<unknown> query={waiting}>{() => null}</Loaded>;
  const found = { project: project.data!, suppliers: suppliers.data!, templates: templates.data!, kinds: kinds.data! };
  return <Editor drafting={{ ...given, ...found }} />;
}

function Editor({ drafting }: { drafting: Drafting }) {
  const { project, record } = drafting;
  const [form] = Form.useForm<Values>();
  const [isDirty, setDirty] = useState(false);
  const [tab, setTab] = useState("contract");
  const { user } = useSession();
  const release = useLeaveGuard(isDirty);
  const navigate = useNavigate();
  const goBack = useBack(CONTRACTS);
  const confirm = useConfirm();
  const save = useWrite((data: Values) => request<Contract>("contract/submit", { method: "POST", data }), {
    success: t("保存成功!"),
    onSuccess(saved) {
      release();
      return navigate(contractPage.detail(saved), { replace: true });
    },
    onError: (error) => showErrors(form, error),
  });
  const send = useOneAtATime(save);

  async function submit() {
    setTab("contract");
    const values = await validValues(form);
    const voiding = { content: t("已签章的版本会保留备查，新版本需要重新签章和审核。"), danger: true };
    if (!values || (record?.isSignature && !(await confirm(t("保存将作废采购方的签章，确定保存?"), voiding)))) return;
    send(toBody(drafting, values));
  }

  const title = record ? t("编辑合同") : t("起草合同");
  if (drafting.suppliers.length === 0) {
    return (
      <Page title={title} subtitle={project.name} back={CONTRACTS}>
        <Card>
          <Empty description={t("该项目没有待签合同的供应商：中标尚未被接受，或合同都已起草")} />
        </Card>
      </Page>
    );
  }
  const fields = (
    <Form
      name="contract"
      form={form}
      layout="vertical"
      initialValues={firstValues(drafting, user)}
      onValuesChange={() => setDirty(true)}
    >
      <ContractFields drafting={drafting} />
    </Form>
  );
  const footer = (
    <>
      <Button onClick={goBack}>{t("关闭")}</Button>
      <Button type="primary" loading={save.isPending} onClick={submit}>
        {t("保存并生成合同")}
      </Button>
    </>
  );
  return (
    <Page title={title} subtitle={project.name} back={CONTRACTS} footer={footer}>
      {record && <ReviewNotice categories={["flow_6"]} businessId={record.id} />}
      {record?.returnReason && (
        <Alert showIcon type="warning" message={t("供应商退回了合同：{reason}", { reason: record.returnReason })} />
      )}
      <Card className="tabbed">
        <Tabs
          activeKey={tab}
          onChange={setTab}
          items={[
            { key: "contract", label: t("合同信息"), children: fields },
            { key: "project", label: t("项目信息"), children: <ProjectInfo project={project} /> },
          ]}
        />
      </Card>
    </Page>
  );
}
