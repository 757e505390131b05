import { DownloadOutlined } from "@ant-design/icons";
import { Button } from "antd";
import type { ReactNode } from "react";

import { download, useWrite } from "@/providers";

type Props = { path: string; query: object; className?: string; children: ReactNode };

/** Saves what `path` answers as a file, or shows why it cannot. */
export function DownloadButton({ path, query, className, children }: Props) {
  const save = useWrite(() => download(path, query), { success: false, refetch: false });
  return (
    <Button
      className={className}
      icon={<DownloadOutlined aria-hidden />}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      {children}
    </Button>
  );
}
