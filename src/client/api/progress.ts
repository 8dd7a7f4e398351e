// Nothing here throws. A function that writes returns whether the change was stored.
import { PACK } from "../pack/data";
import type { TutorialStorage } from "./storage";
import { load, save } from "./storage";

const idsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((id) => typeof id === "string") : [];

/** The ids of finished lessons and puzzles, in the order they were finished. */
export function getCompletedLessons(storage: TutorialStorage): string[] {
  return idsIn(load(storage).completed);
}

export function completeLesson(storage: TutorialStorage, id: string): boolean {
  const completed = getCompletedLessons(storage);
  return completed.includes(id) || save(storage, { completed: completed.concat(id) });
}

/** The ids of the rules with no lesson that the learner has read. */
export function getReadRules(storage: TutorialStorage): string[] {
  return idsIn(load(storage).read);
}

export function markRuleRead(storage: TutorialStorage, id: string): boolean {
  const read = getReadRules(storage);
  return read.includes(id) || save(storage, { read: read.concat(id) });
}

/** The ids of lessons and puzzles that were failed or needed help, oldest first. */
export function getLessonsToReview(storage: TutorialStorage): string[] {
  return idsIn(load(storage).review);
}

export function setNeedsReview(storage: TutorialStorage, id: string, needs: boolean): boolean {
  const review = getLessonsToReview(storage);
  const others = review.filter((each) => each !== id);
  return (
    review.includes(id) === needs || save(storage, { review: needs ? [...others, id] : others })
  );
}

/** True once the banner was dismissed, a game was played, or each rule's first lesson is done. */
export function isTutorialBannerHidden(storage: TutorialStorage): boolean {
  const saved = load(storage);
  const taught = PACK.rules.filter(({ lesson }) => lesson);
  const completed = idsIn(saved.completed);
  const hasLearnt = taught.length > 0 && taught.every(({ id }) => completed.includes(id));
  return saved.bannerHidden === true || saved.gamePlayed === true || hasLearnt;
}

export function hideTutorialBanner(storage: TutorialStorage): boolean {
  return save(storage, { bannerHidden: true });
}

export function markGamePlayed(storage: TutorialStorage): boolean {
  return save(storage, { gamePlayed: true });
}

/** A setting that the app defines, such as a language. */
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
