"use client";

import type { AnyTranslator } from "../index";
// The screens of index.ts, which load a language when it is first shown, and bundle no other.
import { matchLanguage } from "../index";
import { asScreen } from "../screens/as_screen";
import { BoardView } from "../screens/board/board";
import { GameView } from "../screens/game/game_screen";
import { LessonView } from "../screens/lesson/lesson_screen";
import type { LessonOptions } from "../screens/lesson/use_lesson";
import { useLessonWithId } from "../screens/lesson/use_lesson";
import { LessonListView } from "../screens/lists/lesson_list";
import { RulesView } from "../screens/rules_screen";
import type { ScreenProps } from "../screens/screen";
import { useLanguage } from "../screens/use_language";
import { loadLanguage } from "./load_language";

export * from "../screens/exports";

/** The translator for `language`. It is undefined until a first language has been loaded. */
export function useTranslator({ t, language = "" }: ScreenProps): AnyTranslator | undefined {
  const wanted = t ? undefined : matchLanguage([language]);
  const voice = useLanguage(wanted, async (code) => (await loadLanguage(code)).language);
  return t ?? voice?.t;
}

export const Board = /* @__PURE__ */ asScreen(BoardView, useTranslator, "root");
export const GameScreen = /* @__PURE__ */ asScreen(GameView, useTranslator);
export const LessonList = /* @__PURE__ */ asScreen(LessonListView, useTranslator);
export const LessonScreen = /* @__PURE__ */ asScreen(LessonView, useTranslator);
export const RulesScreen = /* @__PURE__ */ asScreen(RulesView, useTranslator);

/** A lesson's state, for a screen of your own. Its texts are empty until the language is loaded. */
export const useLesson = (id: string, options: LessonOptions = {}) =>
  useLessonWithId(id, { ...options, t: useTranslator(options) ?? (() => "") });
