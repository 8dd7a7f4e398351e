// What every engine's moves and pieces have in common.
import type { Facts } from "./description";

/** A cell of an open grid, from 0 at the top left of the pieces. */
export interface GridPoint {
  x: number;
  y: number;
}

/** A board index, or a point of an open grid. */
export type CellId = number | GridPoint;

export interface Piece {
  cell: CellId;
  /** One of the look's `pieces`. */
  kind: string;
  /** For a heap, which is drawn with its count, even if that is 0. */
  count?: number;
  /** Written on it, such as a token's number. Pieces that have one may share a cell. */
  numeral?: number;
  /** A player's first such piece stands for them, in the legend and at their seat. */
  ofPlayer?: number;
  isDimmed?: boolean;
  /** Written on it too, such as a tile's letter. */
  letter?: string;
}

/** One outcome of chance. Its likelihood is its share of all the weights. */
export interface WeightedMove<Move> {
  move: Move;
  weight: number;
}

/** A part of a move. With `from`, it goes from there through its cells. With `to`, their pieces go there. */
export interface AnyStep {
  kind: string;
  cells: CellId[];
  from?: CellId;
  to?: CellId;
  /** On a first step, further cells that play the move when tapped, such as the rest of a column. */
  taps?: CellId[];
  /** Where the piece of each of its cells comes from. They all travel at once. */
  origins?: CellId[];
  /** The pieces of its cells leave the board. */
  clears?: boolean;
  /** On a first step: a tap only shows the move, and a second one plays it. */
  confirms?: boolean;
}

/** An engine's `MoveOutcome` may add details of its own. */
export interface Outcome<Board, Move, Step extends AnyStep> extends Facts {
  move: Move;
  /** Who made it, or for whom chance did. */
  mover: number;
  byChance?: true;
  /** Of a listed move of chance's. */
  weight?: number;
  /** In a game with secrets, the move as the other players know it, if that is less. */
  publicMove?: string | number;
  /** The cells that got a piece, in order. */
  path: Step["cells"];
  steps: Step[];
  /** 0 for a draw; absent while play goes on. */
  winner?: number;
  /** Absent once play is over. */
  nextPlayer?: number;
  /** Chance makes the next move, in the turn of `nextPlayer`. */
  awaitsChance?: true;
  board: Board;
  score: number[];
}

/** What a move would put down, legal or not, in the cells of the board before it. */
export interface Preview {
  pieces: Piece[];
  /** The rule that forbids it, and the place at fault. */
  forbidden?: { ban: string; cell: CellId };
  /** Where it would start, if it takes two taps. */
  from?: CellId;
}
