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
  /** The `id` of a scene's cell. */
  cell: string;
  /** For a move that a rule forbids, the text that says why. */
  forbiddenKey?: string;
  /** The board with this move being tried on it. */
  preview(): Diagram;
}

/** Where its first step starts. */
function startOf(board: Readonly<Board>, move: Move): CellId {
  if (PACK.layout.movesAreCells) return Number(move);
  const outcome = getMoveOutcome(board, move);
  const step: AnyStep | undefined = outcome.steps[0];
  const cell = step?.from ?? step?.cells[0];
  if (cell === undefined) throw new RangeError(`The move ${move} has no step to tap`);
  return cellsBefore(outcome)(cell);
}

/** These legal moves, and the forbidden ones, so that trying one can show why it is not allowed. */
export function getTaps(board: Readonly<Board>, moves: Move[]): Tap[] {
  return [...moves, ...forbiddenOn(board)].map((move) => {
    const tried = previewOf(board, move);
    const ban = tried?.forbidden?.ban;
    return {
      move,
      cell: cellName(tried?.pieces[0]?.cell ?? startOf(board, move)),
      ...(ban && { forbiddenKey: `Forbidden${ban.charAt(0).toUpperCase()}${ban.slice(1)}` }),
      preview: () => (tried ? previewDiagram(board, tried) : getDiagram({ board, move })),
    };
  });
}
