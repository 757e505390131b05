/** Asks before unsaved work is lost. The router takes one blocker, so all forms share the shell's. */

import { useCallback, useEffect, useId } from "react";
import { type BlockerFunction, useBlocker } from "react-router";

import { t } from "@/locales";

import { useConfirm } from "./useConfirm";

const changed = new Set<string>();

/** Returns `release`: call it between saving and navigating away. It holds until `dirty` next turns true. */
export function useLeaveGuard(dirty: boolean): () => void {
  const id = useId();
  const release = useCallback(() => void changed.delete(id), [id]);
  useEffect(() => {
    if (dirty) changed.add(id);
    return release;
  }, [dirty, id, release]);
  return release;
}

/** For leaving by other means than the router, such as signing out. */
export function useMayLeave(): () => Promise<boolean> {
  const confirm = useConfirm();
  return useCallback(async () => {
    const mayLeave =
      changed.size === 0 ||
      (await confirm(t("修改尚未保存，确定离开?"), {
        content: t("离开后，已填写的内容将丢失。"),
        okText: t("离开"),
        cancelText: t("继续编辑"),
        danger: true,
      }));
    if (mayLeave) changed.clear();
    return mayLeave;
  }, [confirm]);
}

export function useLeaveBlocker(): void {
  const mayLeave = useMayLeave();
  const blocker = useBlocker(
    useCallback<BlockerFunction>(
      ({ currentLocation, nextLocation }) => changed.size > 0 && currentLocation.pathname !== nextLocation.pathname,
      [],
    ),
  );

  useEffect(() => {
    if (blocker.state === "blocked") void mayLeave().then((yes) => (yes ? blocker.proceed() : blocker.reset()));
  }, [blocker, mayLeave]);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => void (changed.size > 0 && event.preventDefault());
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
}
