import type { Board, Move, Options } from "./engine";
import type { CellId } from "./outcome";
import type { Language, LessonTask, RuleId, TextArguments, TextKey } from "./pack";
import type { Look } from "./scene_types";

/** Players count from 1. */
export type Player = number;

/** The keys whose texts need no arguments. */
export type PlainTextKey = Exclude<TextKey, keyof TextArguments>;

export interface RuleExample {
  board: Board;
  move: Move;
  /** In a game whose board may not tell who moves. */
  player?: Player;
}

/** A move that seems to fit, and that a rule forbids. */
export interface ForbiddenExample {
  board: Board;
  move: Move;
  player?: Player;
  /** The sentence that says why. */
  textKey: PlainTextKey;
}

export interface Lesson {
  /** That of its rule for a first lesson, and otherwise its own. */
  id: string;
  board: Board;
  /** The learner. */
  player: Player;
  /** The sentences to show beside the board: those that are true of it. */
  textKeys: PlainTextKey[];
  task: LessonTask;
  taskKey: PlainTextKey;
  /** The text that `explainAttempt` gives for a failing move. */
  missKey: TextKey;
  /** By move, the text in its place for a failing move that ends the game. */
  endingMissKeys?: Record<string, TextKey>;
  /** The fewest moves that finish it against the best defence. */
  par: number;
  /** The moves allowed, where the task is to be forced. */
  within?: number;
  difficulty: "easy" | "medium" | "hard";
  /** For lessons of several moves, and proved ones. `playLesson` walks it. */
  tree?: LessonTree;
  /** Without a tree: by move, the `line` of its turn. */
  lines?: Record<string, Move[]>;
  /** Without a tree: the `least` and `most` that its task compares with, such as `mostPoints`. */
  proved?: Record<string, number>;
  /** For the first turn. `getHelp` puts it in words. */
  hint: LessonHint;
}

export interface LessonHint {
  /** Absent if the solution shows off no rule. */
  rule?: RuleId;
  /** It is a later move of the solution that does. */
  isRuleLater?: boolean;
  /** Where the move has its effect. */
  cells?: CellId[];
  /** Failing any such cell, a few moves to choose from. */
  among?: Move[];
  move: Move;
}

export interface LessonTree {
  taskKey: PlainTextKey;
  /** For each turn after the first. */
  hint?: LessonHint;
  /** Where `moves` are not all there are: the verdict on any other, unless it meets the `task`. */
  missKey?: TextKey;
  task?: LessonTask;
  moves: {
    move: Move;
    passes: boolean;
    verdictKey: TextKey;
    replies?: Move[];
    line?: Move[];
    next?: LessonTree;
  }[];
}

export interface Rule {
  id: RuleId;
  titleKey: PlainTextKey;
  textKeys: PlainTextKey[];
  /** Those of its sentences that are true of any board. */
  generalTextKeys: PlainTextKey[];
  examples: RuleExample[];
  /** The first of `examples`. */
  example?: RuleExample;
  forbidden?: ForbiddenExample[];
  lesson?: Lesson;
  /** Further exercises, after the lesson. */
  practice: Lesson[];
}

/** The fixed cells of the board. The lists are empty in a game that has none. */
export interface Layout {
  /** Board indices, top row first, each from left to right. */
  rows: number[][];
  cells: { index: number; kind: string; player?: Player; number?: number }[];
  /** Where each of those lies, and how many rows it reaches down. */
  grid: { column: number; row: number; rows: number }[];
  /** For each player, the cell whose pieces are their points, if the game has such cells. */
  scoreCells: number[];
  /** A move is the index of a cell, and players know it by that cell's number. */
  movesAreCells: boolean;
  /** A move that is a number counts something else from 0, and players count that from 1. */
  movesAreIndices?: boolean;
  /** There are no cells at all: the board is shown as its text. */
  isText?: boolean;
  /** Written along the edges. A cell's name is its column's and then its row's. */
  columnNames?: string[];
  rowNames?: string[];
}

export type Value = string | number | boolean;

export type Condition =
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  // `plus` is another fact, which is added to the bound.
  | { fact: string; is: Value; plus?: string }
  | { fact: string; atLeast: number; plus?: string }
  | { fact: string; atMost: number; plus?: string }
  | { fact: string; multipleOf: number };

/** An ICU message, parsed. `count` is the `#` of a plural. */
export type Message = string | MessagePart[];
export type MessagePart =
  | string
  | { count: true }
  | {
      argument: string;
      number?: NumberStyle;
      plural?: Record<string, Message>;
      ordinal?: Record<string, Message>;
      offset?: number;
      select?: Record<string, Message>;
    };

export type NumberStyle = "decimal" | "integer" | "percent";

/** What it takes to choose a language, and to write its digits. */
export interface LanguageTraits {
  code: Language;
  /** The language's name in itself. */
  name: string;
  direction: "ltr" | "rtl";
  /** The language as browsers name it: `fil` for `tl`. */
  standard: string;
  script: string;
  /** Where readers expect this script. An empty one stands for all that no other script has. */
  regions: string[];
  digits: string[];
}

export interface LanguageData extends LanguageTraits {
  /** `negative` and `percent` have `#` for the digits. */
  marks: {
    decimal: string;
    group: string;
    lastGroup: number;
    otherGroups: number;
    groupsFrom: number;
    negative: string;
    percent: string;
  };
  pluralCategories: string[];
  /** For each count from 0 to 199, a digit that indexes `pluralCategories`. */
  plurals: string;
  /** The same for each place from 0 to 1999, if a text needs them. */
  ordinalCategories?: string[];
  ordinals?: string;
  texts: Record<TextKey, Message>;
}

/** Puzzles and languages are apart, so that a bundler can leave out those that are not imported. */
export interface PackData {
  id: string;
  engine: string;
  options: Options;
  clockSeconds?: number;
  layout: Layout;
  look: Look;
  start: { board: Board; player: Player; awaitsChance?: boolean };
  hasChance?: boolean;
  hasSecrets?: boolean;
  hasManyMoves?: boolean;
  hasUnlistedMoves?: boolean;
  /** An outcome's fields that are text, and that texts may use as they do facts. */
  phrases?: string[];
  /** Marks a move that is legal only until someone objects. No lesson passes it. */
  bluff?: Condition;
  /** What the engine needs of the pack's files, such as its word list. */
  engineData?: unknown;
  tasks: Record<LessonTask, Condition>;
  rules: Rule[];
  facts: string[];
  /** The text that says how moves are named, if the pack has one. */
  notationKey?: PlainTextKey;
  /** The player with the most points wins. */
  scoreDecides: boolean;
  /** With a team's own engine: how many play, and for a command, what it answered. */
  players?: number;
  answers?: string[];
  /** One that `isPrivate` is for the mover alone, and one with no `bot` is never told to others. */
  explanations: { you: TextKey; bot?: TextKey; isPrivate?: boolean; when: Condition }[];
  hints: { key: TextKey; when: Condition }[];
}

export interface Pack extends PackData {
  puzzles: Lesson[];
  /** The first is the source language. */
  languages: [LanguageData, ...LanguageData[]];
}
