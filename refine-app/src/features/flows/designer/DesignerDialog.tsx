import { Alert, Button, Modal } from "antd";
import { useRef, useState } from "react";

import { Loaded, useConfirm, useLeaveGuard } from "@/components";
import { StaleAlert } from "@/crud/pages/StaleAlert";
import type { FlowCategory, FlowModel, ModelDiagram } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery, useWrite } from "@/providers";

import { Notes } from "../CheckReport";
import { inDesignersWords } from "../elements";
import type { Editor } from "./Editor";
import { Workbench } from "./Workbench";

type Props = { model: FlowModel; onClose: () => void };

/** Mount it to open it. */
export default function DesignerDialog({ model, onClose }: Props) {
  const confirm = useConfirm();
  const [isDirty, setDirty] = useState(false);
  useLeaveGuard(isDirty);
  const categories = useApiQuery("blade-flow/manager/categories");
  const diagram = useApiQuery("blade-flow/model/diagram", { id: model.id }, { snapshot: true });

  async function close() {
    const choices = { okText: t("离开"), cancelText: t("继续编辑"), danger: true };
    if (!isDirty || (await confirm(t("修改尚未保存，确定离开?"), choices))) onClose();
  }

  const reload = async () => (await diagram.refetch()).isSuccess && setDirty(false);
  return (
    <Modal
      open
      className="flow-designer"
      width="100%"
      title={t("配置流程：{name}（{category}）", { name: model.name, category: model.categoryName })}
      footer={null}
      // Escape belongs to the canvas, which would also be measured wrongly while the dialog grew.
      keyboard={false}
      transitionName=""
      maskClosable={false}
      onCancel={close}
    >
      <Loaded query={categories} inline>
        {(all) => (
          <Loaded query={diagram} inline>
            {(stored) => (
              <Designer
                key={stored.version}
                {...{ model, stored, isDirty, setDirty }}
                category={all.find((each) => each.value === model.category)!}
                onReload={reload}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </Modal>
  );
}

type DesignerProps = {
  model: FlowModel;
  category: FlowCategory;
  stored: ModelDiagram;
  isDirty: boolean;
  setDirty: (isDirty: boolean) => void;
  onReload: () => unknown;
};

function Designer({ model, category, stored, isDirty, setDirty, onReload }: DesignerProps) {
  const version = useRef(stored.version);
  // The diagram can be edited while a call is out, and then that call's answer is no longer about it.
  const edits = useRef(0);
  const [verdict, setVerdict] = useState<{ refusal?: string; notes?: string[]; isOutdated?: boolean }>();

  async function judge(editor: Editor) {
    const xml = await editor.xml();
    const sentAt = edits.current;
    const found = await api.post("blade-flow/model/check", { body: { xml, category: model.category } }).then(
      ({ notes }) => ({ notes: notes.map(inDesignersWords) }),
      (error) => {
        if (error.status !== 400) throw error;
        editor.selectMentioned(error.message);
        return { refusal: inDesignersWords(error.message) };
      },
    );
    setVerdict({ ...found, isOutdated: sentAt !== edits.current });
  }

  const check = useWrite(judge, { success: false, refetch: false });
  const save = useWrite(
    async (editor: Editor) => {
      const xml = await editor.xml();
      const sentAt = edits.current;
      const body = { id: model.id, version: version.current, xml };
      version.current = (await api.post("blade-flow/model/save-diagram", { body })).version;
      if (sentAt === edits.current) setDirty(false);
    },
    {
      success: t("已保存，部署后生效"),
      onSuccess: (_, editor) => check.mutate(editor),
      onError: (error) => error.status === 409,
    },
  );

  function onEdit() {
    edits.current += 1;
    setDirty(true);
    setVerdict((before) => before && { ...before, isOutdated: true });
  }

  return (
    <Workbench
      xml={stored.xml}
      rules={{ slotCount: category.slots.length, fields: category.fields }}
      fileName={`${model.modelKey}.bpmn20.xml`}
      onEdit={onEdit}
      buttons={(editor) => (
        <>
          {isDirty && <span className="muted nowrap">{t("未保存")}</span>}
          <Button loading={check.isPending} onClick={() => check.mutate(editor)}>
            {t("检查")}
          </Button>
          <Button type="primary" loading={save.isPending} onClick={() => save.mutate(editor)}>
            {t("保存")}
          </Button>
        </>
      )}
    >
      <StaleAlert refusal={save.error} onReload={onReload} />
      {verdict?.refusal && (
        <Alert
          type={verdict.isOutdated ? "info" : "error"}
          showIcon
          message={
            verdict.isOutdated
              ? t("上次检查：{reason}", { reason: verdict.refusal })
              : t("还不能部署：{reason}", { reason: verdict.refusal })
          }
        />
      )}
      {verdict?.notes && !verdict.isOutdated && <Notes title={t("检查通过，可以部署")} notes={verdict.notes} />}
    </Workbench>
  );
}
