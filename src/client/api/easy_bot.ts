import { HAS_CHANCE } from "./chance";
import type { Board, Move } from "./engine";
import { getHintRank } from "./explanations";
import { getLegalMoves } from "./moves";
import { PACK } from "./pack_data";
import { getView } from "./secrets";
import type { Player } from "./types";

const MOST_WEIGHED = 150;

/**
 * The Easy bot: half the time a move that has a hint, and otherwise any. Where luck evens the odds,
 * it always takes one with the best hint. It sees only its own view, and of many moves only some.
 */
export function getBotMove(
  whole: Readonly<Board>,
  player: Player,
  random: () => number = Math.random,
): Move {
  const board = getView(whole, player);
  const pick = (from: Move[]) => from[Math.floor(random() * from.length)] as Move;
  const legal = getLegalMoves(board, player);
  const moves =
    PACK.hasManyMoves && legal.length > MOST_WEIGHED
      ? Array.from({ length: MOST_WEIGHED }, () => pick(legal))
      : legal;
  const ranks =
    HAS_CHANCE || random() < 0.5 ? moves.map((move) => getHintRank(board, move, player)) : [];
  const worst = HAS_CHANCE ? Math.min(...ranks.filter((rank) => rank >= 0)) : Infinity;
  const hinted = moves.filter((_, i) => (ranks[i] ?? -1) >= 0 && (ranks[i] ?? 0) <= worst);
  return pick(hinted.length > 0 ? hinted : moves);
}
