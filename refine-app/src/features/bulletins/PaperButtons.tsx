import { Button, type ButtonProps } from "antd";
import type { ComponentType } from "react";
import { useNavigate } from "react-router";

import { useConfirm } from "@/components";
import { ActionButtons, type Row, RowButton, useMeta } from "@/crud";
import { t } from "@/locales";
import { request, useWrite } from "@/providers";

type Props = { path: string; row: Row; editPage: string };

/** On its own page. */
export function PaperButtons({
  path,
  row,
  editPage,
  as: Control = Button,
}: Props & { as?: ComponentType<ButtonProps> }) {
  const navigate = useNavigate();
  const meta = useMeta(path).data;
  return (
    <>
      {row.actions?.includes("edit") && <Control onClick={() => navigate(editPage)}>{t("编辑")}</Control>}
      {meta && <ActionButtons meta={meta} row={row} as={Control} />}
    </>
  );
}

/** In a list. */
export function PaperRowButtons({ page, ...props }: Props & { page: string }) {
  const confirm = useConfirm();
  const remove = useWrite((ids: number) => request(`${props.path}/remove`, { method: "POST", params: { ids } }));
  const ask = async () => (await confirm(t("确定将选择数据删除?"), { danger: true })) && remove.mutate(props.row.id);
  return (
    <>
      <RowButton to={page}>{t("查看")}</RowButton>
      <PaperButtons {...props} as={RowButton} />
      {props.row.actions?.includes("delete") && (
        <RowButton danger loading={remove.isPending} onClick={ask}>
          {t("删除")}
        </RowButton>
      )}
    </>
  );
}
