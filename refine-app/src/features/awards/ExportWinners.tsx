import { DownloadOutlined } from "@ant-design/icons";
import { Button } from "antd";

import { useConfirm } from "@/components";
import { t } from "@/locales";
import { download, useSession, useWrite } from "@/providers";

export function ExportWinners({ projectId }: { projectId: number }) {
  const { can } = useSession();
  const confirm = useConfirm();
  const save = useWrite(() => download("product/exportWinSupplier", { projectId }), { success: false, refetch: false });
  if (!can("final_view", "final_add", "final_edit")) return null;
  return (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      loading={save.isPending}
      onClick={async () => (await confirm(t("是否导出中标供应商?"))) && save.mutate()}
    >
      {t("导出中标供应商")}
    </Button>
  );
}
