import { DownloadOutlined } from "@ant-design/icons";
import { Button } from "antd";
import type { ReactNode } from "react";

import { download, useWrite } from "@/providers";

/** Saves what `path` answers as a file, or shows why it cannot. */
export function DownloadButton({ path, query, children }: { path: string; query: object; children: ReactNode }) {
  const save = useWrite(() => download(path, query), { success: false, refetch: false });
  return (
    <Button icon={<DownloadOutlined aria-hidden />} loading={save.isPending} onClick={() => save.mutate()}>
      {children}
    </Button>
  );
}
