import { useMutation } from "@tanstack/react-query";
import { App } from "antd";

import { useConfirm } from "@/components";
import { t } from "@/locales";
import { type ApiError, downloadOr } from "@/providers/http";

import { CODES } from "./places";

/** `.mutate(ids)` saves the code modules' files as a zip, asking first if its migration would lose data. */
export function useZip() {
  const { message } = App.useApp();
  const confirm = useConfirm();
  return useMutation({
    async mutationFn(ids: number[]) {
      const save = (allowDataLoss: boolean) =>
        downloadOr(`${CODES.path}/gen-code`, { method: "POST", params: { ids, allowDataLoss } });
      try {
        await save(false);
      } catch (error) {
        const losses = (error as ApiError).data?.losses as string[] | undefined;
        if (!losses) throw error;
        const content = losses.join("；");
        if (!(await confirm(t("压缩包里的迁移会丢失数据，仍要下载?"), { content, danger: true }))) return;
        await save(true);
      }
      void message.success(t("操作成功!"));
    },
    onError: (error) => void message.error(error.message, 8),
  });
}
