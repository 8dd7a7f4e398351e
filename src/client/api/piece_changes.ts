// The TypeScript version of src/engine/measured/piece_changes.cpp, which explains each step.
import { lengthOf, ownerOf, wayBetween } from "./lines";
import type { Piece } from "./outcome";
import type { Player } from "./types";

interface Lot {
  cell: number;
  piece: Piece;
  count: number;
}
type Journey = [from: Lot, to: Lot];

const isAlike = (one: Piece, other: Piece) =>
  (["kind", "letter", "numeral", "ofPlayer"] as const).every((key) => one[key] === other[key]);

const compareKinds = (one: Piece, other: Piece) =>
  Number(one.kind > other.kind) - Number(one.kind < other.kind) ||
  (one.numeral ?? 0) - (other.numeral ?? 0);

const totalOf = (lots: { count?: number }[]) =>
  lots.reduce((total, { count = 1 }) => total + count, 0);

function lotsOnlyIn(one: Piece[], other: Piece[]): Lot[] {
  return one
    .map((piece) => {
      const same = other.filter((there) => there.cell === piece.cell && isAlike(piece, there));
      return { cell: Number(piece.cell), piece, count: (piece.count ?? 1) - totalOf(same) };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.cell - b.cell || compareKinds(a.piece, b.piece));
}

export function changesBetween(before: Piece[], after: Piece[], mover: Player) {
  const isOwn = ({ piece }: Lot) => ownerOf(piece) === mover;
  let [left, arrived] = [lotsOnlyIn(before, after), lotsOnlyIn(after, before)];
  function pairLots(matches: (from: Lot, to: Lot) => boolean): Journey[] {
    const pairs: Journey[] = [];
    for (const from of left)
      for (const to of arrived) {
        const count = Math.min(from.count, to.count);
        if (count === 0 || !matches(from, to)) continue;
        pairs.push([from, { ...to, count }]);
        from.count -= count;
        to.count -= count;
      }
    left = left.filter(({ count }) => count > 0);
    arrived = arrived.filter(({ count }) => count > 0);
    return pairs;
  }
  let journeys = pairLots((from, to) => isAlike(from.piece, to.piece));
  if (journeys.length === 0 && arrived.length === 1)
    journeys = pairLots((from, to) => isOwn(from) && from.cell !== to.cell);
  const turns = pairLots((from, to) => from.cell === to.cell);

  const distanceOf = ([from, to]: Journey) => lengthOf(wayBetween(from.cell, to.cell));
  const comesFirst = (one: Journey, other: Journey) =>
    isOwn(one[0]) === isOwn(other[0]) ? distanceOf(one) < distanceOf(other) : isOwn(one[0]);
  const [from, to] =
    journeys.length > 0
      ? journeys.reduce((best, each) => (comesFirst(each, best) ? each : best))
      : [undefined, arrived[0]];
  const isSingle = (from ?? to)?.piece.count === undefined;
  return {
    moved: totalOf(journeys.map(([, lot]) => lot)),
    placed: totalOf(arrived),
    taken: totalOf(left),
    turned: totalOf(turns.map(([, lot]) => lot)),
    movedKind: from?.piece.kind,
    newKind: from && to?.piece.kind !== from.piece.kind ? to?.piece.kind : undefined,
    takenKind: left[0]?.piece.kind,
    from: isSingle ? from?.cell : undefined,
    to: isSingle ? to?.cell : undefined,
    victims: [...left, ...turns.map(([, lot]) => lot)].map(({ cell }) => cell),
  };
}
