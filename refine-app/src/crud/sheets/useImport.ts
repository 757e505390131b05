import { App } from "antd";
import { useEffect, useRef, useState } from "react";

import type { ImportSummary, JobStarted, JobStatus } from "@/generated/types";
import { t } from "@/locales";
import { ApiError, download, downloadOr, followJob, JobError, percentOf, refresh, request } from "@/providers";

export const MOST_MEGABYTES = 30;

export type ImportTarget = {
  path: string;
  call: string;
  title: string;
  /** Where the overwrite switch starts. Without it there is none. */
  overwrites?: boolean | null;
};

export type Step =
  | { name: "choosing" }
  | { name: "working"; isWriting: boolean; stage: string; percent?: number; isJob?: boolean }
  | { name: "previewed"; summary: ImportSummary }
  | { name: "refused"; isWriting: boolean; error: ApiError }
  | { name: "imported"; summary: ImportSummary };

export const outcomeOf = ({ added, changed, unchanged }: ImportSummary) =>
  t("新增 {added} 条，修改 {changed} 条，未变化 {unchanged} 条", { added, changed, unchanged });

export const stageOf = (job: JobStatus) => job.stage ?? (job.state === "queued" ? t("排队中") : t("正在处理"));

/** The server keeps nothing between a preview and its confirmation, so the file is sent for each. */
export function useImport({ path, call, overwrites }: ImportTarget) {
  const { message } = App.useApp();
  const [file, setFile] = useState<File>();
  const [step, setStep] = useState<Step>({ name: "choosing" });
  const [isCovered, setIsCovered] = useState(overwrites ?? undefined);
  const isOnScreen = useRef(true);
  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);

  async function send(sheet: File, params: object, isWriting: boolean): Promise<ImportSummary> {
    const show = (stage: string, percent?: number, isJob?: boolean) =>
      setStep({ name: "working", isWriting, stage, percent, isJob });
    show(t("正在上传"), 0);
    const answer = await request<ImportSummary | JobStarted>(`${path}/${call}`, {
      ...posting(sheet, params),
      onUploadProgress: ({ progress = 0 }) =>
        progress < 1 ? show(t("正在上传"), Math.floor(progress * 100)) : show(t("正在处理")),
    });
    if (!("job" in answer)) return answer;
    return (await followJob(answer.job, (job) => show(stageOf(job), percentOf(job), true))).result as ImportSummary;
  }

  async function preview(chosen: File, covers = isCovered) {
    setFile(chosen);
    try {
      const sheet = await copyOf(chosen);
      setFile(sheet);
      setStep({ name: "previewed", summary: await send(sheet, { preview: true, isCovered: covers }, false) });
    } catch (error) {
      setStep({ name: "refused", isWriting: false, error: error as ApiError });
    }
  }

  async function confirm({ digest }: ImportSummary) {
    try {
      const summary = await send(file!, { digest, isCovered }, true);
      setStep({ name: "imported", summary });
      if (!isOnScreen.current) void message.success(t("导入完成：{outcome}", { outcome: outcomeOf(summary) }), 8);
    } catch (error) {
      setStep({ name: "refused", isWriting: true, error: error as ApiError });
      if (!isOnScreen.current) void message.error((error as ApiError).message, 8);
    }
    await refresh();
  }

  async function saveMarked(error: ApiError) {
    if (error instanceof JobError) return download("job/file", { id: error.job.id });
    // What was wrong, such as a missing category, may have been put right since.
    const summary = await downloadOr<ImportSummary>(`${path}/${call}`, posting(file!, { marked: true, isCovered }));
    if (summary) setStep({ name: "previewed", summary });
  }

  /** What is on screen was worked out under the other choice. */
  function cover(covers: boolean) {
    setIsCovered(covers);
    if (step.name !== "choosing") void preview(file!, covers);
  }

  return { file, step, isCovered, cover, preview, confirm, saveMarked, restart: () => setStep({ name: "choosing" }) };
}

export function posting(sheet: File, params: object) {
  const data = new FormData();
  data.append("file", sheet);
  return { method: "POST", params, data };
}

/** A browser refuses to send a file again once it has been saved over. */
export async function copyOf(file: File): Promise<File> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new ApiError(413, t("文件超过 {size} MB，请拆分后分批导入", { size: MOST_MEGABYTES }));
  }
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new ApiError(400, t("无法读取该文件，请重新选择"));
  }
}
