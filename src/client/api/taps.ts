import { cellName } from "./cell_names";
import { cellsBefore, forbiddenOn, getDiagram, previewDiagram, previewOf } from "./diagram";
import type { Board, Move } from "./engine";
import { getMoveOutcome } from "./moves";
import type { AnyStep, CellId, Preview } from "./outcome";
import { PACK } from "./pack";
import type { Diagram } from "./scene_types";

/** A move, and where to tap for it. A cell with several needs a second choice. */
export interface Tap {
  move: Move;
  /** The `id`s of a scene's cells. The keyboard stops at the first. With none, it needs a button. */
  cells: string[];
  /** The cell to tap next, for a move that goes from one cell to another. */
  target?: string;
  /** For a move that a rule forbids, the text that says why. */
  forbiddenKey?: string;
  /** The board with this move being tried on it. */
  preview(): Diagram;
}

type Way = { cells: CellId[]; target?: CellId | undefined };

/** Where its first step starts, and then that step's `taps`. */
function wayOfStep(board: Readonly<Board>, move: Move, player?: number): Way {
  if (PACK.layout.movesAreCells) return { cells: [Number(move)] };
  const outcome = getMoveOutcome(board, move, player);
  const { kind, from, cells = [], taps = [] }: Partial<AnyStep> = outcome.steps[0] ?? {};
  const cell = from ?? cells[0];
  if (cell === undefined) return { cells: [] };
  const target = kind === "move" && from !== undefined ? cells[cells.length - 1] : undefined;
  return { cells: [cell, ...taps].map(cellsBefore(outcome)), target };
}

function wayOfPreview({ pieces, forbidden, from }: Preview): Way | undefined {
  const cell = pieces[0]?.cell ?? forbidden?.cell;
  if (cell === undefined) return undefined;
  return from === undefined ? { cells: [cell] } : { cells: [from], target: cell };
}

/** These legal moves, and the forbidden ones, so that trying one can show why it is not allowed. */
export function getTaps(board: Readonly<Board>, moves: Move[], player?: number): Tap[] {
  return [...moves, ...forbiddenOn(board, player)].map((move) => {
    const tried = previewOf(board, move, player);
    const ban = tried?.forbidden?.ban;
    const { cells, target }: Way = PACK.layout.isText
      ? { cells: [] }
      : ((tried && wayOfPreview(tried)) ?? wayOfStep(board, move, player));
    return {
      move,
      cells: cells.map(cellName),
      ...(target !== undefined && { target: cellName(target) }),
      ...(ban && { forbiddenKey: `Forbidden${ban.charAt(0).toUpperCase()}${ban.slice(1)}` }),
      preview: () => (tried ? previewDiagram(board, tried) : getDiagram({ board, move, player })),
    };
  });
}
