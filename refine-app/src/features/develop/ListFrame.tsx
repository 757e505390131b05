import { PlusOutlined } from "@ant-design/icons";
import { App, Button, Card } from "antd";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";

import { Loaded, Page, useConfirm } from "@/components";
import { ResourceTable, type ResourceTableProps, type Row, RowButton, useMeta } from "@/crud";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

import type { Place } from "./places";

/** Runs `act` on the ticked rows, or says that there are none. */
export type WithSelected<T> = (act: (rows: T[]) => unknown) => () => void;

type Props<T> = Pick<ResourceTableProps<T>, "overrides" | "empty"> & {
  place: Place;
  title: string;
  toolbar?: (withSelected: WithSelected<T>) => ReactNode;
  rowButtons: (row: T) => ReactNode;
};

/** A list that adds, views, edits and deletes, around the buttons of its own. */
export function ListFrame<T extends Row>({ place: { path, route }, title, toolbar, rowButtons, ...table }: Props<T>) {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const { message } = App.useApp();
  const [selected, setSelected] = useState<T[]>([]);
  const removal = useApiMutation(`${path}/remove`, {
    onSuccess: (_none, { query }) => setSelected((rows) => rows.filter((row) => !query.ids.includes(row.id))),
  });

  const withSelected: WithSelected<T> = (act) => () =>
    void (selected.length > 0 ? act(selected) : message.warning(t("请选择至少一条数据")));

  async function remove(rows: T[]) {
    const content = rows.length > 1 && t("已选 {count} 条", { count: rows.length });
    if (await confirm(t("确定将选择数据删除?"), { content, danger: true }))
      removal.mutate({ query: { ids: rows.map((row) => row.id) } });
  }

  const buttons = (row: T) => (
    <>
      {rowButtons(row)}
      <RowButton to={`${route}/${row.id}`}>{t("查看")}</RowButton>
      {row.actions?.includes("edit") && <RowButton to={`${route}/${row.id}/edit`}>{t("编辑")}</RowButton>}
      {row.actions?.includes("delete") && (
        <RowButton danger onClick={() => remove([row])}>
          {t("删除")}
        </RowButton>
      )}
    </>
  );

  return (
    <Loaded query={useMeta(path)}>
      {(meta) => (
        <Page title={title}>
          <Card>
            <ResourceTable<T>
              {...table}
              path={path}
              exportable
              rowButtons={buttons}
              selection={{ rows: selected, onChange: setSelected }}
              toolbar={
                <>
                  {meta.canAdd && (
                    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => navigate(`${route}/new`)}>
                      {t("新增")}
                    </Button>
                  )}
                  {toolbar?.(withSelected)}
                  {meta.canRemove && (
                    <Button loading={removal.isPending} onClick={withSelected(remove)}>
                      {t("批量删除")}
                    </Button>
                  )}
                </>
              }
            />
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
