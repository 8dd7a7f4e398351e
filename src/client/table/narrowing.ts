// How each tap narrows the moves of a turn, until one move is left.
import type { Progress, Selection, Tap } from "../api/tap_types";

/** In `tapped`, this starts the words that the player has chosen among many buttons. */
export const WORDS = "#";

export interface Candidate extends Progress {
  tap: Tap;
}

export const cellsTapped = (tapped: string[]): string[] =>
  tapped.filter((id) => !id.startsWith(WORDS));

/** The moves that the taps can still lead to. A forbidden move counts only if no legal move does. */
export function candidatesAfter(taps: Tap[], tapped: string[]): Candidate[] {
  const words =
    tapped
      .filter((id) => id.startsWith(WORDS))
      .pop()
      ?.slice(WORDS.length) ?? "";
  const candidates: Candidate[] = [];
  for (const tap of taps) {
    const progress = `${tap.move} `.startsWith(words) && tap.follow?.(cellsTapped(tapped));
    if (progress && (words === "" || progress.isWhole)) candidates.push({ tap, ...progress });
  }
  const isWholeAndLegal = ({ tap, isWhole }: Candidate) => isWhole && !tap.forbiddenKey;
  return candidates.some(isWholeAndLegal)
    ? candidates.filter(({ tap, isWhole }) => !tap.forbiddenKey || !isWhole)
    : candidates;
}

export const withTaps = (tapped: string[]): Selection => (tapped.length > 0 ? { tapped } : {});

/** The selection after these taps, which is a move if only one is left. */
function settle(taps: Tap[], tapped: string[]): Selection | undefined {
  const candidates = candidatesAfter(taps, tapped);
  const legal = candidates.filter(({ tap }) => !tap.forbiddenKey);
  const [first] = legal.length > 0 ? legal : candidates;
  if (!first) return undefined;
  const { move, forbiddenKey } = first.tap;
  const picked = tapped[tapped.length - 1];
  if (candidates.every(({ isCarrying }) => isCarrying)) return { tapped, picked };
  if (forbiddenKey) return { ...withTaps(tapped.slice(0, -1)), tried: move };
  return legal.every(({ tap }) => tap.move === move) && !first.isCarrying ? { move } : { tapped };
}

/** Whether the last tap only picked a piece, which the player may then put back or exchange. */
export const isHolding = (taps: Tap[], tapped: string[]): boolean =>
  tapped.length === 1 ||
  (tapped[tapped.length - 1]?.includes(":") ?? false) ||
  candidatesAfter(taps, tapped).every(({ isCarrying }) => isCarrying);

export function tapOn(taps: Tap[], selection: Selection, id: string): Selection {
  const tapped = cellsTapped(selection.tapped ?? []);
  const onward = settle(taps, [...tapped, id]);
  if (onward) return onward;
  const earlier = tapped.slice(0, -1);
  if (id.includes(":") && tapped.includes(id)) {
    const rest = tapped.filter((each) => each !== id);
    return withTaps(candidatesAfter(taps, rest).length > 0 ? rest : []);
  }
  if (id === tapped[earlier.length]) return withTaps(earlier);
  return (isHolding(taps, tapped) && settle(taps, [...earlier, id])) || withTaps(tapped);
}
