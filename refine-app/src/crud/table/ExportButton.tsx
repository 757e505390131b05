import { DownloadOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useState } from "react";

import { useConfirm } from "@/components";
import type { JobStarted, JobStatus, ListQuery } from "@/generated/types";
import { t } from "@/locales";
import { download, downloadOr, followJob, percentOf, useWrite } from "@/providers";

type Props = { path: string; call?: string; query: ListQuery; question?: string };

/** A large export runs as a job, whose file is saved when it is ready, even if the user has gone to another page. */
export function ExportButton({ path, call = "export", query, question }: Props) {
  const confirm = useConfirm();
  const [job, setJob] = useState<JobStatus>();

  async function exportList() {
    setJob(undefined);
    const headers = { Prefer: "respond-async" };
    const started = await downloadOr<JobStarted>(`${path}/${call}`, { params: query, headers });
    if (started) await download("job/file", { id: (await followJob(started.job, setJob)).id });
  }

  const save = useWrite(exportList, { success: false, refetch: false });
  return (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      loading={save.isPending}
      onClick={async () => (!question || (await confirm(question))) && save.mutate()}
    >
      {save.isPending && job ? t("导出中 {percent}%", { percent: percentOf(job) ?? 0 }) : t("导出")}
    </Button>
  );
}
