import { cellName } from "./cell_names";
import { cellsBefore, forbiddenOn, getDiagram, previewDiagram, previewOf } from "./diagram";
import type { Board, Move } from "./engine";
import { getMoveOutcome } from "./moves";
import type { AnyStep, CellId } from "./outcome";
import { PACK } from "./pack";
import type { Diagram } from "./scene_types";

/** A move, and where to tap for it. A cell with several needs a second choice. */
export interface Tap {
  move: Move;
  /** The `id`s of a scene's cells. The keyboard stops at the first. */
  cells: string[];
  /** For a move that a rule forbids, the text that says why. */
  forbiddenKey?: string;
  /** The board with this move being tried on it. */
  preview(): Diagram;
}

/** Where its first step starts, and then that step's `taps`. */
function cellsToTap(board: Readonly<Board>, move: Move): CellId[] {
  if (PACK.layout.movesAreCells) return [Number(move)];
  const outcome = getMoveOutcome(board, move);
  const step: AnyStep | undefined = outcome.steps[0];
  const cell = step?.from ?? step?.cells[0];
  if (cell === undefined) throw new RangeError(`The move ${move} has no step to tap`);
  return [cell, ...(step?.taps ?? [])].map(cellsBefore(outcome));
}

/** These legal moves, and the forbidden ones, so that trying one can show why it is not allowed. */
export function getTaps(board: Readonly<Board>, moves: Move[]): Tap[] {
  return [...moves, ...forbiddenOn(board)].map((move) => {
    const tried = previewOf(board, move);
    const ban = tried?.forbidden?.ban;
    return {
      move,
      cells: (tried?.pieces[0] ? [tried.pieces[0].cell] : cellsToTap(board, move)).map(cellName),
      ...(ban && { forbiddenKey: `Forbidden${ban.charAt(0).toUpperCase()}${ban.slice(1)}` }),
      preview: () => (tried ? previewDiagram(board, tried) : getDiagram({ board, move })),
    };
  });
}
