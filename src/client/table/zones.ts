// The zones of the layout, and the names and ids of the pieces in them.
import type { CellId, Piece } from "../api/outcome";
import { isOnBoard } from "../api/places";
import type { Zone } from "../api/types";
import { PACK } from "../pack/data";

export const zones = (): Zone[] => PACK.layout.zones ?? [];

export const zoneAt = (cell: CellId | undefined): Zone | undefined =>
  zones().find(({ index }) => index === cell);

/** What tells a piece from the others in its zone, as in `QS` or `tile-Q-10`. */
export const pieceName = ({ kind, letter, numeral }: Omit<Piece, "cell">): string =>
  [kind, letter || undefined, numeral].filter((part) => part !== undefined).join("-");

export const totalOf = (pieces: Piece[]): number =>
  pieces.reduce((total, { count = 1 }) => total + count, 0);

export const piecesAt = (pieces: Piece[], cell: CellId): Piece[] =>
  pieces.filter((piece) => piece.cell === cell && piece.count !== 0);

/** Several pieces that are all alike, such as the backs of a hand. They are tapped as one. */
export const isBunch = (held: Piece[]): boolean =>
  totalOf(held) > 1 && new Set(held.map(pieceName)).size === 1;

/** The names of a zone's pieces, made unique: a second `QS` is `QS~1`. */
export function uniqueNames(held: Piece[]): string[] {
  const seen = new Map<string, number>();
  return held.map(pieceName).map((name) => {
    const earlier = seen.get(name) ?? 0;
    seen.set(name, earlier + 1);
    return earlier > 0 ? `${name}~${earlier}` : name;
  });
}

/**
 * The ids of the scene's cells for a cell or a zone. In a hand or a row, they are those of the
 * pieces with this name, or of all the pieces if none has the name.
 */
export function idsAt(pieces: Piece[], cell: CellId, name?: string): string[] {
  const held = piecesAt(pieces, cell);
  const type = zoneAt(cell)?.type ?? "pile";
  if (type === "pile" || held.length === 0 || isBunch(held)) return [`${cell}`];
  const ids = uniqueNames(held).map((each) => `${cell}:${each}`);
  const named = ids.filter((_, i) => pieceName(held[i] as Piece) === name);
  return named.length > 0 ? named : ids;
}

/** How many pieces the piece with this id stands for. */
export function countAt(pieces: Piece[], id: string): number {
  const { cell, piece = "" } = markOn(id, "");
  const held = piecesAt(pieces, cell);
  return held[uniqueNames(held).indexOf(piece)]?.count ?? 1;
}

/** A mark on the scene's cell with this id. */
export function markOn(id: string, name: string) {
  const [cell, ...piece] = id.split(":");
  return { cell: Number(cell), name, ...(piece.length > 0 && { piece: piece.join(":") }) };
}

/** The cells on which pieces lie on top of each other. Pieces that all have a numeral do not. */
export function piledCells(pieces: Piece[]): Set<CellId> {
  const [seen, shared, plain] = [new Set<CellId>(), new Set<CellId>(), new Set<CellId>()];
  for (const { cell, numeral, count } of pieces.filter(isOnBoard)) {
    (seen.has(cell) ? shared : seen).add(cell);
    if (numeral === undefined || count !== undefined) plain.add(cell);
  }
  return new Set(Array.from(shared).filter((cell) => plain.has(cell)));
}

/** The cells whose pieces are lined up or piled, in the order of their indices. */
export function stackedCells(pieces: Piece[]): number[] {
  const piled = piledCells(pieces);
  return PACK.layout.cells
    .filter(({ index, kind }) => piled.has(index) || PACK.look.cells[kind]?.stack)
    .map(({ index }) => index);
}

/** Joins pieces that are alike and follow each other in one place into a heap, and drops empty heaps. */
export function heapsOf(pieces: Piece[]): Piece[] {
  const sameOf = (piece: Piece) => `${pieceName(piece)} ${piece.ofPlayer ?? 0} ${!piece.isDimmed}`;
  const heaps: Piece[] = [];
  const tops = new Map<CellId, Piece>();
  for (const piece of pieces.filter(({ count }) => count !== 0)) {
    const top = tops.get(piece.cell);
    if (top && sameOf(top) === sameOf(piece)) top.count = totalOf([top, piece]);
    else heaps.push(tops.set(piece.cell, { ...piece }).get(piece.cell) as Piece);
  }
  return heaps;
}
