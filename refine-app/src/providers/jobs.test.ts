import { afterEach, beforeEach, expect, test, vi } from "vitest";

import type { JobStatus } from "@/generated/types";

import { api } from "./api";
import { ApiError } from "./http";
import { followJob, JobError, percentOf } from "./jobs";

const job = (state: JobStatus["state"], more: Partial<JobStatus> = {}) => ({ id: 1, state, ...more }) as JobStatus;

async function follow(...answers: (JobStatus | ApiError)[]) {
  vi.spyOn(api, "get").mockImplementation(async () => {
    const answer = answers.shift()!;
    if (answer instanceof ApiError) throw answer;
    return answer;
  });
  const seen: (number | undefined)[] = [];
  const outcome = followJob(job("queued"), (each) => seen.push(percentOf(each))).catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  return { outcome: await outcome, seen };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a job is followed through a restart of the server", async () => {
  const { outcome, seen } = await follow(job("running", { done: 1, total: 3 }), new ApiError(0, ""), job("done"));
  expect(outcome).toEqual(job("done"));
  expect(seen).toEqual([undefined, 33, 33]);
});

test("a failed job is thrown as the refusal that it holds, and a missing one is given up", async () => {
  const { outcome } = await follow(job("failed", { message: "有错", result: { faultCount: 2 } }));
  expect(outcome).toBeInstanceOf(JobError);
  expect(outcome).toMatchObject({ message: "有错", data: { faultCount: 2 } });
  expect((await follow(new ApiError(404, "没有"), job("done"))).outcome).toMatchObject({ status: 404 });
});
