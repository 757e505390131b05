import type { UseMutationResult } from "@tanstack/react-query";
import { useRef } from "react";

/** `mutate`, ignored while one is under way. `isPending` turns true too late to stop a double click. */
export function useOneAtATime<Data, Failure, Input>({ mutate }: UseMutationResult<Data, Failure, Input>) {
  const isBusy = useRef(false);
  return (input: Input): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    mutate(input, { onSettled: () => (isBusy.current = false) });
  };
}
