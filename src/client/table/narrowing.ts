// How each tap narrows the moves of a turn, until one move is left.

import { isPieceId } from "../api/cell_names";
import type { Progress, Selection, Tap } from "../api/tap_types";

export interface Candidate extends Progress {
  tap: Tap;
}

/** The moves that the selection can still lead to. A forbidden move gives way to a legal move. */
export function candidatesOf(taps: Tap[], { tapped = [], among = [] }: Selection): Candidate[] {
  const chosen = among[among.length - 1];
  const candidates: Candidate[] = [];
  for (const tap of taps) {
    const progress = (!chosen || chosen.includes(tap.move)) && tap.follow?.(tapped);
    if (progress) candidates.push({ tap, ...progress });
  }
  const isWholeAndLegal = ({ tap, isWhole }: Candidate) => isWhole && !tap.forbiddenKey;
  return candidates.some(isWholeAndLegal)
    ? candidates.filter(({ tap, isWhole }) => !tap.forbiddenKey || !isWhole)
    : candidates;
}

/** The selection after these taps, or undefined if they lead to no move. */
function settle(taps: Tap[], tapped: string[]): Selection | undefined {
  const candidates = candidatesOf(taps, { tapped });
  const legal = candidates.filter(({ tap }) => !tap.forbiddenKey);
  const [first] = legal.length > 0 ? legal : candidates;
  if (!first) return undefined;
  const { move, forbiddenKey, confirms } = first.tap;
  if (candidates.every(({ isCarrying }) => isCarrying))
    return { tapped, picked: tapped[tapped.length - 1] };
  if (forbiddenKey) return { tapped: tapped.slice(0, -1), tried: move };
  // The rest of a jump is made for the player, but no other piece is moved for them.
  const isDecided = legal.every(({ tap }) => tap.move === move) && !confirms;
  return isDecided && !first.isCarrying && !first.hasPiecesLeft ? { move } : { tapped };
}

/** Whether the last tap only picked a piece, which the player may then put back or exchange. */
export const isHolding = ({ tapped = [], picked }: Selection): boolean =>
  picked !== undefined || tapped.length === 1 || (tapped.length > 0 && tapped.every(isPieceId));

/** The taps that remain if the player puts this piece back, or undefined if they do not hold it. */
export function putBack(selection: Selection, id: string): string[] | undefined {
  const { tapped = [] } = selection;
  const index = tapped.lastIndexOf(id);
  const isHeld = index === tapped.length - 1 || tapped.every(isPieceId);
  return index >= 0 && isHeld && isHolding(selection)
    ? tapped.filter((_, i) => i !== index)
    : undefined;
}

export function tapOn(taps: Tap[], selection: Selection, id: string): Selection {
  const { tapped = [] } = selection;
  const onward = settle(taps, [...tapped, id]);
  if (onward) return onward;
  const [only, other] = candidatesOf(taps, selection);
  if (only?.tap.confirms && only.isWhole && !other && id === tapped[tapped.length - 1])
    return { move: only.tap.move };
  const rest = putBack(selection, id);
  if (rest) return { tapped: candidatesOf(taps, { tapped: rest }).length > 0 ? rest : [] };
  return (isHolding(selection) && settle(taps, [...tapped.slice(0, -1), id])) || selection;
}

/** The selection before the last tap or choice. */
export function takenBack(taps: Tap[], { tapped = [], among = [] }: Selection): Selection {
  if (among.length > 0) return { tapped, among: among.slice(0, -1) };
  const rest = tapped.slice(0, -1);
  const { picked } = settle(taps, rest) ?? {};
  return { tapped: rest, picked };
}
