// What Trax adds to the API that all games share. Input that cannot be parsed throws a RangeError.

import { PACK } from "../../../client/pack/data";
import type { Board, Move, MoveOutcome } from "./engine";
import engine from "./engine";
import type { ExtraFields, NumberedTile } from "./extra_fields";
import { extraFieldsOf } from "./extra_fields";
import { markedIconOf } from "./icon";
import { parsePlacement, positionOf } from "./notation";
import type { Options } from "./options";
import type { Plan, PlanMatch } from "./plans";
import { matchPlan } from "./plans";
import type { Drop } from "./rules";
import { drop, takeTurn } from "./rules";
import type { Tiles } from "./tiles";

export { cellName, columnName } from "../../../client/api/cell_names";
export type { Cell, PlacedTile, TileLetter } from "./tiles";
export type { Drop, ExtraFields, NumberedTile, Plan, PlanMatch, Tiles };

const options = PACK.options as Options;

/** The tiles on the table, and the size of the layout. */
export function getTiles(board: Board): Tiles {
  const { width, height, tiles } = positionOf(options, board).layout;
  return { width, height, tiles: tiles.map((placed) => ({ ...placed })) };
}

/** The tiles that a move would put down, legal or not, in the cells of `getTiles(board)`. */
export function getDrop(board: Board, move: Move): Drop {
  const { layout, winner } = positionOf(options, board);
  const placement = parsePlacement(move);
  if (!placement) throw new RangeError(`${move} is not a move`);
  return winner === undefined
    ? drop(options, layout, placement)
    : { tiles: [], fault: "the game is over" };
}

/** The moves whose tile fits, but that are illegal because they would make a cave. */
export function getForbiddenMoves(board: Board): Move[] {
  const player = engine.getPlayer(board, options);
  return engine.getForbiddenMoves(board, player, options).map(({ move }) => move);
}

/** The outcome's `icon`, with the tiles that the move placed in capitals. */
export function getMarkedIcon({ board, move, mover }: MoveOutcome): string {
  const before = board.slice(0, -move.length);
  return markedIconOf(
    takeTurn(options, positionOf(options, before).layout, mover, getDrop(before, move).tiles),
  );
}

/** The fields that `--extras` adds, for a legal move or a move that makes a cave. */
export function getExtraFields(board: Board, move: Move): ExtraFields {
  const { tiles, fault } = getDrop(board, move);
  if (tiles.length === 0) throw new RangeError(`${move} cannot be played: ${fault}`);
  return extraFieldsOf(options, [...positionOf(options, board).moves, move]);
}

/** Returns the planned move in this board's coordinates, or whether the plan may apply later. */
export function matchPlannedMove(board: Board, plan: Plan): PlanMatch {
  return matchPlan(options, positionOf(options, board), plan);
}
