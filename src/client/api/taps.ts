import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import { TABLE } from "../pack/table";
import type { Board, Move, MoveOutcome } from "../pack/types";
import { banKey, findBan, listBans, moversOn } from "./bans";
import { cellName } from "./cell_names";
import { awaitsChance } from "./chance";
import { cellsBefore, getDiagram, previewDiagram } from "./diagram";
import { getMoveOutcome } from "./moves";
import type { AnyStep, Ban, CellId } from "./outcome";
import { getView } from "./secrets";
import type { Tap } from "./tap_types";

type Gesture = { cells: CellId[]; target?: CellId | undefined; confirms?: boolean | undefined };

/** The cell where the move's first step starts, and that step's `taps`. A swap starts at either end. */
function gesturesOfStep(outcome: MoveOutcome): Gesture[] {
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

/**
 * Taps for the given legal moves, and for the forbidden moves, so that a player who tries a
 * forbidden move can be told why. Empty where chance moves.
 */
export function getTaps(board: Readonly<Board>, moves: Move[], mover?: number): Tap[] {
  if (awaitsChance(board)) return [];
  const player = engine.getPlayer?.(board, PACK.options) ?? mover;
  // Where a move is tapped, and its preview, must not depend on what the player cannot see.
  const seen = player ? getView(board, player) : board;
  const outcomes = new Map<Move, MoveOutcome>();
  function foresee(move: Move): MoveOutcome {
    const outcome = outcomes.get(move) ?? getMoveOutcome(seen, move, player);
    outcomes.set(move, outcome);
    return outcome;
  }

  function tapsFor(move: Move): Tap[] {
    const tried: Partial<Ban> | undefined =
      findBan(board, move, player) ?? previewOf(board, move, player);
    const ban = tried?.ban;
    const gesture =
      (PACK.layout.isText ? { cells: [] } : tried && gestureOfPreview(tried)) ??
      (PACK.layout.movesAreCells && { cells: [Number(move)] });
    return (gesture ? [gesture] : gesturesOfStep(foresee(move))).map(
      ({ cells, target, confirms }: Gesture) => ({
        move,
        cells: cells.map(cellName),
        ...(target !== undefined && { target: cellName(target) }),
        ...(confirms && { confirms }),
        ...(ban && { forbiddenKey: banKey(ban) }),
        preview: () =>
          tried
            ? previewDiagram(board, tried, player)
            : getDiagram({ board: seen, move, player, viewer: player }),
      }),
    );
  }

  const forbidden = listBans(board, moversOn(board, player)).map(({ move }) => move);
  const taps: Tap[] = [];
  for (const move of [...moves, ...forbidden]) taps.push(...tapsFor(move));
  return TABLE?.withRoutes(taps, { board, player, foresee }) ?? taps;
}
