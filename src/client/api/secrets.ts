// What a player may see. Every diagram, hint and bot's move is worked out from `getView`.

import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, Move, MoveOutcome } from "../pack/types";
import type { Player } from "./types";

export const HAS_SECRETS: boolean = PACK.hasSecrets === true;

/** The boards that a dealer has sent. They are views already, and an engine need not accept a view. */
export const DEALT_VIEWS = new Set<unknown>();

/** The board as the viewer sees it. Viewer 0 is a spectator, who sees only what is public. */
export function getView(board: Readonly<Board>, viewer: Player = 0, options = PACK.options): Board {
  if (!HAS_SECRETS || DEALT_VIEWS.has(board)) return board as Board;
  const seen = engine.getView?.(board, viewer, options);
  if (seen === undefined || seen === null) throw new TypeError("The engine gave no view");
  return seen as Board;
}

/** The move as the viewer sees it, such as `swap 3`. The same as `seenMove` in src/engine/game.cpp. */
export function getSeenMove(outcome: MoveOutcome, viewer: Player = 0): Move {
  const { move, mover, byChance, publicMove } = outcome;
  if (!HAS_SECRETS || (mover === viewer && !byChance)) return move;
  const [, verb = "?"] = /^([^ ]*) /.exec(`${move}`) ?? [];
  return (publicMove ?? (byChance ? verb : move)) as Move;
}
