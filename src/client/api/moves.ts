import type { Board, Move, MoveOutcome } from "./engine";
import { legalMoves, play, refusal, score } from "./engine";
import { PACK } from "./pack";
import type { Player } from "./types";

/** Plays a move on a copy of the board. Throws a RangeError if the move is illegal. */
export function getMoveOutcome(board: Readonly<Board>, move: Move): MoveOutcome {
  const reason = refusal(PACK.options, board, move);
  if (reason !== undefined) throw new RangeError(`Cannot play ${move}: ${reason}`);
  return play(PACK.options, board, move);
}

/** Whether `getMoveOutcome` would accept the move. */
export function isLegalMove(board: Readonly<Board>, move: Move): boolean {
  return refusal(PACK.options, board, move) === undefined;
}

/** Empty once the game is over. */
export function getLegalMoves(board: Readonly<Board>, player: Player): Move[] {
  return legalMoves(PACK.options, board, player);
}

/** The cells that the move would put a piece in, in order. Empty for an illegal move. */
export function getMovePath(board: Readonly<Board>, move: Move): MoveOutcome["path"] {
  return isLegalMove(board, move) ? getMoveOutcome(board, move).path : [];
}

/** The first release's name for `getMovePath`. */
export const getSowingPath = getMovePath;

/** Points by player. */
export function getScore(board: Readonly<Board>): number[] {
  return score(PACK.options, board);
}
