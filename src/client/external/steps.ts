// The TypeScript version of src/engine/external/steps.cpp.
import type { AnyStep, Piece } from "../api/outcome";

type ByCell = Map<number, Piece>;

function byCell(pieces: Piece[]): ByCell {
  const held = pieces.filter(({ count }) => count !== 0);
  // Where pieces share a cell, the first piece is used.
  return new Map(held.reverse().map((piece) => [Number(piece.cell), piece]));
}

const isSamePiece = (one: Piece, other: Piece | undefined): other is Piece =>
  one.kind === other?.kind && one.letter === other.letter;

/** The cells where `one` has something that `other` lacks. */
function surplusOf(one: ByCell, other: ByCell): number[] {
  return Array.from(one)
    .filter(([cell, piece]) => {
      const held = other.get(cell);
      return !isSamePiece(piece, held) || (held.count ?? -1) < (piece.count ?? -1);
    })
    .map(([cell]) => cell)
    .sort((a, b) => a - b);
}

/** Follows tokens by their numerals. A token that another lands on was captured, and not played. */
function stepOfToken(before: Piece[], after: Piece[]): AnyStep | undefined {
  const journeys = before
    .filter(({ numeral }) => numeral !== undefined)
    .map((token) => {
      const { cell: from, numeral } = token;
      const same = after.find((other) => isSamePiece(token, other) && other.numeral === numeral);
      return { from, to: same?.cell ?? from };
    })
    .filter(({ from, to }) => from !== to);
  const played = journeys.find(({ from }) => journeys.every(({ to }) => to !== from));
  return played && { kind: "move", from: played.from, cells: [played.to] };
}

/** A move's first step, guessed from the pieces before and after the move. */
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
    const left = before.get(from) as Piece;
    if (typeof left.count === "number" && gained.length > 0) {
      const round = [
        ...gained.filter((cell) => cell > from),
        ...gained.filter((cell) => cell <= from),
      ];
      return [{ kind: "sow", from, cells: path ?? round }];
    }
    const to = after.has(from)
      ? undefined
      : gained.find((cell) => isSamePiece(left, after.get(cell)));
    if (to !== undefined) return [{ kind: "move", from, cells: [to] }];
  }
  // Prefer a newly placed piece to a piece that the move flipped.
  const cell = gained.find((each) => !before.has(each)) ?? gained[0] ?? lost[0];
  return cell === undefined ? [] : [{ kind: "place", cells: [cell] }];
}
