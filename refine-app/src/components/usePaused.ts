import { useEffect, useState } from "react";

const TYPING_PAUSE = 250;

/** `value`, once the user has stopped changing it. */
export function usePaused<T>(value: T): T {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [value]);
  return paused;
}
