import type { Gets, Posts } from "@/generated/calls";

import { request } from "./http";

export type QueryOf<Call> = Call extends { query: infer Query } ? Query : undefined;
/** What a POST takes: `query`, `body`, both or neither. */
export type Sent<Path extends keyof Posts> = Omit<Posts[Path], "data">;

/** Typed by the server's own OpenAPI document. Each call gives the envelope's `data`, or throws an `ApiError`. */
export const api = {
  get<Path extends keyof Gets>(path: Path, query?: QueryOf<Gets[Path]>): Promise<Gets[Path]["data"]> {
    return request(path, { params: query });
  },

  post<Path extends keyof Posts>(path: Path, sent?: Sent<Path>): Promise<Posts[Path]["data"]> {
    const { query, body } = (sent ?? {}) as { query?: object; body?: unknown };
    return request(path, { method: "POST", params: query, data: body });
  },
};
