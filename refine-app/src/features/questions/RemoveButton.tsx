import { Button, type ButtonProps } from "antd";
import type { ComponentType } from "react";

import { useConfirm } from "@/components";
import type { Question } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

type Props = { question: Question; as?: ComponentType<ButtonProps>; onGone?: () => void };

/** Withdraws our own question, or takes one of theirs off our list. */
export function RemoveButton({ question: { id, actions }, as: Control = Button, onGone }: Props) {
  const confirm = useConfirm();
  const remove = useApiMutation("questionAndAnswer/remove", onGone && { refetch: false, onSuccess: onGone });
  const isOwn = actions.includes("delete");
  if (!isOwn && !actions.includes("clear")) return null;
  const [title, content] = isOwn
    ? [t("确定撤回这条质疑?"), t("撤回后双方都不再看到它。")]
    : [t("确定将选择数据删除?"), t("它只从答疑列表中去掉，在项目的“质疑答疑”中和对方那里仍然保留。")];
  return (
    <Control
      danger
      loading={remove.isPending}
      onClick={async () => (await confirm(title, { content, danger: true })) && remove.mutate({ query: { ids: [id] } })}
    >
      {isOwn ? t("撤回") : t("删除")}
    </Control>
  );
}
