import { App } from "antd";
import { type ReactNode, useCallback } from "react";

import { t } from "@/locales";

type Question = { content?: ReactNode; okText?: string; cancelText?: string; danger?: boolean };

/** `if (await confirm(t("…"))) …` */
export function useConfirm(): (title: string, question?: Question) => Promise<boolean> {
  const { modal } = App.useApp();
  return useCallback(
    async (title, { danger, ...question } = {}) =>
      modal.confirm({ title, okText: t("确定"), cancelText: t("取消"), okButtonProps: { danger }, ...question }),
    [modal],
  );
}
