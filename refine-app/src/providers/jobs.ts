import type { JobStatus } from "@/generated/types";

import { api } from "./api";
import { ApiError } from "./http";

const POLL_MS = 700;
// About three minutes: enough for the server to restart and say what became of the job.
const MOST_MISSES = 250;

export const isUnfinished = (job: JobStatus) => job.state === "queued" || job.state === "running";

/** Of its present stage, or undefined where that has no known length. */
export const percentOf = (job: JobStatus) => (job.total ? Math.floor((100 * job.done) / job.total) : undefined);

/** A job that ended in a refusal. Its `data` is what the call itself would have answered with. */
export class JobError extends ApiError {
  constructor(readonly job: JobStatus) {
    super(400, job.message ?? "", job.result as ApiError["data"]);
  }
}

/** Resolves when the job is done, and throws a `JobError` when it fails. It outlives the page that called it. */
export async function followJob(job: JobStatus, onProgress: (job: JobStatus) => void): Promise<JobStatus> {
  let misses = 0;
  while (isUnfinished(job)) {
    onProgress(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    try {
      job = await api.get("job/detail", { id: job.id });
      misses = 0;
    } catch (error) {
      const { status } = error as ApiError;
      if ((status > 0 && status < 500) || ++misses > MOST_MISSES) throw error;
    }
  }
  if (job.state === "failed") throw new JobError(job);
  return job;
}
