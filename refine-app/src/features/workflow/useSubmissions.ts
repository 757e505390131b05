import { useQueries } from "@tanstack/react-query";

import type { ReviewProgress } from "@/generated/types";
import { api } from "@/providers";

/** A project is reviewed in two categories, so a subject names all of its own. */
export type Subject = { categories: ("flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6")[]; businessId: number };

/** `reviews` is newest first, and undefined until all have been read. */
export function useSubmissions({ categories, businessId }: Subject) {
  const queries = useQueries({
    queries: categories.map((category) => ({
      queryKey: ["submissions", category, businessId],
      queryFn: () => api.get("blade-flow/process/business-detail", { category, businessId }),
    })),
  });
  const reviews: ReviewProgress[] | undefined = queries.every((query) => query.data)
    ? queries.flatMap((query) => query.data ?? []).toSorted((a, b) => b.processInstanceId - a.processInstanceId)
    : undefined;
  return { reviews, failed: queries.find((query) => query.error) };
}
