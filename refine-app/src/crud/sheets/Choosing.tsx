import { DownloadOutlined, InboxOutlined } from "@ant-design/icons";
import { useQuery } from "@tanstack/react-query";
import { Alert, Button, Upload } from "antd";

import type { JobStatus } from "@/generated/types";
import { t } from "@/locales";
import { api, download, isUnfinished, percentOf, useWrite } from "@/providers";

import { type ImportTarget, MOST_MEGABYTES, stageOf } from "./useImport";

const QUIETLY = { success: false, refetch: false } as const;

type OnChosen = { onChosen: (file: File) => void };

export function Choosing({ path, call, onChosen }: ImportTarget & OnChosen) {
  return (
    <>
      <LastJob call={`${path}/${call}`} />
      <FileChoice
        path={path}
        limits={t("支持 Excel、WPS 表格和 CSV，不超过 {size} MB、10 万行", { size: MOST_MEGABYTES })}
        advice={t("可以填写模板，也可以导出后修改。导入前会先预览，有任何错误都不会写入。")}
        onChosen={onChosen}
      />
    </>
  );
}

/** Where a sheet is dropped, above the button for `<path>/export-template`. */
export function FileChoice({
  path,
  limits,
  advice,
  onChosen,
}: OnChosen & Record<"path" | "limits" | "advice", string>) {
  const template = useWrite(() => download(`${path}/export-template`), QUIETLY);

  return (
    <>
      <SheetDrop limits={limits} onChosen={onChosen} />
      <div className="import-template">
        <span className="muted">{advice}</span>
        <Button icon={<DownloadOutlined aria-hidden />} loading={template.isPending} onClick={() => template.mutate()}>
          {t("下载模板")}
        </Button>
      </div>
    </>
  );
}

export function SheetDrop({ limits, onChosen }: OnChosen & { limits: string }) {
  function choose(file: File): false {
    onChosen(file);
    return false;
  }

  return (
    <Upload.Dragger fileList={[]} showUploadList={false} beforeUpload={choose}>
      <p className="ant-upload-drag-icon">
        <InboxOutlined aria-hidden />
      </p>
      <p className="ant-upload-text">{t("点击选择文件，或把文件拖到这里")}</p>
      <p className="ant-upload-hint">{limits}</p>
    </Upload.Dragger>
  );
}

/** What became of a large file, for a user who closed the dialog or the browser meanwhile. */
function LastJob({ call }: { call: string }) {
  const recent = useQuery({
    queryKey: ["job/recent"],
    queryFn: () => api.get("job/recent"),
    refetchInterval: ({ state }) => (state.data?.some(isUnfinished) ? 1000 : false),
  });
  const job = recent.data?.find((each) => each.call === call);
  const marked = useWrite((id: number) => download("job/file", { id }), QUIETLY);
  if (!job) return null;
  return (
    <Alert
      showIcon
      type={job.state === "failed" ? "warning" : "info"}
      message={t("{time} 的“{title}”：{state}", { time: job.createTime, title: job.title, state: stateOf(job) })}
      action={
        job.fileName && (
          <Button size="small" loading={marked.isPending} onClick={() => marked.mutate(job.id)}>
            {t("下载标注了错误的表格")}
          </Button>
        )
      }
    />
  );
}

function stateOf(job: JobStatus): string {
  if (!isUnfinished(job)) return job.state === "done" ? t("已完成") : (job.message ?? "");
  return job.total ? `${stageOf(job)} ${percentOf(job)}%` : stageOf(job);
}
