import { App } from "antd";
import { useEffect, useRef, useState } from "react";

import type { JobStatus } from "@/generated/types";
import { t } from "@/locales";
import { api, type ApiError, followJob, JobError, percentOf, refresh } from "@/providers";

export type Span = { startDate: string; endDate: string; pkOrg?: string };
export type Ending = { name: "ended"; hasFailed: boolean; message: string; syncId?: number };
type Step = { name: "asking"; refusal?: string } | { name: "working"; stage: string; percent?: number } | Ending;

const endingOf = (job: JobStatus): Ending => ({
  name: "ended",
  hasFailed: job.state === "failed",
  message: job.message ?? "",
  syncId: (job.result as { id: number } | null)?.id,
});

/** A sync outlives its dialog, and then tells its end in a toast. */
export function useSync(onInvalid: (error: ApiError) => void) {
  const [step, setStep] = useState<Step>({ name: "asking" });
  const { message } = App.useApp();
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const show = (job?: JobStatus) =>
    setStep({ name: "working", stage: job?.stage || t("正在连接 ERP"), percent: job && percentOf(job) });

  function end(ending: Ending) {
    setStep(ending);
    void refresh();
    if (!isShown.current) void message[ending.hasFailed ? "error" : "info"](ending.message, 5);
  }

  async function start(span: Span) {
    show();
    try {
      const job = await api.get("requisitionPurchase/nccSyncRequisitionPurchaseByPkOrg", span);
      end(endingOf(await followJob(job, show)));
    } catch (thrown) {
      if (thrown instanceof JobError) return end(endingOf(thrown.job));
      const error = thrown as ApiError;
      setStep({ name: "asking", refusal: Object.keys(error.errors).length > 0 ? undefined : error.message });
      onInvalid(error);
    }
  }

  return { step, start, restart: () => setStep({ name: "asking" }) };
}
