// Tells apart moves that have the same legs, by the other places that they change.
import { batchesOnlyIn } from "./journeys";
import type { SeenMove } from "./legs";
import type { Spot } from "./matching";
import { idsAt, piecesAt, zoneAt } from "./zones";

/** Each spot as JSON. In a row, a new piece shows on the piece that it goes beside. */
function changedSpots({ before, after }: SeenMove): string[] {
  const left = batchesOnlyIn(before, after).map(({ cell, name }) => idsAt(before, cell, name));
  const arrived = batchesOnlyIn(after, before).map(({ cell, piece }) => {
    const ids = idsAt(before, cell);
    const place = Math.min(Math.max(piecesAt(after, cell).indexOf(piece) - 1, 0), ids.length - 1);
    return zoneAt(cell)?.type === "row" ? ids.slice(place, place + 1) : ids;
  });
  return [...left, ...arrived].map((spot) => JSON.stringify(spot));
}

/** For each move, the spots that it changes and that some other move does not. */
export function extrasOf(moves: SeenMove[]): Spot[][] {
  const changes = moves.map(changedSpots);
  const countIn = (spots: string[], spot: string) => spots.filter((each) => each === spot).length;
  return changes.map((own) =>
    Array.from(new Set(own))
      .filter((spot) => changes.some((other) => countIn(other, spot) < countIn(own, spot)))
      .map((spot) => JSON.parse(spot)),
  );
}
