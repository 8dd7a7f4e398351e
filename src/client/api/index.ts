/// <reference lib="es2017" />
import type { Board, Options } from "./engine";
import { PACK } from "./pack";
import type { Layout, Lesson, Player, Rule } from "./types";

export type { Board, Move, MoveOutcome, Options, Step } from "./engine";
export { describeMove, explainAttempt, explainMove, explainTurn, getHints } from "./explanations";
export * from "./extras";
export type { LessonState, LessonTurn } from "./lessons";
export { playLesson, startLesson } from "./lessons";
export { getLegalMoves, getMoveOutcome, getScore, getSowingPath, isLegalMove } from "./moves";
export type { Language, LessonTask, RuleId, TextArguments, TextKey } from "./pack";
export {
  completeLesson,
  getCompletedLessons,
  getHintsEnabled,
  getSetting,
  hideTutorialBanner,
  isTutorialBannerHidden,
  markGamePlayed,
  setHintsEnabled,
  setSetting,
} from "./progress";
export type { AsyncTutorialStorage, TutorialStorage } from "./storage";
export { preloadStorage, STORAGE_KEY } from "./storage";
export { fulfilsTask } from "./tasks";
export type { Arguments, OwnTranslator, Translator } from "./translator";
export { createTranslator, formatNumber, LANGUAGES, matchLanguage } from "./translator";
export type {
  ForbiddenExample,
  Layout,
  Lesson,
  PlainTextKey,
  Player,
  Rule,
  RuleExample,
} from "./types";

export const PACK_ID: string = PACK.id;
export const OPTIONS: Options = PACK.options;
export const CLOCK_SECONDS: number | undefined = PACK.clockSeconds;
export const LAYOUT: Layout = PACK.layout;
export const START: { board: Board; player: Player } = PACK.start;
export const RULES: Rule[] = PACK.rules;
export const PUZZLES: Lesson[] = PACK.puzzles;
