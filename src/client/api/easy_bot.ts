import { PACK } from "../pack/data";
import type { Board, Move } from "../pack/types";
import { HAS_CHANCE } from "./chance";
import { getHintRank } from "./explanations";
import { getLegalMoves } from "./moves";
import { getView } from "./secrets";
import type { Player } from "./types";

const SAMPLE_SIZE = 150;

/**
 * The Easy bot plays a move with a hint half the time, and otherwise any move. In a game of chance
 * it always plays a move with the best hint. It sees no secrets, and samples a long list of moves.
 */
export function getBotMove(
  fullBoard: Readonly<Board>,
  player: Player,
  random: () => number = Math.random,
): Move {
  const board = getView(fullBoard, player);
  const pick = (from: Move[]) => from[Math.floor(random() * from.length)] as Move;
  const legal = getLegalMoves(board, player);
  const moves =
    PACK.hasManyMoves && legal.length > SAMPLE_SIZE
      ? Array.from({ length: SAMPLE_SIZE }, () => pick(legal))
      : legal;
  const ranks =
    HAS_CHANCE || random() < 0.5 ? moves.map((move) => getHintRank(board, move, player)) : [];
  const worstAccepted = HAS_CHANCE ? Math.min(...ranks.filter((rank) => rank >= 0)) : Infinity;
  const hinted = moves.filter((_, i) => (ranks[i] ?? -1) >= 0 && (ranks[i] ?? 0) <= worstAccepted);
  return pick(hinted.length > 0 ? hinted : moves);
}
