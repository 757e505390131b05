import { useSyncExternalStore } from "react";

// The same width as in styles.css.
const PHONE = "(max-width: 767px)";

function subscribe(notify: () => void): () => void {
  const media = matchMedia(PHONE);
  media.addEventListener("change", notify);
  return () => media.removeEventListener("change", notify);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(PHONE).matches);
}
