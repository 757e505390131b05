import { PlusOutlined } from "@ant-design/icons";
import { Button, Card } from "antd";
import { lazy, Suspense, useState } from "react";

import { Page, useConfirm } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import { RecordDialog } from "@/crud/pages/RecordDialog";
import type { FlowModel } from "@/generated/types";
import { t } from "@/locales";
import { download, useApiMutation, useSession, useWrite } from "@/providers";

import { DeployDialog } from "./DeployDialog";

const DesignerDialog = lazy(() => import("./designer/DesignerDialog"));

const PATH = "blade-flow/model";

type Open = { dialog: "form"; model?: FlowModel } | { dialog: "designer" | "deploy"; model: FlowModel };

export default function ModelPage() {
  const { can } = useSession();
  const confirm = useConfirm();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const remove = useApiMutation("blade-flow/model/remove");
  const save = useWrite((id: number) => download(`${PATH}/download`, { id }), { success: false, refetch: false });

  async function askToRemove({ id }: FlowModel) {
    const question = { content: t("已部署的流程不受影响。"), danger: true };
    if (await confirm(t("确定将选择数据删除?"), question)) remove.mutate({ query: { ids: [id] } });
  }

  function rowButtons(model: FlowModel) {
    const may = (action: string) => model.actions.includes(action);
    return (
      <>
        {may("edit") && <RowButton onClick={() => setOpen({ dialog: "designer", model })}>{t("配置")}</RowButton>}
        {may("deploy") && <RowButton onClick={() => setOpen({ dialog: "deploy", model })}>{t("部署")}</RowButton>}
        {may("download") && <RowButton onClick={() => save.mutate(model.id)}>{t("下载")}</RowButton>}
        {may("edit") && <RowButton onClick={() => setOpen({ dialog: "form", model })}>{t("编辑")}</RowButton>}
        {may("delete") && (
          <RowButton danger onClick={() => askToRemove(model)}>
            {t("删除")}
          </RowButton>
        )}
      </>
    );
  }

  const toolbar = can("flow_model_create") && (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setOpen({ dialog: "form" })}>
      {t("新增")}
    </Button>
  );
  return (
    <Page title={t("流程模型")} subtitle={<span className="muted">{t("模型是草稿，部署后才会生效")}</span>}>
      <Card>
        <ResourceTable<FlowModel>
          path={PATH}
          {...{ toolbar, rowButtons }}
          empty={t("还没有流程模型，点“新增”开始设计")}
        />
      </Card>
      {open?.dialog === "form" && (
        <RecordDialog<FlowModel>
          path={PATH}
          id={open.model?.id}
          formItem={({ wire }) => (wire === "modelKey" ? { placeholder: t("字母开头，如 bid-review") } : undefined)}
          onClose={(model) =>
            setOpen(!open.model && model?.actions.includes("edit") ? { dialog: "designer", model } : undefined)
          }
        />
      )}
      {open?.dialog === "deploy" && <DeployDialog model={open.model} onClose={close} />}
      <Suspense>{open?.dialog === "designer" && <DesignerDialog model={open.model} onClose={close} />}</Suspense>
    </Page>
  );
}
