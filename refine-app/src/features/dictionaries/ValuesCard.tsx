import { PlusOutlined } from "@ant-design/icons";
import { App, Button, Card } from "antd";
import { useState } from "react";
import { useLocation } from "react-router";

import { useConfirm } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import type { ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { request, useSession, useWrite } from "@/providers";

import type { Editing, Entry } from "./EntryDialog";
import { EntryName } from "./EntryName";

const ADMIN_KINDS = ["administrator", "admin"];
const may = (entry: Entry, action: string) => entry.actions.includes(action);

type Props = { path: string; meta: ResourceMeta; dictionary: Entry; onEdit: (editing: Editing) => void };

/** One dictionary, with its values as a tree. */
export function ValuesCard({ path, meta, dictionary, onEdit }: Props) {
  const { pathname } = useLocation();
  const { message } = App.useApp();
  const confirm = useConfirm();
  const isAdmin = useSession().user.roleKinds.some((kind) => ADMIN_KINDS.includes(kind));
  const [selected, setSelected] = useState<Entry[]>([]);
  const removal = useWrite((ids: number[]) => request(`${path}/remove`, { method: "POST", params: { ids } }), {
    onSuccess: (_, ids) => setSelected((before) => before.filter(({ id }) => !ids.includes(id))),
  });

  async function remove(entries: Entry[]) {
    if (entries.length === 0) return void message.warning(t("请选择至少一条数据"));
    const content = entries.map((entry) => entry.dictValue).join(t("、"));
    if (await confirm(t("确定将选择数据删除?"), { content, danger: true })) removal.mutate(entries.map(({ id }) => id));
  }

  const buttonsFor = (entry: Entry) => (
    <>
      <RowButton to={`${pathname}/${entry.id}`}>{t("查看")}</RowButton>
      {may(entry, "edit") && <RowButton onClick={() => onEdit({ entry })}>{t("编辑")}</RowButton>}
      {entry !== dictionary && meta.canAdd && isAdmin && (
        <RowButton onClick={() => onEdit({ parent: entry })}>{t("新增子项")}</RowButton>
      )}
      {may(entry, "delete") && (
        <RowButton danger onClick={() => remove([entry])}>
          {t("删除")}
        </RowButton>
      )}
    </>
  );

  const toolbar = (
    <>
      {meta.canAdd && (
        <Button icon={<PlusOutlined aria-hidden />} onClick={() => onEdit({ parent: dictionary })}>
          {t("新增字典项")}
        </Button>
      )}
      {meta.canRemove && <Button onClick={() => remove(selected)}>{t("批量删除")}</Button>}
    </>
  );

  return (
    <Card
      role="region"
      aria-label={t("字典项")}
      title={<EntryName entry={dictionary} />}
      extra={<div className="row-buttons">{buttonsFor(dictionary)}</div>}
    >
      <ResourceTable<Entry>
        {...{ path, toolbar }}
        url={false}
        filters={{ code_equal: dictionary.code, isValue: true }}
        search={[]}
        columns={[{ wire: "dictValue", render: (entry) => <EntryName entry={entry} /> }, "dictKey", "sort"]}
        rowButtons={buttonsFor}
        selection={
          meta.canRemove
            ? { rows: selected, onChange: setSelected, isDisabled: (entry) => !may(entry, "delete") }
            : undefined
        }
        empty={t("还没有字典项")}
      />
    </Card>
  );
}
