// Turns a move's steps into legs: one for each piece that the player moves by hand.
import type { AnyStep, CellId, Piece } from "../api/outcome";
import type { Player } from "../api/types";
import { PACK } from "../pack/data";
import { pieceOn } from "./carry";
import { batchesOnlyIn } from "./journeys";
import type { Leg } from "./matching";
import { lastOf } from "./matching";
import { idsAt, zoneAt } from "./zones";

/** A move, as its player can foresee it. */
export interface SeenMove {
  player: Player | undefined;
  before: Piece[];
  after: Piece[];
  steps: AnyStep[];
}

function areNeighbours(one: CellId, other: CellId): boolean {
  const [a, b] = [one, other].map((cell) => PACK.layout.grid[Number(cell)]);
  return !!a && !!b && Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row)) <= 1;
}

/** Where a step out of a zone names no piece, the piece is one that the zone has lost. */
function withNames({ before, after, steps }: SeenMove): AnyStep[] {
  const isUnnamed = ({ from, piece }: AnyStep) => piece === undefined && zoneAt(from);
  const lost = steps.some(isUnnamed) ? batchesOnlyIn(before, after) : [];
  return steps.map((step) => {
    const batch =
      isUnnamed(step) && lost.find(({ cell, count }) => cell === step.from && count > 0);
    if (batch) batch.count--;
    return batch ? { ...step, piece: batch.name } : step;
  });
}

/**
 * The first step, and the later steps that the player also makes by hand: another card from the
 * same hand, another piece of the same kind, or the same piece going on. The rook of a castling is
 * none of those.
 */
export function stepsByHand(move: SeenMove): AnyStep[] {
  const { before, after, player } = move;
  const [first, ...later] = withNames(move) as [AnyStep, ...AnyStep[]];
  const played = pieceOn(before, first.from ?? 0, first.piece);
  const steps = [first];
  for (const step of later.filter(({ kind }) => kind === "move")) {
    const { from = -1 } = step;
    const [piece, end] = [pieceOn(before, from, step.piece), lastOf([from, ...step.cells])];
    const isAlike = piece?.kind === played?.kind && (piece?.ofPlayer ?? player) === player;
    // After a hit on cell 5, a step from 5 to the bar moves the piece that was hit.
    const movesVictim = piece && (zoneAt(end) || pieceOn(after, end)?.kind === piece.kind);
    const goesOn = !movesVictim && steps.some(({ cells }) => lastOf(cells) === from);
    if (isAlike || (zoneAt(from) ? from === first.from : goesOn)) steps.push(step);
  }
  return steps;
}

/**
 * A piece is tapped where it lands after a jump, but not on the cells that it slides through. A
 * card that goes from one zone to another takes one tap.
 */
export function legOf({ from = 0, cells, piece, taps = [] }: AnyStep, pieces: Piece[]): Leg {
  const stops = cells.filter((cell, i) =>
    i === cells.length - 1
      ? !zoneAt(from) || !zoneAt(cell)
      : !areNeighbours(cells[i - 1] ?? from, cell),
  );
  const start = [...idsAt(pieces, from, piece), ...taps.map(String)];
  return { spots: [start, ...stops.map((cell) => idsAt(pieces, cell))], piece };
}

/** Whether each leg starts where the leg before it ends. */
export const isChain = (legs: Leg[]): boolean =>
  legs.slice(1).every(({ spots }, i) => {
    const earlier = (legs[i] as Leg).spots;
    return earlier.length > 1 && `${spots[0]}` === `${lastOf(earlier)}`;
  });

/** The legs of a chain as one leg, so that the piece need not be picked up again. */
export function joined([first, ...later]: Leg[]): Leg[] {
  const spots = later.reduce((all, leg) => all.concat(leg.spots.slice(1)), first?.spots ?? []);
  return first ? [{ ...first, spots }] : [];
}
