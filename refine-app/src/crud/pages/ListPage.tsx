import { PlusOutlined } from "@ant-design/icons";
import { useDeleteMany } from "@refinedev/core";
import { App, Button, Card } from "antd";
import { useState } from "react";
import { useNavigate } from "react-router";

import { Page, useConfirm } from "@/components";
import { t } from "@/locales";
import { refresh } from "@/providers";

import type { Row } from "../meta";
import { ResourceTable } from "../table/ResourceTable";
import { RowButton } from "../table/RowButton";
import { ActionButtons } from "./ActionButtons";
import type { Place, WithSelected } from "./place";

const DELETING = { label: t("删除"), batchLabel: t("批量删除"), question: t("确定将选择数据删除?") };

const may = (row: Row, action: string) => row.actions?.includes(action) ?? false;

export function ListPage({ path, route, meta, overrides = {} }: Place) {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const { message } = App.useApp();
  const [selected, setSelected] = useState<Row[]>([]);
  const { mutate: deleteMany, mutation } = useDeleteMany();
  const { batchButtons, canAddChild = true, removal = DELETING } = overrides;

  const withSelected: WithSelected<Row> = (act) => () =>
    void (selected.length > 0 ? act(selected) : message.warning(t("请选择至少一条数据")));

  async function remove(rows: Row[]) {
    const content = rows.length > 1 && t("已选 {count} 条", { count: rows.length });
    if (!(await confirm(removal.question, { content, danger: true }))) return;
    const ids = rows.map((row) => row.id);
    const onSuccess = () => {
      setSelected((before) => before.filter((row) => !ids.includes(row.id)));
      void refresh();
    };
    deleteMany({ resource: path, ids, invalidates: [] }, { onSuccess });
  }

  const toolbar = (meta.canAdd || meta.canRemove || batchButtons || overrides.toolbar) && (
    <>
      {meta.canAdd && (
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => navigate(`${route}/new`)}>
          {t("新增")}
        </Button>
      )}
      {batchButtons?.(withSelected, selected)}
      {meta.canRemove && (
        <Button loading={mutation.isPending} onClick={withSelected(remove)}>
          {removal.batchLabel}
        </Button>
      )}
      {overrides.toolbar}
    </>
  );

  const rowButtons = (row: Row) => (
    <>
      <RowButton to={`${route}/${row.id}`}>{t("查看")}</RowButton>
      {may(row, "edit") && <RowButton to={`${route}/${row.id}/edit`}>{t("编辑")}</RowButton>}
      {meta.parent && meta.canAdd && canAddChild && (
        <RowButton to={`${route}/new?parent=${row.id}`}>{t("新增子项")}</RowButton>
      )}
      <ActionButtons meta={meta} row={row} as={RowButton} />
      {overrides.rowButtons?.(row)}
      {meta.canRemove && may(row, "delete") && (
        <RowButton danger onClick={() => remove([row])}>
          {removal.label}
        </RowButton>
      )}
    </>
  );

  const isDisabled = (row: Row) => !batchButtons && !may(row, "delete");
  return (
    <Page title={overrides.title ?? meta.title}>
      <Card classNames={{ body: overrides.aside ? "list-with-aside" : undefined }}>
        {overrides.aside}
        <ResourceTable
          {...overrides}
          {...{ path, toolbar, rowButtons }}
          exportable
          selection={meta.canRemove || batchButtons ? { rows: selected, onChange: setSelected, isDisabled } : undefined}
        />
      </Card>
    </Page>
  );
}
