"use client";

export type { BoardProps } from "./board";
export { Board } from "./board";
export type { LessonListProps } from "./lesson_list";
export { LessonList } from "./lesson_list";
export type { LessonScreenProps } from "./lesson_screen";
export { LessonScreen } from "./lesson_screen";
export type { RulesScreenProps } from "./rules_screen";
export { RulesScreen } from "./rules_screen";
export type { ScreenProps, Theme } from "./setting";
export { DARK_THEME, LIGHT_THEME } from "./setting";
export type { LessonHandle, LessonOptions } from "./use_lesson";
export { useLesson } from "./use_lesson";
export type { Progress } from "./use_progress";
export { useProgress } from "./use_progress";
