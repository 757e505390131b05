import { Card, Form } from "antd";
import { Navigate, useParams } from "react-router";

import { Loaded, TimeInput } from "@/components";
import { FieldItem, fieldOf, FormGrid, useMeta } from "@/crud";
import type { Values } from "@/crud/meta";
import { Drafted } from "@/features/bulletins/Drafted";
import { PaperForm } from "@/features/bulletins/PaperForm";
import { pageOf } from "@/features/projects/addresses";
import { RatesItem } from "@/features/projects/edit/RatesItem";
import { INVITED_CALL, NO_INVOICE } from "@/features/projects/keys";
import { ReviewNotice } from "@/features/workflow/ReviewNotice";
import type { Project, ProjectChange, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { changePage } from "./addresses";

const path = "projectChange";
const OPEN_AND_INVITED_CALL = 3;

export default function EditPage() {
  const params = useParams();
  const projectId = Number(params.projectId);
  const id = Number(params.changeId ?? 0);
  return (
    <Drafted<ProjectChange> {...{ path, id }} page={changePage.detail}>
      {(meta, record) => <OfProject {...{ meta, record }} projectId={record?.projectId ?? projectId} />}
    </Drafted>
  );
}

type Props = { meta: ResourceMeta; record?: ProjectChange };

function OfProject({ projectId, ...props }: Props & { projectId: number }) {
  const ofProject = useMeta("project");
  const stored = useApiQuery("project/detail", { id: projectId }, { snapshot: true });
  const editor = (project: Project) =>
    project.actions.includes("change") ? (
      <Loaded query={ofProject}>{(terms) => <Editor {...props} {...{ project, terms }} />}</Loaded>
    ) : (
      <Navigate to={pageOf.changes(projectId)} replace />
    );
  return <Loaded query={stored}>{editor}</Loaded>;
}

function Editor({ meta, record, project, terms }: Props & { project: Project; terms: ResourceMeta }) {
  const proposed: Project = { ...project, ...record?.proposal };
  const initial = {
    ...proposed,
    projectInvoiceRateList: proposed.projectInvoiceRateList?.map((each) => each.invoiceRate),
    changeTitle: record?.changeTitle,
    changeContent: record?.changeContent,
  };
  const toBody = (values: Values) => ({
    ...values,
    projectInvoiceRateList: (values.projectInvoiceRateList as string[] | undefined)?.map((invoiceRate) => ({
      invoiceRate,
    })),
  });
  return (
    <PaperForm<ProjectChange>
      {...{ path, record, initial, toBody }}
      title={record ? t("编辑变更") : t("新增变更")}
      projectId={project.id}
      projectName={project.name}
      list={pageOf.changes(project.id)}
      warning={t("变更须在 {deadline} 前通过审批。生效后通知供应商，不能撤回。", { deadline: project.expirationTime })}
      outcome={(saved) => (saved.publishTime ? t("发布成功!") : t("已提交审批，通过后自动发布"))}
    >
      {record && <ReviewNotice categories={["flow_2"]} businessId={record.id} />}
      <Card title={t("项目信息")}>
        <Terms meta={terms} {...{ project, proposed }} />
      </Card>
      <Card title={t("发布信息")}>
        <FieldItem field={fieldOf(meta, "changeTitle")} />
        <FieldItem
          field={fieldOf(meta, "changeContent")}
          extra={t("供应商会看到每一项的变更前后，这里写原因或补充说明")}
        />
      </Card>
    </PaperForm>
  );
}

function Terms({ meta, project, proposed }: { meta: ResourceMeta; project: Project; proposed: Project }) {
  const invoiceType = Form.useWatch("invoiceType");
  const item = (wire: string) => <FieldItem field={fieldOf(meta, wire)} />;
  const mayMove = project.actions.includes("moveDeadline");
  const isQuoted = project.quotedCount > 0;
  // A draft from before the first quote must be able to go back.
  const rates = (of: Project) => JSON.stringify([of.invoiceType, of.projectInvoiceRateList]);
  const isInvoiceFixed = isQuoted && rates(project) === rates(proposed);
  const procurement = fieldOf(meta, "procurementType");
  const mayWiden = project.procurementType === INVITED_CALL;
  const options = procurement?.options?.filter(
    ({ value }) => value === project.procurementType || value === OPEN_AND_INVITED_CALL,
  );
  return (
    <FormGrid>
      {item("name")}
      {item("projectType")}
      <FieldItem field={procurement && { ...procurement, options: options ?? null }} disabled={!mayWiden} />
      <FieldItem
        field={fieldOf(meta, "expirationTime")}
        extra={mayMove ? t("只能延后，不能提前") : t("采购员不能修改报价截止时间，请联系采购主管")}
      >
        <TimeInput min={project.expirationTime} disabled={!mayMove} />
      </FieldItem>
      <FieldItem field={fieldOf(meta, "deliveryTime")}>
        <TimeInput min={project.expirationTime} />
      </FieldItem>
      <FieldItem
        field={fieldOf(meta, "invoiceType")}
        disabled={isInvoiceFixed}
        extra={isQuoted && t("已有供应商报价，发票类型和税率不能再变更")}
      />
      {invoiceType !== NO_INVOICE && fieldOf(meta, "projectInvoiceRateList") && <RatesItem disabled={isInvoiceFixed} />}
      {item("address")}
      {item("certification")}
      {item("content")}
      {item("enclosure")}
    </FormGrid>
  );
}
