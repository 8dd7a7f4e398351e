import type { Board, Move, MoveOutcome } from "./engine";
import { legalMoves, play, refusal, score } from "./engine";
import { PACK } from "./pack";
import type { Player } from "./types";

/** Plays a move on a copy of the board. Throws a RangeError if the move is illegal. */
export function getMoveOutcome(board: Readonly<Board>, pitIndex: Move): MoveOutcome {
  const reason = refusal(PACK.options, board, pitIndex);
  if (reason !== undefined) throw new RangeError(`Cannot play ${pitIndex}: ${reason}`);
  return play(PACK.options, board, pitIndex);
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
export function getSowingPath(board: Readonly<Board>, pitIndex: Move): MoveOutcome["path"] {
  return isLegalMove(board, pitIndex) ? getMoveOutcome(board, pitIndex).path : [];
}

/** Points by player. */
export function getScore(board: Readonly<Board>): number[] {
  return score(PACK.options, board);
}
