// The measured facts that are read off the pieces before and after a move.

import { PACK } from "../pack/data";
import { teamOf } from "../pack/teams";
import {
  directionOf,
  isAtBottom,
  lengthOf,
  longestLineThrough,
  mannerOfTaking,
  ownerOf,
  piecesBetween,
  wayBetween,
} from "./lines";
import type { Piece } from "./outcome";
import { changesBetween } from "./piece_changes";
import { isOnBoard } from "./places";
import type { Player } from "./types";

export function readPieces(allBefore: Piece[], allAfter: Piece[], mover: Player) {
  const [before, pieces] = [allBefore.filter(isOnBoard), allAfter.filter(isOnBoard)];
  const changes = changesBetween(before, pieces, mover);
  const { from, to } = changes;
  const way = from !== undefined && to !== undefined ? wayBetween(from, to) : undefined;
  const down = way?.[1] ?? 0;
  const isAtTop = mover === PACK.sides?.atTop;
  const rows = PACK.layout.grid.map(({ row }) => row);
  const held = new Set(pieces.filter(({ count }) => count !== 0).map(({ cell }) => cell));
  const signOf = (owner?: Player) => (!owner ? 0 : teamOf(owner) === teamOf(mover) ? 1 : -1);
  return {
    ...changes,
    direction: way && directionOf(way),
    distance: way ? lengthOf(way) : 0,
    forward: isAtTop ? down : 0 - down,
    passedOver: from !== undefined && to !== undefined ? piecesBetween(before, from, to) : 0,
    farRow: way !== undefined && rows[to ?? 0] === (isAtTop ? Math.max(...rows) : 0),
    atBottom: to !== undefined && isAtBottom(held, to),
    takenBy: mannerOfTaking(changes, pieces),
    pieceLead: pieces.reduce((lead, each) => lead + signOf(ownerOf(each)) * (each.count ?? 1), 0),
    inLine: to === undefined ? 0 : longestLineThrough(pieces, to),
    emptyCells: PACK.layout.cells.length - held.size,
  };
}
