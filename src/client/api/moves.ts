import type { Board, Move, MoveOutcome } from "./engine";
import { ENGINE } from "./exported_engine";
import { PACK } from "./pack_data";
import { twin } from "./twin";
import type { Player } from "./types";

/**
 * Plays a move on a copy of the board. Throws a RangeError if the move is illegal. `player` matters
 * only where the board does not tell who moves, and more than one player could make the move.
 */
export function getMoveOutcome(board: Readonly<Board>, move: Move, player?: Player): MoveOutcome {
  return ENGINE.applyMove(board, move, player);
}

/** Whether `getMoveOutcome` would accept the move. */
export function isLegalMove(board: Readonly<Board>, move: Move, player?: Player): boolean {
  return twin.refusal(PACK.options, board, move, player) === undefined;
}

/** Empty once the game is over. Where chance moves, these are its outcomes, or a few of them. */
export function getLegalMoves(board: Readonly<Board>, player: Player): Move[] {
  return ENGINE.getValidMoves(board, player);
}

/** The cells that the move would put a piece in, in order. Empty for an illegal move. */
export function getMovePath(
  board: Readonly<Board>,
  move: Move,
  player?: Player,
): MoveOutcome["path"] {
  return isLegalMove(board, move, player) ? getMoveOutcome(board, move, player).path : [];
}

/** The first board for each number of players that the game can seat, from the fewest. */
export const getStarts = (): Board[] => twin.starts?.(PACK.options) ?? [PACK.start.board];

/** Points by player. */
export function getScore(board: Readonly<Board>): number[] {
  return ENGINE.getScore(board);
}
