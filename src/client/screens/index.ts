"use client";

// The screens with every language at hand, so that they render at once and on a server.
import { createTranslator } from "../index";
import { asScreen } from "./as_screen";
import { BoardView } from "./board/board";
import { GameView } from "./game/game_screen";
import { LessonView } from "./lesson/lesson_screen";
import type { LessonOptions } from "./lesson/use_lesson";
import { useLessonWithId } from "./lesson/use_lesson";
import { LessonListView } from "./lists/lesson_list";
import { RulesView } from "./rules_screen";
import type { ScreenProps } from "./screen";

export * from "./exports";

const translatorFor = ({ t, language = "" }: ScreenProps) => t ?? createTranslator(language);

export const Board = /* @__PURE__ */ asScreen(BoardView, translatorFor, "root");
export const GameScreen = /* @__PURE__ */ asScreen(GameView, translatorFor);
export const LessonList = /* @__PURE__ */ asScreen(LessonListView, translatorFor);
export const LessonScreen = /* @__PURE__ */ asScreen(LessonView, translatorFor);
export const RulesScreen = /* @__PURE__ */ asScreen(RulesView, translatorFor);

/** A lesson's state, for a screen of your own. Throws a RangeError for an id that the pack lacks. */
export const useLesson = (id: string, options: LessonOptions = {}) =>
  useLessonWithId(id, { ...options, t: translatorFor(options) });
