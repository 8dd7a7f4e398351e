// The exports that do not depend on how languages are loaded.
export type { BoardProps } from "./board/board";
export type { CustomBoardProps, RenderBoard } from "./board/render_board";
export type { GameMode, TutorialEvent } from "./events";
export type { GameScreenProps } from "./game/game_screen";
export type { LessonScreenProps } from "./lesson/lesson_screen";
export type { LessonHandle, LessonOptions } from "./lesson/use_lesson";
export type { LessonListProps } from "./lists/lesson_list";
export type { RulesScreenProps } from "./rules_screen";
export type { ScreenProps } from "./screen";
export type { Theme } from "./theme";
export { DARK_THEME, LIGHT_THEME } from "./theme";
export type { Progress } from "./use_progress";
export { useProgress } from "./use_progress";
