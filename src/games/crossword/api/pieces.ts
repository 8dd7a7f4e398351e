// The pieces to draw for a board. The TypeScript version of drawing.cpp.
import type { EnginePiece } from "../../../client/api/engine_interface";
import type { Laid, State } from "./rules";
import { bagSize, rackOf } from "./rules";
import type { TileSet } from "./tiles";
import { BLANK, EMPTY, HIDDEN, isBlank, letterOf, pointsOf, RACK_SIZE, SQUARES } from "./tiles";

/** Cells are numbered: the squares, the rack, the bag, then each player's score and tile count. */
export const FIRST_SLOT = SQUARES.length;
const BAG = FIRST_SLOT + RACK_SIZE;

export const tilePiece = (set: TileSet, { square, tile }: Laid): EnginePiece => ({
  cell: square,
  kind: isBlank(set, tile) ? "blank" : "tile",
  numeral: pointsOf(set, tile),
  letter: letterOf(set, tile),
});

/** The first visible rack, starting from the mover. If all are hidden, the mover's tile backs. */
function rackShown(state: State): string {
  const racks = state.racks.map((_, i) => rackOf(state, (state.player + i) % state.racks.length));
  const open = racks.filter((rack) => !rack.includes(HIDDEN));
  return open.length > 0 ? (open.find(Boolean) ?? "") : rackOf(state);
}

export function piecesOf(set: TileSet, state: State): EnginePiece[] {
  const all = SQUARES.filter((square) => state.squares[square] !== EMPTY).map((square) =>
    tilePiece(set, { square, tile: state.squares.charAt(square) }),
  );
  for (const [slot, tile] of [...rackShown(state)].entries()) {
    const cell = FIRST_SLOT + slot;
    if (tile === BLANK || tile === HIDDEN)
      all.push({ cell, kind: tile === BLANK ? "rackBlank" : "back" });
    else all.push({ ...tilePiece(set, { square: cell, tile }), kind: "rackTile" });
  }
  all.push({ cell: BAG, kind: "bag", numeral: bagSize(state) });
  for (const [i, numeral] of state.scores.entries())
    all.push(
      { cell: BAG + 1 + 2 * i, kind: "score", numeral, letter: `${i + 1}` },
      { cell: BAG + 2 + 2 * i, kind: "held", numeral: rackOf(state, i).length },
    );
  return all;
}
