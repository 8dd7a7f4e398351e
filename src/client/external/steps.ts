// The twin of src/engine/external/steps.cpp.
import type { AnyStep, Piece } from "./outcome";

type ByCell = Map<number, Piece>;

function byCell(pieces: Piece[]): ByCell {
  const held = pieces.filter(({ count }) => count !== 0);
  // Of those that share a cell, the first counts.
  return new Map(held.reverse().map((piece) => [Number(piece.cell), piece]));
}

/** The cells where `one` has something that `other` lacks. */
function surplusOf(one: ByCell, other: ByCell): number[] {
  return Array.from(one)
    .filter(([cell, { kind, count }]) => {
      const held = other.get(cell);
      return held?.kind !== kind || (held.count ?? -1) < (count ?? -1);
    })
    .map(([cell]) => cell)
    .sort((a, b) => a - b);
}

/** A numeral tells a token from its like. One that another lands on was only sent away. */
function stepOfToken(before: Piece[], after: Piece[]): AnyStep | undefined {
  const ways = before
    .filter(({ numeral }) => numeral !== undefined)
    .map(({ cell: from, kind, numeral }) => {
      const same = after.find((other) => other.kind === kind && other.numeral === numeral);
      return { from, to: same?.cell ?? from };
    })
    .filter(({ from, to }) => from !== to);
  const own = ways.find(({ from }) => ways.every(({ to }) => to !== from));
  return own && { kind: "move", from: own.from, cells: [own.to] };
}

/** For an engine that gives no `steps`: the move itself, from its pieces before and after. */
export function stepsBetween(
  piecesBefore: Piece[],
  piecesAfter: Piece[],
  path?: number[],
): AnyStep[] {
  const ofToken = stepOfToken(piecesBefore, piecesAfter);
  if (ofToken) return [ofToken];
  const [before, after] = [byCell(piecesBefore), byCell(piecesAfter)];
  const lost = surplusOf(before, after);
  const gained = path ?? surplusOf(after, before);
  for (const from of lost) {
    const { kind, count } = before.get(from) as Piece;
    if (typeof count === "number" && gained.length > 0) {
      const round = [
        ...gained.filter((cell) => cell > from),
        ...gained.filter((cell) => cell <= from),
      ];
      return [{ kind: "sow", from, cells: path ?? round }];
    }
    const to = after.has(from) ? undefined : gained.find((cell) => after.get(cell)?.kind === kind);
    if (to !== undefined) return [{ kind: "move", from, cells: [to] }];
  }
  // A new piece comes before those that it turned over.
  const cell = gained.find((each) => !before.has(each)) ?? gained[0] ?? lost[0];
  return cell === undefined ? [] : [{ kind: "place", cells: [cell] }];
}
