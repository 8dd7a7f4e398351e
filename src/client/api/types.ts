import type {
  Board,
  Language,
  LessonTask,
  Move,
  MoveOutcome,
  Options,
  RuleId,
  TextArguments,
  TextKey,
} from "../pack/types";
import type { CellId, CompleteEngine, Value } from "./outcome";
import type { Look } from "./scene_types";

/** Players count from 1. */
export type Player = number;

export type PackEngine = CompleteEngine<Readonly<Board>, Move, Options, MoveOutcome>;

/** The keys whose texts need no arguments. */
export type PlainTextKey = Exclude<TextKey, keyof TextArguments>;

export interface RuleExample {
  board: Board;
  move: Move;
  /** Set in a game whose board may not record whose turn it is. */
  player?: Player;
}

/** A move that seems to fit, and that a rule forbids. */
export interface ForbiddenExample {
  board: Board;
  move: Move;
  player?: Player;
  /** The text that says why the move is forbidden. */
  textKey: PlainTextKey;
}

export interface Lesson {
  /** A rule's first lesson has the id of the rule. */
  id: string;
  board: Board;
  /** The learner. */
  player: Player;
  /** The sentences to show beside the board. Each is true of this board. */
  textKeys: PlainTextKey[];
  task: LessonTask;
  taskKey: PlainTextKey;
  /** The text that `explainAttempt` gives for a failing move. */
  missKey: TextKey;
  /** By move: the text that replaces `missKey` for a failing move that ends the game. */
  endingMissKeys?: Record<string, TextKey>;
  /** The fewest moves that finish the lesson against the best defence. */
  par: number;
  /** The limit on moves, for a task that must be forced against any defence. */
  within?: number;
  difficulty: "easy" | "medium" | "hard";
  /** Set for a lesson of several moves, or a lesson proved by search. `playLesson` walks the tree. */
  tree?: LessonTree;
  /** Without a tree: the `LessonTurn.line` of each move. */
  lines?: Record<string, Move[]>;
  /** Without a tree: the `least` and `most` that the task compares with, such as `mostPoints`. */
  proved?: Record<string, number>;
  /** The hint for the first turn, which `getHelp` puts into words. */
  hint: LessonHint;
}

export interface LessonHint {
  /** The rule that the solution demonstrates, if any. */
  rule?: RuleId;
  /** A later move of the solution demonstrates the rule, and not this move. */
  isRuleLater?: boolean;
  /** Where the move has its effect. */
  cells?: CellId[];
  /** Without `cells`: a few moves to choose from. */
  among?: Move[];
  move: Move;
}

export interface LessonTree {
  taskKey: PlainTextKey;
  /** For each turn after the first. */
  hint?: LessonHint;
  /** If `moves` is incomplete: the verdict on an unlisted move that does not fulfil `task`. */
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
  /** The sentences of `textKeys` that are true of any board. */
  generalTextKeys: PlainTextKey[];
  examples: RuleExample[];
  /** The first of `examples`. */
  example?: RuleExample;
  forbidden?: ForbiddenExample[];
  lesson?: Lesson;
  /** Further exercises, after the lesson. */
  practice: Lesson[];
}

/** The fixed cells of the board. The lists are empty in a game without fixed cells. */
export interface Layout {
  /** Board indices, top row first, each from left to right. */
  rows: number[][];
  cells: { index: number; kind: string; player?: Player; number?: number }[];
  /** Where each cell lies, and how many rows it spans. A cell is drawn `at` a place between lines. */
  grid: { column: number; row: number; rows: number; at?: [number, number] }[];
  /** For each player, the cell whose pieces are their points, if the game has such cells. */
  scoreCells: number[];
  /** A move is the index of a cell, and is shown to players as that cell's number. */
  movesAreCells: boolean;
  /** A numeric move is an index from 0, such as a token's, and is shown to players from 1. */
  movesAreIndices?: boolean;
  /** There are no cells at all: the board is shown as text. */
  isText?: boolean;
  /** Written along the edges. A cell's name is its column's and then its row's. */
  columnNames?: string[];
  rowNames?: string[];
  /** On a board of hexagons: where each name of a column or a row is written. */
  edges?: { id: string; at: [number, number] }[];
  zones?: Zone[];
  /** The look lines up the pieces of some cells. */
  hasStacks?: boolean;
}

/** A place off the board that holds any number of pieces, such as one player's hand. */
export interface Zone {
  /** The `cell` of the zone's pieces. The zones' indices follow those of the cells. */
  index: number;
  name: string;
  type: "hand" | "pile" | "row";
  /** The owner, or 0 for a shared zone. */
  player: Player;
  /** A player's zone lies in the middle of the table, and not at their seat. */
  isCentral: boolean;
  /** Every second line of a row runs back, so that its pieces form one unbroken chain. */
  isChain: boolean;
}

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

/** The data needed to match a language and to write its digits. */
export interface LanguageTraits {
  code: Language;
  /** The language's native name. */
  name: string;
  direction: "ltr" | "rtl";
  /** The language as browsers name it: `fil` for `tl`. */
  standard: string;
  script: string;
  /** The regions that use this script. An empty string stands for every region not listed elsewhere. */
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
  /** The categories and table for the ordinals from 0 to 1999, if a text uses ordinals. */
  ordinalCategories?: string[];
  ordinals?: string;
  texts: Record<TextKey, Message>;
}

/** Puzzles and languages have separate modules, so that a bundler can drop whichever is unused. */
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
  /** Only on a site: it has "Play a friend". */
  hasOnline?: boolean;
  /** An outcome's fields that are text, and that texts may use as they do facts. */
  phrases?: string[];
  /** Matches a move that is legal only until someone challenges it. Such a move passes no lesson. */
  bluff?: Condition;
  tasks: Record<LessonTask, Condition>;
  rules: Rule[];
  facts: string[];
  /** The facts that the client reads off the boards, and does not get from the engine. */
  measured?: string[];
  /** Who owns each kind of piece, and who starts at the top. 0 is nobody. */
  sides?: { owners: Record<string, Player>; atTop: Player };
  /** The value of each fact that an external engine may leave out. */
  factDefaults?: Record<string, number | boolean>;
  /** The text that says how moves are named, if the pack has one. */
  notationKey?: PlainTextKey;
  /** The player with the most points wins. */
  scoreDecides: boolean;
  /** For an external engine: the number of players. */
  players?: number;
  /** The members of each team, in ascending order. */
  teams?: Player[][];
  /** The texts name each seat, and the built-in words use those names. */
  hasSeatNames?: boolean;
  /** For an external engine that is a command: its recorded answers. */
  answers?: string[];
  /** Only the mover is shown an explanation that `isPrivate`, or that has no `bot` text. */
  explanations: {
    you: TextKey;
    bot?: TextKey;
    partner?: TextKey;
    isPrivate?: boolean;
    when: Condition;
  }[];
  hints: { key: TextKey; when: Condition }[];
}

export interface Pack extends PackData {
  puzzles: Lesson[];
  /** The first is the source language. */
  languages: [LanguageData, ...LanguageData[]];
}
