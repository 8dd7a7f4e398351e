import { useMemo, useSyncExternalStore } from "react";
import type { CourseProgress, TutorialStorage } from "../index";
import {
  getCompletedLessons,
  getCourseProgress,
  getLessonsToReview,
  STORAGE_KEY,
  watchProgress,
} from "../index";

export interface Progress extends CourseProgress {
  completed: string[];
  toReview: string[];
}

type Listening = (type: "storage", listener: () => void) => void;

/** Listens for progress saved by this app and, in a browser, by other tabs. */
function subscribe(listener: () => void): () => void {
  const page = globalThis as { addEventListener?: Listening; removeEventListener?: Listening };
  const unwatch = watchProgress(listener);
  page.addEventListener?.("storage", listener);
  return () => {
    unwatch();
    page.removeEventListener?.("storage", listener);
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

/** Returns the progress and re-renders when it changes. Empty on a server, so hydration matches. */
export function useProgress(storage: TutorialStorage | undefined): Progress {
  const text = useSyncExternalStore(
    subscribe,
    () => textIn(storage),
    () => null,
  );
  return useMemo(() => {
    const read = { getItem: () => text, setItem() {} };
    const [completed, toReview] = [getCompletedLessons(read), getLessonsToReview(read)];
    return { ...getCourseProgress(read), completed, toReview };
  }, [text]);
}
