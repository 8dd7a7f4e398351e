import type { Board, Move } from "tutorial";
import { getHints, getLegalMoves } from "tutorial";

/** The Easy bot: half the time a move that has a hint, if there is one, and otherwise any. */
export function easyMove(board: Board, player: number): Move {
  const moves = getLegalMoves(board, player);
  const hints = Math.random() < 0.5 ? getHints(board, player, (key: string) => key) : {};
  const hinted = moves.filter((move) => move in hints);
  const choices = hinted.length > 0 ? hinted : moves;
  return choices[Math.floor(Math.random() * choices.length)] as Move;
}
