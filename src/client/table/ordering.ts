// In which order the player may make the legs of a move.

import { isPieceId } from "../api/cell_names";
import type { Piece } from "../api/outcome";
import type { Leg, MayBegin } from "./matching";
import { keyOf } from "./matching";
import { countAt } from "./zones";

/** The legs of one listed move. `isOrdered` is false if the engine has not said which comes first. */
export interface ListedLegs {
  legs: Leg[];
  isOrdered: boolean;
}

/** The key of each leg, numbered so that a second equal leg differs from the first. */
function numberedKeys(legs: Leg[]): string[] {
  const keys = legs.map(keyOf);
  return keys.map((key, i) => `${keys.slice(0, i).filter((each) => each === key).length}${key}`);
}

/**
 * A leg may come once the legs that precede it in some listed move have been made. So a checker on
 * the bar must enter first, since no listed move starts otherwise. Legs without an order may come
 * at any time, after the piece that every move has to move.
 */
export function orderOf(turn: ListedLegs[], pieces: Piece[]): MayBegin {
  const startOf = ({ spots }: Leg) => `${spots[0]}`;
  const starts = turn.map(({ legs }) => legs.filter(({ spots }) => spots[1]).map(startOf));
  const forced = starts[0]?.filter((start) => starts.every((each) => each.includes(start))) ?? [];
  const preceding = new Map<string, Map<string, string[]>>();
  for (const { legs, isOrdered } of turn) {
    const keys = numberedKeys(legs);
    const first = keys.filter((_, i) => forced.includes(startOf(legs[i] as Leg)));
    for (const [i, key] of keys.entries()) {
      const earlier = isOrdered ? keys.slice(0, i) : first.includes(key) ? [] : first.slice(0, 1);
      preceding.set(key, (preceding.get(key) ?? new Map()).set(`${earlier}`, earlier));
    }
  }
  return (leg, id, begun) => {
    const uses = begun.filter(({ ids }) => ids[0] === id).length;
    if (isPieceId(id) && uses >= countAt(pieces, id)) return false;
    const made = numberedKeys([...begun.map((each) => each.leg), leg]);
    const orders = preceding.get(made.pop() as string)?.values() ?? [[]];
    return Array.from(orders).some((earlier) => earlier.every((key) => made.includes(key)));
  };
}
