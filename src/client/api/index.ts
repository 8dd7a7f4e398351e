/// <reference lib="es2017" />
import type { Board, Options } from "./engine";
import { PACK } from "./pack_data";
import type { Look } from "./scene_types";
import type { Layout, Player, Rule } from "./types";

export type { BoardDisplay, BoardOffer, CellButton, Choice, DraftChoice } from "./board_display";
export { displayBoard } from "./board_display";
export { awaitsChance, createRandom, drawChance, getChances, HAS_CHANCE } from "./chance";
export type { CourseProgress, Exercise } from "./course";
export {
  COURSE,
  DIFFICULTY_KEYS,
  findExercise,
  getCourseProgress,
  getGradedPuzzles,
  getNextExercise,
  nameExercise,
} from "./course";
export type { BoardView } from "./diagram";
export { getDiagram, getOutcomeDiagram, getPieces, withoutThreats } from "./diagram";
export type { Turn } from "./drafts";
export { selectInput, selectTyped, viewDraft } from "./drafts";
export { getBotMove } from "./easy_bot";
export type { Board, Move, MoveOutcome, Options, Step } from "./engine";
export type {
  DraftInput,
  DraftView,
  Engine,
  EngineAnswer,
  EngineBan,
  EnginePiece,
  EngineStep,
} from "./engine_interface";
export {
  describeMove,
  explainAttempt,
  explainMove,
  explainNotation,
  explainTurn,
  getHintRank,
  getHints,
  nameMove,
} from "./explanations";
export { ENGINE } from "./exported_engine";
export * from "./extras";
export type { Frame, Shot } from "./frames";
export { getFrames, getShots } from "./frames";
export type { HelpStep } from "./help";
export { explainLine, getHelp, getRefutation, getSolutions, playSolution } from "./help";
export type { LessonButton, LessonDisplay } from "./lesson_display";
export { displayLesson } from "./lesson_display";
export type { LessonAction, LessonRun } from "./lesson_run";
export { advanceRun, recordRun, startRun } from "./lesson_run";
export type { LessonState, LessonTurn } from "./lessons";
export { playLesson, startLesson } from "./lessons";
export { mergeProgress } from "./merge_progress";
export {
  getLegalMoves,
  getMoveOutcome,
  getMovePath,
  getScore,
  getStarts,
  isLegalMove,
} from "./moves";
export type { CellId, GridPoint, Piece, WeightedMove } from "./outcome";
export type { Language, LessonTask, RuleId, TextArguments, TextKey } from "./pack";
export { PUZZLES } from "./pack_puzzles";
export {
  completeLesson,
  getCompletedLessons,
  getHintsEnabled,
  getLessonsToReview,
  getSetting,
  hideTutorialBanner,
  isTutorialBannerHidden,
  markGamePlayed,
  setHintsEnabled,
  setNeedsReview,
  setSetting,
} from "./progress";
export type { Figure, StillBoard } from "./rule_display";
export { displayRule, displayStill } from "./rule_display";
export { getRulings } from "./rulings";
export { getScene } from "./scene";
export type { Diagram, Look, Scene, SceneCell, SceneItem, Shape } from "./scene_types";
export type { LegendEntry, Picture, Voice } from "./scene_words";
export { IS_OPEN_GRID, legendOf, pictureOf, transformOf } from "./scene_words";
export { getSeenMove, getView, HAS_SECRETS } from "./secrets";
export type { Selection } from "./selection";
export { createTapGuard, followArrow, selectCell, selectTap } from "./selection";
export type { AsyncTutorialStorage, TutorialStorage } from "./storage";
export { preloadStorage, STORAGE_KEY, watchProgress } from "./storage";
export type { Tap } from "./taps";
export { getTaps } from "./taps";
export { fulfilsTask } from "./tasks";
export type { AnyTranslator, Arguments, OwnTranslator, Translator } from "./translator";
export {
  createTranslator,
  formatNumber,
  LANGUAGES,
  matchLanguage,
  translatorOf,
} from "./translator";
export type {
  ForbiddenExample,
  Layout,
  Lesson,
  LessonHint,
  PlainTextKey,
  Player,
  Rule,
  RuleExample,
} from "./types";

export const PACK_ID: string = PACK.id;
export const OPTIONS: Options = PACK.options;
export const CLOCK_SECONDS: number | undefined = PACK.clockSeconds;
export const LAYOUT: Layout = PACK.layout;
/** `LAYOUT`, under the name that goes with `ENGINE`. */
export const BOARD_CONFIG: Layout = PACK.layout;
/** False if the engine is a command: then only the examples and lessons can be played. */
export const CAN_PLAY_ANY_BOARD: boolean = PACK.answers === undefined;
export const LOOK: Look = PACK.look;
export const START: { board: Board; player: Player; awaitsChance?: boolean } = PACK.start;
export const RULES: Rule[] = PACK.rules;
