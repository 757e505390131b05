import type { ResourceMeta } from "@/generated/types";

/** What each of a resource's pages is given: its path under /api, its route in the browser, and its metadata. */
export type Place = { path: string; route: string; meta: ResourceMeta };
