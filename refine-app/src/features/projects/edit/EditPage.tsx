import "../projects.css";

import { Alert, Button, Card, Form } from "antd";
import { useRef, useState } from "react";
import { Navigate, useLocation, useNavigate, useSearchParams } from "react-router";

import {
  Loaded,
  Page,
  showErrors,
  useBack,
  useConfirm,
  useIsUploading,
  useLeaveGuard,
  validValues,
} from "@/components";
import { type GridHandle, rowErrors } from "@/components/grid";
import { FieldItem, fieldOf, linesOf, useMeta } from "@/crud";
import { ReviewNotice } from "@/features/workflow/ReviewNotice";
import type { Project, ProjectDraft, RequisitionLine, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { addTime, type ApiError, now, useApiMutation, useApiQuery } from "@/providers";

import { pageOf, UNPUBLISHED } from "../addresses";
import { DEDUCTIBLE_INVOICE, GOODS, INVITED_CALL, OPEN_CALL } from "../keys";
import { HeadCard } from "./HeadCard";
import { type Invited, InvitedCard } from "./InvitedCard";
import { fromRequisition, fromSaved, isBlank, newLine, toSent } from "./lines";
import { LinesCard } from "./LinesCard";
import { reopened } from "./reopening";

const SAVE = 1;
const PUBLISH = 2;
const USUAL_RESPONSE_HOURS = 48;

type Head = Record<string, unknown> & { projectInvoiceRateList?: string[] };

type Props = {
  meta: ResourceMeta;
  project?: Project;
  /** When reopening, the project that saving closes. `project` then has the new one's first values. */
  origin?: Project;
};

export default function EditPage() {
  const [params] = useSearchParams();
  const id = Number(params.get("id") ?? 0);
  const isReopen = params.get("isReopen") === "true";
  const meta = useMeta("project");
  const saved = useApiQuery("project/detail", { id }, { snapshot: true, enabled: id !== 0 });
  return (
    <Loaded query={meta}>
      {(loaded) =>
        id === 0 ? (
          <Editor meta={loaded} />
        ) : (
          <Loaded query={saved}>
            {(project) =>
              !project.actions.includes(isReopen ? "reopen" : "edit") ? (
                <Navigate to={pageOf.detail(id)} replace />
              ) : isReopen ? (
                <Reopener key={id} meta={loaded} project={project} />
              ) : (
                <Editor key={id} meta={loaded} project={project} />
              )
            }
          </Loaded>
        )
      }
    </Loaded>
  );
}

function Reopener({ meta, project }: { meta: ResourceMeta; project: Project }) {
  return (
    <Loaded query={useApiQuery("project/reopening", { projectId: project.id }, { snapshot: true })}>
      {(reopening) => <Editor meta={meta} project={reopened(project, reopening)} origin={project} />}
    </Loaded>
  );
}

function firstValues({ meta, project, origin }: Props): Head {
  const deadline = `${addTime(now(), 3, "day").slice(0, 10)} 17:00:00`;
  const deliveryTime = addTime(deadline, 30, "day");
  if (project) {
    return {
      ...project,
      projectInvoiceRateList: project.projectInvoiceRateList.map((each) => each.invoiceRate),
      ...(origin && { expirationTime: deadline }),
      ...(origin && origin.deliveryTime <= deadline && { deliveryTime }),
    };
  }
  const hours = fieldOf(meta, "supplierResponseTime")?.options?.filter((option) => !option.disabled);
  return {
    projectType: GOODS,
    procurementType: INVITED_CALL,
    invoiceType: DEDUCTIBLE_INVOICE,
    supplierResponseTime: hours?.find(({ value }) => value === USUAL_RESPONSE_HOURS)?.value,
    expirationTime: deadline,
    deliveryTime,
  };
}

function Editor({ meta, project, origin }: Props) {
  const [form] = Form.useForm<Head>();
  const [initial] = useState(() => firstValues({ meta, project, origin }));
  const picked: RequisitionLine[] | undefined = useLocation().state?.picked;
  const [lines, setLines] = useState(
    () => project?.productList.map(fromSaved) ?? picked?.map(fromRequisition) ?? [newLine()],
  );
  const [invited, setInvited] = useState<Invited[]>(project?.projectSupplierList ?? []);
  const [problems, setProblems] = useState<{ lines?: string; invited?: string }>({});
  const [isDirty, setDirty] = useState(false);
  const grid = useRef<GridHandle>(null);
  const release = useLeaveGuard(isDirty);
  const navigate = useNavigate();
  const back = origin ? pageOf.detail(origin.id) : UNPUBLISHED;
  const goBack = useBack(back);
  const confirm = useConfirm();
  const isUploading = useIsUploading();
  const invites = Form.useWatch("procurementType", form) !== OPEN_CALL;
  const linesMeta = linesOf(meta, "productList");

  const leaveFor = ({ id }: Project) => {
    release();
    return navigate(pageOf.detail(id), { replace: true });
  };
  const save = useApiMutation("project/submit", { success: t("保存成功!"), onSuccess: leaveFor, onError: showRefusal });
  const publish = useApiMutation("project/submit", {
    success: (sent) => (sent.publishTime ? t("发布成功!") : t("已提交审批，通过后自动发布")),
    onSuccess: leaveFor,
    onError: showRefusal,
  });
  const isBusy = isUploading || save.isPending || publish.isPending;

  function showRefusal(error: ApiError) {
    const inLines = rowErrors(error, "productList");
    const ofLine: Record<string, string>[] = [];
    for (const { index, column, message } of inLines) (ofLine[index] ??= {})[column] = message;
    setLines((sent) => sent.map((line, index) => ({ ...line, problems: ofLine[index] })));
    const aboutInvited = error.errors.projectSupplierList ?? rowErrors(error, "projectSupplierList")[0]?.message;
    setProblems({ lines: error.errors.productList, invited: aboutInvited });
    if (inLines[0]) grid.current?.focus(inLines[0].index, inLines[0].column);
    else if (aboutInvited) document.getElementById("invited")?.scrollIntoView({ block: "center" });
    showErrors(form, error);
  }

  async function send(status: typeof SAVE | typeof PUBLISH) {
    const head = await validValues(form);
    if (!head) return;
    if (origin && !origin.endStatus) {
      const question = {
        content: t("原项目“{name}”将随即结束，其报价不再有效，已接受的中标不受影响。此操作无法撤销。", {
          name: origin.name,
        }),
        danger: true,
      };
      if (!(await confirm(t("确定重开比价?"), question))) return;
    }
    if (
      status === PUBLISH &&
      !(await confirm(t("确定提交并发布吗?"), { content: t("发布后不能再修改物料和供应商。") }))
    )
      return;
    // Blank rows leave the screen too, so that the server's row numbers are the screen's.
    const filled = lines.filter((line) => !isBlank(line));
    setLines(filled.length > 0 ? filled : [newLine()]);
    // A field that was restored after the project was read has no value here, and must keep the one that it has.
    const known = Object.entries(head).filter(([wire, value]) => value !== undefined || !fieldOf(meta, wire)?.isAdded);
    const body = {
      ...Object.fromEntries(known.map(([wire, value]) => [wire, value ?? null])),
      id: project?.id,
      version: project?.version,
      status,
      isReopen: Boolean(origin),
      projectInvoiceRateList: head.projectInvoiceRateList?.map((invoiceRate) => ({ invoiceRate })) ?? [],
      productList: filled.map(toSent),
      projectSupplierList: invites ? invited.map(({ supplierId }) => ({ supplierId })) : [],
    } as ProjectDraft;
    (status === SAVE ? save : publish).mutate({ body });
  }

  const changing =
    <T,>(set: (value: T) => void, part: keyof typeof problems) =>
    (value: T) => {
      set(value);
      setDirty(true);
      setProblems({ ...problems, [part]: undefined });
    };
  const footer = (
    <>
      <Button onClick={goBack}>{t("关闭")}</Button>
      <Button disabled={isBusy} loading={save.isPending} onClick={() => send(SAVE)}>
        {t("保存")}
      </Button>
      <Button type="primary" disabled={isBusy} loading={publish.isPending} onClick={() => send(PUBLISH)}>
        {t("发布")}
      </Button>
    </>
  );
  return (
    <Page
      title={origin ? t("重开比价") : project ? t("编辑项目") : t("新建项目")}
      subtitle={t("下一步：由你发布，然后供应商报价")}
      back={back}
      footer={footer}
    >
      {origin ? (
        <Alert
          showIcon
          message={t("将为“{name}”没有买到的物料新建一个项目，供应商需要重新报价。保存或发布之前，原项目不受影响。", {
            name: origin.name,
          })}
        />
      ) : (
        project && <ReviewNotice categories={["flow_4"]} businessId={project.id} />
      )}
      {/* No <form> element: the pickers' own search forms are inside it. */}
      <Form
        name="project"
        component={false}
        form={form}
        layout="vertical"
        initialValues={initial}
        onValuesChange={() => setDirty(true)}
      >
        <HeadCard meta={meta} project={project} />
        {linesMeta && (
          <LinesCard
            meta={linesMeta}
            lines={lines}
            onChange={changing(setLines, "lines")}
            problem={problems.lines}
            grid={grid}
          />
        )}
        {invites && (
          <InvitedCard invited={invited} onChange={changing(setInvited, "invited")} problem={problems.invited} />
        )}
        <Card title={t("附件")}>
          <FieldItem field={fieldOf(meta, "enclosure")} label={undefined} className="last-item" />
        </Card>
      </Form>
    </Page>
  );
}
