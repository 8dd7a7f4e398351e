/// <reference lib="es2017" />

import type { Look } from "./api/scene_types";
import type { Layout, Player, Rule } from "./api/types";
import { PACK } from "./pack/data";
import type { Board, Options } from "./pack/types";

export { displayBoard } from "./api/board_display";
export { awaitsChance, createRandom, drawChance, getChances, HAS_CHANCE } from "./api/chance";
export type { CourseProgress, CourseStep, Exercise } from "./api/course";
export {
  COURSE,
  COURSE_STEPS,
  DIFFICULTY_KEYS,
  findExercise,
  getCourseProgress,
  getGradedPuzzles,
  getNextExercise,
  nameExercise,
} from "./api/course";
export type { BoardView } from "./api/diagram";
export { getDiagram, getOutcomeDiagram, getPieces, withoutThreats } from "./api/diagram";
export type {
  BoardDisplay,
  BoardOffer,
  CellButton,
  Choice,
  DraftChoice,
} from "./api/display_types";
export type { Turn } from "./api/drafts";
export { selectInput, selectTyped, viewDraft } from "./api/drafts";
export { getBotMove } from "./api/easy_bot";
export { ENGINE } from "./api/engine";
export type {
  DraftInput,
  DraftView,
  Engine,
  EngineAnswer,
  EngineBan,
  EnginePiece,
  EngineStep,
  EngineZone,
} from "./api/engine_interface";
export {
  describeMove,
  explainAttempt,
  explainMove,
  explainNotation,
  explainTurn,
  getHintRank,
  getHints,
  nameMove,
} from "./api/explanations";
export type { Shot } from "./api/frames";
export { getFrames, getShots } from "./api/frames";
export type { HelpStep } from "./api/help";
export { explainLine, getHelp, getRefutation, getSolutions, playSolution } from "./api/help";
export { imageUrl } from "./api/images";
export type { LessonButton, LessonDisplay } from "./api/lesson_display";
export { displayLesson } from "./api/lesson_display";
export type { LessonAction, LessonRun } from "./api/lesson_run";
export { advanceRun, recordRun, startRun } from "./api/lesson_run";
export type { LessonState, LessonTurn } from "./api/lessons";
export { playLesson, startLesson } from "./api/lessons";
export { mergeProgress } from "./api/merge_progress";
export {
  getLegalMoves,
  getMoveOutcome,
  getMovePath,
  getRulings,
  getScore,
  getStarts,
  isLegalMove,
} from "./api/moves";
export type { CellId, GridPoint, Piece, WeightedMove } from "./api/outcome";
export {
  completeLesson,
  getCompletedLessons,
  getHintsEnabled,
  getLessonsToReview,
  getReadRules,
  getSetting,
  hideTutorialBanner,
  isTutorialBannerHidden,
  markGamePlayed,
  markRuleRead,
  setHintsEnabled,
  setNeedsReview,
  setSetting,
} from "./api/progress";
export type { Figure, StillBoard } from "./api/rule_display";
export { displayRule, displayStill } from "./api/rule_display";
export { getScene } from "./api/scene";
export type {
  Diagram,
  Frame,
  Image,
  Look,
  Scene,
  SceneCell,
  SceneItem,
  Shape,
} from "./api/scene_types";
export type { LegendEntry, Picture, Voice } from "./api/scene_words";
export { IS_OPEN_GRID, legendOf, pictureOf, transformOf } from "./api/scene_words";
export { getSeenMove, getView, HAS_SECRETS } from "./api/secrets";

export { createTapGuard, followArrow, selectCell, selectTap } from "./api/selection";
export type { PlayedMove, SharedGame } from "./api/shared_game";
export { playMove, startGame } from "./api/shared_game";
export type { AsyncTutorialStorage, TutorialStorage } from "./api/storage";
export { preloadStorage, STORAGE_KEY, watchProgress } from "./api/storage";
export type { Selection, Tap } from "./api/tap_types";
export { getTaps } from "./api/taps";
export { fulfilsTask } from "./api/tasks";
export type { AnyTranslator, Arguments, OwnTranslator, Translator } from "./api/translator";
export {
  createTranslator,
  formatNumber,
  LANGUAGES,
  matchLanguage,
  translatorOf,
} from "./api/translator";
export type {
  ForbiddenExample,
  Layout,
  Lesson,
  LessonHint,
  PlainTextKey,
  Player,
  Rule,
  RuleExample,
  Zone,
} from "./api/types";
export * from "./pack/extras";
export { PUZZLES } from "./pack/puzzles";
export type {
  Board,
  Language,
  LessonTask,
  Move,
  MoveOutcome,
  Options,
  RuleId,
  Step,
  TextArguments,
  TextKey,
} from "./pack/types";

export const PACK_ID: string = PACK.id;
export const OPTIONS: Options = PACK.options;
export const CLOCK_SECONDS: number | undefined = PACK.clockSeconds;
export const LAYOUT: Layout = PACK.layout;
/** `LAYOUT`, under the name that goes with `ENGINE`. */
export const BOARD_CONFIG: Layout = PACK.layout;
/** False if the external engine is a command: then only the examples and lessons can be played. */
export const CAN_PLAY_ANY_BOARD: boolean = PACK.answers === undefined;
export const LOOK: Look = PACK.look;
export const START: { board: Board; player: Player; awaitsChance?: boolean } = PACK.start;
export const RULES: Rule[] = PACK.rules;
