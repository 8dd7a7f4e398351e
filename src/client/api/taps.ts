import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import { TABLE } from "../pack/table";
import type { Board, Move } from "../pack/types";
import { banKey, findBan, listBans, moversOn } from "./bans";
import { cellName } from "./cell_names";
import { awaitsChance } from "./chance";
import { cellsBefore, getDiagram, previewDiagram } from "./diagram";
import { getMoveOutcome } from "./moves";
import type { AnyStep, Ban, CellId } from "./outcome";
import type { Tap } from "./tap_types";

type Gesture = { cells: CellId[]; target?: CellId | undefined; confirms?: boolean | undefined };

/** The cell where the move's first step starts, and that step's `taps`. A swap starts at either end. */
function gesturesOfStep(board: Readonly<Board>, move: Move, player?: number): Gesture[] {
  if (PACK.layout.movesAreCells) return [{ cells: [Number(move)] }];
  const outcome = getMoveOutcome(board, move, player);
  const first: Partial<AnyStep> = outcome.steps[0] ?? {};
  const { kind, from, cells = [], taps = [], origins, confirms } = first;
  const cell = from ?? cells[0];
  if (cell === undefined) return [{ cells: [] }];
  const before = cellsBefore(outcome);
  if (origins)
    return origins.map((origin, i) => ({
      cells: [before(origin)],
      target: before(cells[i] ?? origin),
    }));
  const target = kind === "move" && from !== undefined ? cells[cells.length - 1] : undefined;
  return [{ cells: [cell, ...taps].map(before), target, confirms }];
}

function gestureOfPreview({
  pieces = [],
  cell: bannedCell,
  from,
}: Partial<Ban>): Gesture | undefined {
  const cell = pieces[0]?.cell ?? bannedCell;
  if (cell === undefined) return undefined;
  return from === undefined ? { cells: [cell] } : { cells: [from], target: cell };
}

function previewOf(board: Readonly<Board>, move: Move, player?: number): Partial<Ban> | undefined {
  const pieces = engine.getPreview?.(board, move, moversOn(board, player)[0] ?? 1, PACK.options);
  return pieces ? { pieces } : undefined;
}

function tapsFor(board: Readonly<Board>, move: Move, player?: number): Tap[] {
  const tried: Partial<Ban> | undefined =
    findBan(board, move, player) ?? previewOf(board, move, player);
  const ban = tried?.ban;
  const gesture = PACK.layout.isText ? { cells: [] } : tried && gestureOfPreview(tried);
  return (gesture ? [gesture] : gesturesOfStep(board, move, player)).map(
    ({ cells, target, confirms }: Gesture) => ({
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
 * Taps for the given legal moves, and for the forbidden moves, so that a player who tries a
 * forbidden move can be told why. Empty where chance moves.
 */
export function getTaps(board: Readonly<Board>, moves: Move[], player?: number): Tap[] {
  if (awaitsChance(board)) return [];
  const forbidden = listBans(board, moversOn(board, player)).map(({ move }) => move);
  const taps: Tap[] = [];
  for (const move of [...moves, ...forbidden]) taps.push(...tapsFor(board, move, player));
  return TABLE?.withRoutes(taps, board, player) ?? taps;
}
