// Turns the zones that an engine names into indices, as src/engine/external/drawn_answers.cpp does.
import type { EngineZone, PlacedPiece } from "../api/engine_interface";
import type { AnyStep, CellId, Piece } from "../api/outcome";
import { pieceName, zoneAt, zones } from "./zones";

const isZone = (place: unknown): place is EngineZone =>
  typeof place === "object" && place !== null && "zone" in place;

export function cellOf(place: CellId | EngineZone): CellId {
  if (!isZone(place)) return place;
  const isNamed = ({ name, player }: { name: string; player: number }) =>
    name === place.zone && (player === 0 || player === place.ofPlayer);
  const zone = zones().find(isNamed);
  if (!zone) throw new RangeError(`The layout has no zone ${place.zone}`);
  return zone.index;
}

/** The field that names the piece, where a place is given as a piece in a zone. */
export const pieceNamedBy = (place: unknown) =>
  isZone(place) && place.kind ? { piece: pieceName({ ...place, kind: place.kind }) } : {};

export function placedPiece(given: PlacedPiece<CellId>): Piece {
  if (zones().length === 0) return given as Piece;
  const cell = cellOf("cell" in given ? given.cell : given);
  const zone = zoneAt(cell)?.name;
  return { ...given, cell, ...(zone && { zone }) };
}

export function placedStep(given: AnyStep): AnyStep {
  const step = { ...given, ...pieceNamedBy(given.from), cells: given.cells.map(cellOf) };
  for (const key of ["from", "to"] as const) {
    const place = given[key];
    if (place !== undefined) step[key] = cellOf(place);
  }
  for (const key of ["taps", "origins"] as const) {
    const places = given[key];
    if (places) step[key] = places.map(cellOf);
  }
  return step;
}
