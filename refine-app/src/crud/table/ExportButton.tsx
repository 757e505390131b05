import { DownloadOutlined } from "@ant-design/icons";
import { Button } from "antd";

import type { ListQuery } from "@/generated/types";
import { t } from "@/locales";
import { download, useWrite } from "@/providers";

export function ExportButton({ path, query }: { path: string; query: ListQuery }) {
  const save = useWrite(() => download(`${path}/export`, query), { success: false, refetch: false });
  return (
    <Button
      className="list-export"
      icon={<DownloadOutlined aria-hidden />}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      {t("导出")}
    </Button>
  );
}
