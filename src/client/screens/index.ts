"use client";

export type { BoardProps } from "./board";
export { Board } from "./board";
export type { ScreenProps } from "./context";
export type { LessonListProps } from "./lesson_list";
export { LessonList } from "./lesson_list";
export type { LessonScreenProps } from "./lesson_screen";
export { LessonScreen } from "./lesson_screen";
export type { RulesScreenProps } from "./rules_screen";
export { RulesScreen } from "./rules_screen";
export type { Theme } from "./theme";
export { DARK_THEME, LIGHT_THEME } from "./theme";
export type { LessonHandle, LessonOptions } from "./use_lesson";
export { useLesson } from "./use_lesson";
export type { Progress } from "./use_progress";
export { useProgress } from "./use_progress";
