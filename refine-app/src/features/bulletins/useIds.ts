import { useSearchParams } from "react-router";

/** From the address's query, with 0 for one that is not there. */
export function useIds() {
  const [params] = useSearchParams();
  return { id: Number(params.get("id")), projectId: Number(params.get("projectId")) };
}
