import type { Board, MoveOutcome } from "tutorial";
import type { Visit } from "./page";

/** Space-separated names for each marked cell, by board index. Styles find them in `data-marks`. */
export type Marks = Record<number, string>;

/** One moment of a move's animation. */
export interface Frame {
  board: Board;
  marks: Marks;
  /** Pieces that fly from cell to cell on the way to this frame. */
  flights?: { from: number; to: number }[];
}

/** How one game looks. Each game's folder has one, as the default export of its `view.ts`. */
export interface View {
  /** Lays out the cells, which are in the order of `LAYOUT.cells`. */
  arrange(cells: HTMLElement[]): HTMLElement;
  /** What a cell holds, to see and in words. */
  face(board: Board, index: number, visit: Visit): { pieces: Node[]; label: string };
  /** For the board before the move, or after it. */
  marks(outcome: MoveOutcome, isDone: boolean): Marks;
  frames(before: Board, outcome: MoveOutcome): Frame[];
  /** The number by which players know the move. */
  moveNumber(outcome: MoveOutcome): number;
  /** What stands beside a player's name, such as their score. */
  badge(board: Board, player: number, visit: Visit): string;
}
