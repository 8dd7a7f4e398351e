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
}

/** A part of a move. With `from`, it goes from there through its cells. With `to`, their pieces go there. */
export interface AnyStep {
  kind: string;
  cells: CellId[];
  from?: CellId;
  to?: CellId;
  /** On a first step, further cells that play the move when tapped, such as the rest of a column. */
  taps?: CellId[];
}

/** An engine's `MoveOutcome` may add details of its own. */
export interface Outcome<Board, Move, Step extends AnyStep> extends Facts {
  move: Move;
  mover: number;
  /** The cells that got a piece, in order. */
  path: Step["cells"];
  steps: Step[];
  /** 0 for a draw; absent while play goes on. */
  winner?: number;
  /** Absent once play is over. */
  nextPlayer?: number;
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
