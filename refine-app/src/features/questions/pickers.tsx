import { App, List, Modal, Tag } from "antd";
import { type ReactNode, useState } from "react";

import { Loaded } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import { PickerInput } from "@/features/people/PickerInput";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

export type Picked = { id: number; name: string };
type Control = { id?: string; value?: Picked; onChange?: (picked: Picked) => void; disabled: boolean };

type Props = Control & {
  title: string;
  width?: number;
  /** Said in place of opening, while something else must be chosen first. */
  first: string | false;
  children: (pick: (picked: Picked) => void) => ReactNode;
};

function PickOne({ id, value, onChange, disabled, title, width, first, children }: Props) {
  const { message } = App.useApp();
  const [isOpen, setOpen] = useState(false);
  function pick(picked: Picked) {
    if (picked.id !== value?.id) onChange?.({ id: picked.id, name: picked.name });
    setOpen(false);
  }
  const open = () => (first ? void message.warning(first) : setOpen(true));
  return (
    <>
      <PickerInput {...{ id, disabled }} text={value?.name ?? ""} action={title} onOpen={open} />
      {isOpen && (
        // The list's search form must not submit the form that holds this field.
        <div onSubmit={(event) => event.stopPropagation()}>
          <Modal open centered {...{ title, width }} footer={null} onCancel={() => setOpen(false)}>
            {children(pick)}
          </Modal>
        </div>
      )}
    </>
  );
}

export function ProjectPicker({
  topic,
  onPick,
  onChange,
  ...control
}: Control & { topic?: number; onPick: () => void }) {
  return (
    <PickOne
      {...control}
      title={t("选择项目")}
      width={900}
      first={!topic && t("请先选择质疑类型")}
      onChange={(picked) => {
        onChange?.(picked);
        onPick();
      }}
    >
      {(pick) => (
        <ResourceTable<Project>
          path="project"
          url={false}
          filters={{ questionType: topic }}
          search={["name"]}
          columns={["name", "projectCode", "expirationTime"]}
          empty={t("没有可选的项目。对定标和中标公告的质疑，开标后才能提出")}
          rowButtons={(row) => <RowButton onClick={() => pick(row)}>{t("选择")}</RowButton>}
        />
      )}
    </PickOne>
  );
}

export function SupplierPicker({ projectId, ...control }: Control & { projectId?: number }) {
  return (
    <PickOne {...control} title={t("选择供应商")} first={!projectId && t("请先选择质疑项目")}>
      {(pick) => <Participants projectId={projectId!} onPick={pick} />}
    </PickOne>
  );
}

function Participants({ projectId, onPick }: { projectId: number; onPick: (picked: Picked) => void }) {
  return (
    <Loaded query={useApiQuery("questionAndAnswer/findProjectOrgInfolist", { projectId })} inline>
      {(suppliers) => (
        <List
          dataSource={suppliers}
          locale={{ emptyText: t("该项目没有可选的供应商") }}
          renderItem={(supplier) => (
            <List.Item extra={<RowButton onClick={() => onPick(supplier)}>{t("选择")}</RowButton>}>
              <span>
                {supplier.name} {supplier.hasQuoted && <Tag color="green">{t("已报价")}</Tag>}
              </span>
            </List.Item>
          )}
        />
      )}
    </Loaded>
  );
}
