import { Button } from "antd";

import { useConfirm } from "@/components";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

// This call exists under `demo` alone, so codegen leaves it out.
declare module "@/generated/calls" {
  interface Posts {
    "demo/closeNow": { query: { projectId: number }; data: null };
  }
}

export function CloseNowButton({ project }: { project: Project }) {
  const confirm = useConfirm();
  const close = useApiMutation("demo/closeNow");
  const content = project.quotedCount
    ? t("仅演示环境可用：把截止时间提前到现在，随即开标。")
    : t("还没有供应商报价，截止后项目将流标。可先切换到供应商账号报价。");
  return (
    <Button
      loading={close.isPending}
      onClick={async () =>
        (await confirm(t("确定立即截止?"), { content })) && close.mutate({ query: { projectId: project.id } })
      }
    >
      {t("立即截止")}
    </Button>
  );
}
