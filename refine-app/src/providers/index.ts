export { api } from "./api";
export { refresh } from "./cache";
export { ApiError, download, downloadOr, request } from "./http";
export { followJob, isUnfinished, JobError, percentOf } from "./jobs";
export { useApiMutation, useApiQuery, useRead, useWrite } from "./queries";
export { useSession } from "./session";
export { addTime, now, secondsBetween, timeLeft, useNow } from "./time";
