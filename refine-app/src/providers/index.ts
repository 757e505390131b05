export { api } from "./api";
export { refresh } from "./cache";
export { ApiError, download, request } from "./http";
export { useApiMutation, useApiQuery, useRead, useWrite } from "./queries";
export { useSession } from "./session";
export { addTime, now, secondsBetween, timeLeft, useNow } from "./time";
