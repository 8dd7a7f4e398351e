import { useMemo, useSyncExternalStore } from "react";
import type { CourseProgress, TutorialStorage } from "../index";
import { getCompletedLessons, getCourseProgress, getLessonsToReview, STORAGE_KEY } from "../index";

export interface Progress extends CourseProgress {
  completed: string[];
  toReview: string[];
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function progressChanged(): void {
  for (const listener of Array.from(listeners)) listener();
}

function textIn(storage: TutorialStorage | undefined): string | null {
  try {
    return storage?.getItem(STORAGE_KEY) ?? null;
  } catch {
    return null;
  }
}

/** It follows the lessons as they are played. A server renders no progress, so hydration agrees. */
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
