// Works out a move's steps where one place can hold several pieces. The TypeScript version of
// src/engine/external/journeys.cpp, which explains each step.
import type { AnyStep, Piece } from "../api/outcome";
import { isOnBoard } from "../api/places";
import type { Player } from "../api/types";
import { pieceName, stackedCells, zoneAt } from "./zones";

const MOST_STEPS = 16;
const MOST_MARKED = 6;

/** Pieces of one name that have left a place, or that have come to it. */
export interface Batch {
  cell: number;
  name: string;
  /** The first of the pieces. */
  piece: Piece;
  count: number;
}

type Trip = { from: Batch; to: Batch };

const cellsOf = (batches: Batch[]) => Array.from(new Set(batches.map(({ cell }) => cell)));

/** Before ES2019, `sort` need not be stable. */
const sortedBy = <Item>(items: Item[], rankOf: (item: Item) => number): Item[] =>
  items
    .map((item, i) => ({ item, i, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank || a.i - b.i)
    .map(({ item }) => item);

export function batchesOnlyIn(one: Piece[], other: Piece[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const [i, piece] of [...one, ...other].entries()) {
    const [cell, name] = [Number(piece.cell), pieceName(piece)];
    const batch = batches.get(`${cell} ${name}`) ?? { cell, name, piece, count: 0 };
    batch.count += (i < one.length ? 1 : -1) * (piece.count ?? 1);
    batches.set(`${cell} ${name}`, batch);
  }
  const surplus = Array.from(batches.values()).filter(({ count }) => count > 0);
  return sortedBy(surplus, ({ cell }) => cell);
}

/** The trips in the order of their steps, starting with those that the mover surely made by hand. */
const [FROM_HAND, OWN_PIECE, ANY_PIECE, FROM_OWN_PILE, FROM_SHARED_ZONE, OTHER] = [
  0, 1, 2, 3, 4, 5,
];

function rankOf({ from }: Trip, trips: Trip[], mover: Player): number {
  const zone = zoneAt(from.cell);
  if (zone?.player === mover) return zone.type === "pile" ? FROM_OWN_PILE : FROM_HAND;
  if (zone) return zone.player ? OTHER : FROM_SHARED_ZONE;
  if (from.piece.ofPlayer) return from.piece.ofPlayer === mover ? OWN_PIECE : OTHER;
  const isKnockedOff = trips.some(({ to }) => to.cell === from.cell && to.name !== from.name);
  return isKnockedOff ? OTHER : ANY_PIECE;
}

function stepsOfTrips(trips: Trip[]): AnyStep[] {
  const steps: AnyStep[] = [];
  for (const { from, to } of trips) {
    const isFromPile = zoneAt(from.cell)?.type === "pile";
    const isSameWay = (step: AnyStep) => step.from === from.cell && step.cells[0] === to.cell;
    const piece = isFromPile ? to.name : from.name;
    for (let i = 0; i < to.count && steps.length < MOST_STEPS; i++)
      if (!isFromPile || isOnBoard(to) || !steps.some(isSameWay))
        steps.push({ kind: "move", from: from.cell, cells: [to.cell], piece });
  }
  return steps;
}

/** Undefined unless the move changes a zone, a stack, or a cell on which pieces are piled. */
export function journeysBetween(
  before: Piece[],
  after: Piece[],
  mover: Player,
): AnyStep[] | undefined {
  let [left, arrived] = [batchesOnlyIn(before, after), batchesOnlyIn(after, before)];
  const stacked = [...stackedCells(before), ...stackedCells(after)];
  const isPlain = (batch: Batch) => isOnBoard(batch) && !stacked.includes(batch.cell);
  if (left.every(isPlain) && arrived.every(isPlain)) return undefined;
  const trips: Trip[] = [];
  function pair(matches: (from: Batch, to: Batch) => boolean): void {
    for (const from of left)
      for (const to of arrived) {
        const count = Math.min(from.count, to.count);
        if (count === 0 || from.cell === to.cell || !matches(from, to)) continue;
        trips.push({ from, to: { ...to, count } });
        from.count -= count;
        to.count -= count;
      }
    left = left.filter(({ count }) => count > 0);
    arrived = arrived.filter(({ count }) => count > 0);
  }
  pair((from, to) => from.name === to.name);
  pair((from, to) =>
    isOnBoard(from)
      ? from.piece.ofPlayer === mover && to.piece.ofPlayer === mover && isOnBoard(to)
      : zoneAt(from.cell)?.player === mover,
  );
  pair((from) => zoneAt(from.cell)?.player === 0);

  const rank = (trip: Trip) => rankOf(trip, trips, mover);
  const moves = stepsOfTrips(sortedBy(trips, rank));
  const placings = arrived.filter(isOnBoard).map(({ cell }) => ({ kind: "place", cells: [cell] }));
  const inZones = arrived.reduce((total, { count }) => total + count, 0);
  if (placings.length === 0 && trips.length === 0 && inZones > 0 && inZones <= MOST_MARKED)
    placings.push({ kind: "place", cells: cellsOf(arrived) });
  const discards: AnyStep[] = [];
  for (const { cell, name, count } of left) {
    const zone = zoneAt(cell);
    for (
      let i = 0;
      zone?.player === mover && zone.type !== "pile" && i < Math.min(count, MOST_STEPS);
      i++
    )
      discards.push({ kind: "move", from: cell, cells: [], piece: name });
  }
  const movesFirst = trips.some((trip) => rank(trip) <= OWN_PIECE || isOnBoard(trip.to));
  const isFromHand = trips.some((trip) => rank(trip) === FROM_HAND);
  const played: AnyStep[] = movesFirst ? [...moves, ...placings] : [...placings, ...moves];
  const steps = isFromHand ? [...played, ...discards] : [...discards, ...played];
  const taken = cellsOf(left.filter(isOnBoard));
  if (steps.length === 0 && taken.length > 0) return [{ kind: "capture", cells: taken }];
  return steps.slice(0, MOST_STEPS);
}
