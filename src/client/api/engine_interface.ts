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
}
