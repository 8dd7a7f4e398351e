// Moves one piece between stacks and zones, for an animation or for a move that is half made.
import { plainDiagram } from "../api/diagram";
import type { AnyStep, CellId, Piece } from "../api/outcome";
import type { Frame } from "../api/scene_types";

import { idsAt, pieceName, piecesAt, stackedCells, zoneAt } from "./zones";

/** The topmost piece with this name, or else the topmost piece. */
export function pieceOn(pieces: Piece[], cell: CellId, name?: string): Piece | undefined {
  const held = piecesAt(pieces, cell).reverse();
  return held.find((piece) => pieceName(piece) === name) ?? held[0];
}

/** Takes away the piece, or one piece of a heap. */
const without = (pieces: Piece[], lifted: Piece | undefined): Piece[] =>
  pieces
    .filter((piece) => piece !== lifted || piece.count !== undefined)
    .map((piece) => (piece === lifted ? { ...piece, count: (piece.count ?? 1) - 1 } : piece));

/** Adds one such piece to the cell, and to its heap if it has one. */
function withOneMore(pieces: Piece[], { count, ...piece }: Piece, cell: CellId): Piece[] {
  const heap = pieces.find(
    (each) =>
      each.cell === cell && each.count !== undefined && pieceName(each) === pieceName(piece),
  );
  if (!heap) return [...pieces, { ...piece, cell, ...(count !== undefined && { count: 1 }) }];
  return pieces.map((each) => (each === heap ? { ...heap, count: (heap.count ?? 0) + 1 } : each));
}

export function carried(pieces: Piece[], from: CellId, to: CellId, name?: string): Piece[] {
  const piece = pieceOn(pieces, from, name);
  return piece ? withOneMore(without(pieces, piece), piece, to) : pieces;
}

export function framesOfStep(
  step: AnyStep,
  standing: Piece[],
  after: Piece[],
  steps: AnyStep[],
): Frame[] | undefined {
  const { kind, from, cells, piece: name } = step;
  const stacked: CellId[] = [...stackedCells(standing), ...stackedCells(after)];
  const places = from === undefined ? cells : [from, ...cells];
  if (!places.some((cell) => zoneAt(cell) || stacked.includes(cell))) return undefined;
  if (from === undefined || kind !== "move") return [];
  const later = steps.slice(steps.indexOf(step) + 1);
  let pieces = standing;
  return cells.map((to, i) => {
    const start = cells[i - 1] ?? from;
    const lifted = pieceOn(pieces, start, name);
    const [leaving, meanwhile] = [pieces, without(pieces, lifted)];
    // The viewer may see a back where the piece starts, and its face where it lands.
    const landed = (zoneAt(start) && pieceOn(after, to, name)) || lifted;
    const isSettled =
      zoneAt(to) && later.every((each) => !each.cells.includes(to) && each.from !== to);
    if (isSettled)
      pieces = [...meanwhile.filter(({ cell }) => cell !== to), ...piecesAt(after, to)];
    else pieces = landed ? withOneMore(meanwhile, landed, to) : meanwhile;
    const idOf = (among: Piece[], cell: CellId) => idsAt(among, cell, name).pop() as string;
    return {
      diagram: plainDiagram(pieces),
      meanwhile: plainDiagram(meanwhile),
      leaving: plainDiagram(leaving),
      flights: [{ from: idOf(leaving, start), to: idOf(pieces, to) }],
    };
  });
}
