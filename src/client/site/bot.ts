import type { Board, Move } from "tutorial";
import { getHintRank, getLegalMoves, HAS_CHANCE } from "tutorial";

/**
 * The Easy bot: half the time a move that has a hint, and otherwise any. Where luck evens the odds,
 * it always takes one with the best hint.
 */
export function easyMove(board: Board, player: number, random: () => number): Move {
  const moves = getLegalMoves(board, player);
  const ranks =
    HAS_CHANCE || random() < 0.5 ? moves.map((move) => getHintRank(board, move, player)) : [];
  const worst = HAS_CHANCE ? Math.min(...ranks.filter((rank) => rank >= 0)) : Infinity;
  const hinted = moves.filter((_, i) => (ranks[i] ?? -1) >= 0 && (ranks[i] ?? 0) <= worst);
  const choices = hinted.length > 0 ? hinted : moves;
  return choices[Math.floor(random() * choices.length)] as Move;
}
