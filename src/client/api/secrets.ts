// What a player may see. Every diagram, hint and bot's move is worked out from `getView`.
import type { Board, Move, MoveOutcome, Options } from "./engine";
import { PACK } from "./pack_data";
import { twin } from "./twin";
import type { Player } from "./types";

export const HAS_SECRETS: boolean = PACK.hasSecrets === true;

/** The board as the player knows it. 0 is an onlooker, who knows what is public. */
export function getView(
  board: Readonly<Board>,
  viewer: Player = 0,
  options: Options = PACK.options,
): Board {
  if (!HAS_SECRETS) return board as Board;
  const seen = twin.view?.(options, board, viewer);
  if (seen === undefined || seen === null) throw new TypeError("The engine gave no view");
  return seen;
}

/** The move as the player knows it: `swap 3`, say. The twin of `seenMove` in src/engine/game.cpp. */
export function getSeenMove(outcome: MoveOutcome, viewer: Player = 0): Move {
  const { move, mover, byChance, publicMove } = outcome;
  if (!HAS_SECRETS || (mover === viewer && !byChance)) return move;
  const [, verb = "?"] = /^([^ ]*) /.exec(`${move}`) ?? [];
  return (publicMove ?? (byChance ? verb : move)) as Move;
}
