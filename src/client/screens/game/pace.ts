// Which moves are played without a tap, and how long each waits.
import type { Move } from "../../index";
import {
  awaitsChance,
  drawChance,
  getBotMove,
  getLegalMoves,
  getTaps,
  HAS_CHANCE,
  LOOK,
  viewDraft,
} from "../../index";
import type { Match } from "./match";

/** In milliseconds. A bot waits longest for its first move, so that the last turn can be seen. */
const PAUSES = { turn: HAS_CHANCE ? 500 : 1000, sameTurn: 350, chance: 100, forced: 700, fast: 60 };

/** True for a bot's move, a chance move with no button, or a forced move such as a pass. */
export function isAutomatic({ board, people }: Match, mover: number): boolean {
  if (!people.includes(mover)) return true;
  if (!HAS_CHANCE) return false;
  if (awaitsChance(board)) return !LOOK.roll;
  if (viewDraft({ board, player: mover })) return false;
  const [only, other] = getLegalMoves(board, mover);
  return other === undefined && getTaps(board, [only as Move], mover)[0]?.cells.length === 0;
}

export const automaticMove = (match: Match, mover: number): Move =>
  awaitsChance(match.board)
    ? drawChance(match.board, match.luck())
    : getBotMove(match.board, mover, match.luck());

export function pauseBefore(
  { board, people, last }: Match,
  mover: number,
  isFast: boolean,
): number {
  if (awaitsChance(board) && !LOOK.roll) return PAUSES.chance;
  if (people.includes(mover)) return PAUSES.forced;
  if (isFast) return PAUSES.fast;
  return last?.mover === mover && HAS_CHANCE ? PAUSES.sameTurn : PAUSES.turn;
}
