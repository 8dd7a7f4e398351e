// What mangala asks of a game's engine. Every argument and answer is plain JSON data, no function
// may change its arguments, and each answer may depend on them alone. Players count from 1.

/** What stands on a cell of the look's layout, whose indices run row by row from the top left. */
export interface EnginePiece<Cell = number> {
  cell: Cell;
  /** One of the look's `pieces`. */
  kind: string;
  /** For a heap. */
  count?: number;
  /** Written on it. Pieces that have one may share a cell. */
  numeral?: number;
  /** A player's first such piece stands for them, in the legend and at their seat. */
  ofPlayer?: number;
  isDimmed?: boolean;
  /** Written on it too, such as a tile's letter or a card's rank. */
  letter?: string;
}

/** A part of a move, to mark and animate. The first is the move itself, and says where to tap. */
export interface EngineStep<Cell = number> {
  /** `place`, `move`, `sow`, `capture`, `sweep`, `force`, `line`, or one of the look's `steps`. */
  kind: string;
  cells: Cell[];
  /** Where it starts. A `move` takes two taps: this cell, and then the last of `cells`. */
  from?: Cell;
  /** Where the pieces of its cells go. */
  to?: Cell;
  /** Further cells that play the move when tapped. */
  taps?: Cell[];
  /** Where the piece of each of its cells comes from. They all travel at once. */
  origins?: Cell[];
  /** The pieces of its cells leave the board. */
  clears?: boolean;
  /** On a first step: a tap only shows the move, and a second one plays it. */
  confirms?: boolean;
}

/** It has either `nextPlayer` or `winner`, and beside these, each fact of game.yaml. */
export interface EngineAnswer<Board, Cell = number> {
  board: Board;
  nextPlayer?: number;
  /** 0 for a draw. */
  winner?: number;
  /** Optional, since `getChances` tells: chance makes the next move. */
  awaitsChance?: boolean;
  /** The cells that got a piece, in order. */
  path?: Cell[];
  steps?: EngineStep<Cell>[];
  /** With `secrets`: the move as the other players know it. Of chance's, they get the first word. */
  publicMove?: string | number;
}

/** A move that looks playable, and that a rule forbids. */
export interface EngineBan<Move, Cell = number> {
  move: Move;
  /** One of `bans` in game.yaml. */
  ban: string;
  /** The place at fault. A board that is shown as text has none. */
  cell?: Cell;
  /** Where the move would start, if it takes two taps. */
  from?: Cell;
  /** What it would put down. The first is where it is tapped. */
  pieces?: EnginePiece<Cell>[];
}

/** A tap on a cell, a press of a button, or a key with the cell that has the focus. */
export interface DraftInput {
  cell?: number | undefined;
  button?: string;
  /** As `KeyboardEvent.key` names it. */
  key?: string;
}

/** One of the look's `texts`, or a ban's. */
export interface DraftWords {
  key: string;
  values: Record<string, string | number>;
}

export interface DraftButton<Move> {
  id: string;
  /** A string is shown as it is. */
  label: DraftWords | string;
  /** The move that it plays. Without one, its `id` goes to `advanceDraft`. */
  move?: Move;
  isChief?: boolean;
  isDisabled?: boolean;
}

/** What is shown of a move that is being put together. */
export interface DraftView<Move> {
  /** In place of the board's own. */
  pieces: EnginePiece[];
  marks: { cell: number; name: string }[];
  /** Those that can be tapped, and those at which Tab stops. Enter on the first plays the move. */
  cells: number[];
  stops: number[];
  buttons: DraftButton<Move>[];
  prompt: DraftWords;
  /** The prompt says why it cannot be played as it stands. */
  isFault?: boolean;
}

export interface Engine<
  Board,
  Move extends string | number,
  Options,
  Facts = unknown,
  Cell = number,
> {
  initialBoard(options: Options): Board;
  getValidMoves(board: Board, player: number, options: Options): Move[];
  applyMove(
    board: Board,
    move: Move,
    player: number,
    options: Options,
  ): EngineAnswer<Board, Cell> & Facts;
  /** The mover, if the board tells. */
  getPlayer?(board: Board, options: Options): number | undefined;
  /** For legal moves that are not listed. */
  isValidMove?(board: Board, move: Move, player: number, options: Options): boolean;
  /** With `chance: true`. Null where a player moves, and empty if they are too many to list. */
  getChances?(board: Board, options: Options): { move: Move; weight: number }[] | null;
  /** Draws an outcome where none are listed. The seed is from 1 to 2147483646. */
  sampleChance?(board: Board, seed: number, options: Options): Move;
  /** Points by player. */
  getScore?(board: Board, options: Options): number[];
  getPieces?(board: Board, options: Options): EnginePiece<Cell>[];
  getForbiddenMoves?(board: Board, player: number, options: Options): EngineBan<Move, Cell>[];
  /** With `secrets`: the board as the viewer knows it, on which they have the same moves. 0 looks on. */
  getView?(board: Board, viewer: number, options: Options): Board;
  /** With `unlisted: true`, the ban on a move that is not legal, if it has one. */
  getBan?(
    board: Board,
    move: Move,
    player: number,
    options: Options,
  ): Omit<EngineBan<Move, Cell>, "move"> | null;
  /** With `unlisted: true`, these two let a player put a move together. A draft starts as null. */
  showDraft?(
    board: Board,
    draft: unknown,
    player: number,
    options: Options,
  ): DraftView<Move> | null;
  /** The next draft, or null if the input means nothing. */
  advanceDraft?(
    board: Board,
    draft: unknown,
    input: DraftInput,
    player: number,
    options: Options,
  ): unknown;
}
