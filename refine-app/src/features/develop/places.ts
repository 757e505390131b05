/** Each resource's path under /api, and its list's route. */
export const SOURCES = { path: "blade-develop/datasource", route: "/tool/datasource" } as const;
export const CODES = { path: "blade-develop/code", route: "/tool/code" } as const;

export type Place = typeof SOURCES | typeof CODES;

export const previewRoute = (ids: number[]) => `${CODES.route}/preview?ids=${ids.join(",")}`;
