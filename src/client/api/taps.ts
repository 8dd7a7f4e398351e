import { cellName } from "./cell_names";
import { awaitsChance } from "./chance";
import { cellsBefore, forbiddenOn, getDiagram, previewDiagram, previewOf } from "./diagram";
import type { Board, Move } from "./engine";
import { banKey } from "./explanations";
import { getMoveOutcome } from "./moves";
import type { AnyStep, CellId, Preview } from "./outcome";
import { PACK } from "./pack_data";
import type { Diagram } from "./scene_types";

/** A move, and where to tap for it. A cell with several needs a second choice. */
export interface Tap {
  move: Move;
  /** The `id`s of a scene's cells. The keyboard stops at the first. With none, it needs a button. */
  cells: string[];
  /** The cell to tap next, for a move that goes from one cell to another. */
  target?: string;
  /** A tap only shows the move, and a second one plays it. */
  confirms?: boolean;
  /** For a move that a rule forbids, the text that says why. */
  forbiddenKey?: string;
  /** The board with this move being tried on it. */
  preview(): Diagram;
}

type Way = { cells: CellId[]; target?: CellId | undefined; confirms?: boolean | undefined };

/** Where its first step starts, and then that step's `taps`. A swap can start at either end. */
function waysOfStep(board: Readonly<Board>, move: Move, player?: number): Way[] {
  if (PACK.layout.movesAreCells) return [{ cells: [Number(move)] }];
  const outcome = getMoveOutcome(board, move, player);
  const first: Partial<AnyStep> = outcome.steps[0] ?? {};
  const { kind, from, cells = [], taps = [], origins, confirms } = first;
  const cell = from ?? cells[0];
  if (cell === undefined) return [{ cells: [] }];
  if (origins) return origins.map((origin, i) => ({ cells: [origin], target: cells[i] }));
  const target = kind === "move" && from !== undefined ? cells[cells.length - 1] : undefined;
  return [{ cells: [cell, ...taps].map(cellsBefore(outcome)), target, confirms }];
}

function wayOfPreview({ pieces, forbidden, from }: Preview): Way | undefined {
  const cell = pieces[0]?.cell ?? forbidden?.cell;
  if (cell === undefined) return undefined;
  return from === undefined ? { cells: [cell] } : { cells: [from], target: cell };
}

function tapsFor(board: Readonly<Board>, move: Move, player?: number): Tap[] {
  const tried = previewOf(board, move, player);
  const ban = tried?.forbidden?.ban;
  const way = PACK.layout.isText ? { cells: [] } : tried && wayOfPreview(tried);
  return (way ? [way] : waysOfStep(board, move, player)).map(
    ({ cells, target, confirms }: Way) => ({
      move,
      cells: cells.map(cellName),
      ...(target !== undefined && { target: cellName(target) }),
      ...(confirms && { confirms }),
      ...(ban && { forbiddenKey: banKey(ban) }),
      preview: () =>
        tried
          ? previewDiagram(board, tried, player)
          : getDiagram({ board, move, player, viewer: player }),
    }),
  );
}

/**
 * These legal moves, and the forbidden ones, so that trying one can show why it is not allowed.
 * Nobody can tap a move of chance's.
 */
export function getTaps(board: Readonly<Board>, moves: Move[], player?: number): Tap[] {
  const taps: Tap[] = [];
  for (const move of awaitsChance(board) ? [] : [...moves, ...forbiddenOn(board, player)])
    taps.push(...tapsFor(board, move, player));
  return taps;
}
