// Where two equal pieces move at once, the boards before and after do not show which piece went
// where. The other moves of the turn do: a true hop comes up in many moves, and a false one in few.
import type { AnyStep, CellId } from "../api/outcome";

const MOST_PIECES = 4;

const hopOf = (from: CellId | undefined, to: CellId | undefined) => `${from} ${to}`;

function ordersOf<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  const startingWith = (item: Item, i: number) =>
    ordersOf(items.filter((_, other) => other !== i)).map((rest) => [item, ...rest]);
  return ([] as Item[][]).concat(...items.map(startingWith));
}

/** Returns a function that gives guessed steps their likeliest ends. `turn` has each move's steps. */
export function pairingFor(turn: AnyStep[][]): (steps: AnyStep[]) => AnyStep[] {
  const counts = new Map<string, number>();
  for (const steps of turn) {
    const hops = new Set<string>();
    for (const { from } of steps) for (const { cells } of steps) hops.add(hopOf(from, cells[0]));
    // A move of one piece is certain, and a move of several is less so.
    for (const hop of hops) counts.set(hop, (counts.get(hop) ?? 0) + 1 / hops.size);
  }
  const weightOf = (steps: AnyStep[]) =>
    steps.reduce((total, { from, cells }) => total * (counts.get(hopOf(from, cells[0])) ?? 0), 1);
  return (steps) => {
    if (steps.length > MOST_PIECES || steps.some(({ piece }) => piece !== steps[0]?.piece))
      return steps;
    return ordersOf(steps)
      .map((ends) => steps.map((step, i) => ({ ...step, cells: ends[i]?.cells ?? [] })))
      .reduce((best, each) => (weightOf(each) > weightOf(best) + 1e-9 ? each : best));
  };
}
