import { useMemo, useSyncExternalStore } from "react";
import { getDoneIds } from "../api/course";
import type { CourseProgress, TutorialStorage } from "../index";
import { getCourseProgress, getLessonsToReview, STORAGE_KEY, watchProgress } from "../index";
import { listen, OTHER_TAB_EVENTS } from "./hooks";

export interface Progress extends CourseProgress {
  /** The ids of what has been passed, and of the rules with no lesson that have been read. */
  completed: string[];
  toReview: string[];
}

function subscribe(listener: () => void): () => void {
  const [unwatch, unlisten] = [watchProgress(listener), listen(OTHER_TAB_EVENTS, listener)];
  return () => {
    unwatch();
    unlisten();
  };
}

function textIn(storage: TutorialStorage | undefined): string | null {
  try {
    const text = storage?.getItem(STORAGE_KEY);
    return typeof text === "string" ? text : null;
  } catch {
    return null;
  }
}

/** A read-only copy of the storage, renewed on each change. Empty on a server, as hydration needs. */
export function useStored(storage: TutorialStorage | undefined): TutorialStorage {
  const text = useSyncExternalStore(
    subscribe,
    () => textIn(storage),
    () => null,
  );
  return useMemo(() => ({ getItem: () => text, setItem() {} }), [text]);
}

/** Returns the progress, and re-renders when this app or another tab changes it. */
export function useProgress(storage: TutorialStorage | undefined): Progress {
  const stored = useStored(storage);
  return useMemo(() => {
    const [completed, toReview] = [getDoneIds(stored), getLessonsToReview(stored)];
    return { ...getCourseProgress(stored), completed, toReview };
  }, [stored]);
}
