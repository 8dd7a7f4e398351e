// Nothing here throws. A function that writes returns whether the change was stored.
import type { TutorialStorage } from "./storage";
import { load, save } from "./storage";

/** The ids of finished lessons and puzzles, in the order they were finished. */
export function getCompletedLessons(storage: TutorialStorage): string[] {
  const { completed } = load(storage);
  return Array.isArray(completed) ? completed.filter((id) => typeof id === "string") : [];
}

export function completeLesson(storage: TutorialStorage, id: string): boolean {
  const completed = getCompletedLessons(storage);
  return completed.includes(id) || save(storage, { completed: completed.concat(id) });
}

/** True once the banner was dismissed, or a game was played. */
export function isTutorialBannerHidden(storage: TutorialStorage): boolean {
  const saved = load(storage);
  return saved.bannerHidden === true || saved.gamePlayed === true;
}

export function hideTutorialBanner(storage: TutorialStorage): boolean {
  return save(storage, { bannerHidden: true });
}

export function markGamePlayed(storage: TutorialStorage): boolean {
  return save(storage, { gamePlayed: true });
}

/** A choice of the client's own, such as a language. */
export function getSetting(storage: TutorialStorage, name: string): string | undefined {
  const value: unknown = Object(load(storage).settings)[name];
  return typeof value === "string" ? value : undefined;
}

export function setSetting(storage: TutorialStorage, name: string, value: string): boolean {
  return save(storage, { settings: { ...Object(load(storage).settings), [name]: value } });
}

/** Hints are on until they are switched off. */
export function getHintsEnabled(storage: TutorialStorage): boolean {
  return load(storage).hints !== false;
}

export function setHintsEnabled(storage: TutorialStorage, enabled: boolean): boolean {
  return save(storage, { hints: enabled });
}
