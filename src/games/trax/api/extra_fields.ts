// The fields of `--extras`, which follow @slugbugblue/trax.
import { iconOf, markedIconOf } from "./icon";
import { parsePlacement } from "./notation";
import type { Options, Placement, Turn } from "./rules";
import { drop, entering, takeTurn } from "./rules";
import type { Cell, PlacedTile, TileLetter } from "./tiles";
import {
  ALL_EDGES,
  BOTTOM,
  beyond,
  countOf,
  isSameCell,
  Layout,
  LEFT,
  letterOf,
  RIGHT,
  shiftFor,
  TOP,
} from "./tiles";

/** A tile, or a cave. */
interface Dropped extends Cell {
  tile: TileLetter | "x";
}

export interface NumberedTile extends Dropped {
  /** The move that laid the tile, from 1. */
  move: number;
  /** How many tiles were laid before this tile. */
  seq: number;
}

/** Cells are coordinates in the layout after the move. */
export interface ExtraFields {
  icon: string;
  markedIcon: string;
  /** The move's tiles, with an `x` for each cave. */
  dropped: NumberedTile[];
  /** Every tile, in the order of `seq`. */
  tiles: NumberedTile[];
}

const isTile = <Each extends Dropped>(each: Each): each is Each & PlacedTile => each.tile !== "x";

/**
 * Lists a move's tiles in the order of `seq`. Unlike `drop`, this looks up, down, left and then
 * right of each tile, and goes on after a cave.
 */
function tilesInSequence(layout: Layout, played: PlacedTile): Dropped[] {
  const listed: Dropped[] = [played];
  for (const from of listed) {
    for (const edge of isTile(from) ? [TOP, BOTTOM, LEFT, RIGHT] : []) {
      const cell = beyond(from, edge);
      if (layout.at(cell) || listed.some((each) => isSameCell(each, cell))) continue;
      const { black, white } = entering(layout, cell, listed.filter(isTile));
      const most = Math.max(countOf(black), countOf(white));
      const track = countOf(black) === 2 ? black : ALL_EDGES ^ white;
      if (most >= 2) listed.push({ ...cell, tile: most > 2 ? "x" : letterOf(track) });
    }
  }
  return listed;
}

/** Each move must be legal, except that the last move may make a cave. */
export function extraFieldsOf(options: Options, moves: string[]): ExtraFields {
  let numbered: NumberedTile[] = [];
  let turn: Turn = { layout: new Layout([]), tiles: [], paths: [], winner: undefined };
  for (const [i, name] of moves.entries()) {
    const { layout } = turn;
    const { tiles, fault } = drop(options, layout, parsePlacement(name) as Placement);
    const played = tiles[0] as PlacedTile;
    let seq = layout.tiles.length;
    for (const each of tilesInSequence(layout, played))
      numbered.push({ ...each, move: i + 1, seq: isTile(each) ? seq++ : seq });
    const shift = shiftFor(played);
    numbered = numbered.map((each) => ({ ...each, x: each.x + shift.x, y: each.y + shift.y }));
    turn = fault
      ? { ...turn, layout: new Layout(numbered.filter(isTile)) }
      : takeTurn(options, layout, 1 + (i % 2), tiles);
  }
  const dropped = numbered.filter(({ move }) => move === moves.length);
  const caves = dropped.filter((each) => !isTile(each));
  return {
    icon: iconOf(turn, caves),
    markedIcon: markedIconOf({ ...turn, tiles: dropped.filter(isTile) }, caves),
    dropped,
    tiles: numbered.filter(isTile),
  };
}
