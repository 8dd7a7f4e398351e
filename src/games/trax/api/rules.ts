// The rules of David Smith's Trax. Player 1 is white, and player 2 black.
import type { Options } from "./options";
import { threatsOn } from "./threats";
import type { Cell, PlacedTile } from "./tiles";
import {
  ALL_EDGES,
  BOTTOM,
  beyond,
  countOf,
  EDGES,
  isSameCell,
  Layout,
  LEFT,
  LINE_LENGTH,
  letterOf,
  opposite,
  RIGHT,
  shiftFor,
  TOP,
} from "./tiles";

export type { Options };

export { countOf, LINE_LENGTH };

/** For each shape, the edges of the track that touches the top edge. */
export const TOP_TRACKS = { "+": TOP | BOTTOM, "/": TOP | LEFT, "\\": TOP | RIGHT };
export type Shape = keyof typeof TOP_TRACKS;
export const SHAPES = Object.keys(TOP_TRACKS) as Shape[];

export interface Placement extends Cell {
  shape: Shape;
}

/** The result of a placement, in the coordinates of the layout before the move. */
export interface Drop {
  /** The tile played, followed by the forced tiles. Empty if the tile does not fit. */
  tiles: PlacedTile[];
  /** Why the placement is illegal. Absent if the placement is legal. */
  fault?: string;
  cave?: Cell;
}

export interface Path {
  kind: "loop" | "line";
  player: number;
  /** In order along the track. */
  cells: Cell[];
}

/** The result of a legal move, in the coordinates of the layout after the move. */
export interface Turn {
  layout: Layout;
  tiles: PlacedTile[];
  paths: Path[];
  winner: number | undefined;
}

export const opponentOf = (player: number) => 3 - player;

/** The edges by which tracks enter a cell. */
export function entering(layout: Layout, cell: Cell, added?: PlacedTile[]) {
  const tracks = { black: 0, white: 0 };
  for (const edge of EDGES) {
    const beside = layout.at(beyond(cell, edge), added);
    if (beside & opposite(edge)) tracks.black |= edge;
    else if (beside) tracks.white |= edge;
  }
  return tracks;
}

const isTouched = (layout: Layout, cell: Cell) =>
  EDGES.some((edge) => layout.at(beyond(cell, edge)));

function placingFault({ variant }: Options, layout: Layout, placement: Placement) {
  if (layout.width === 0) {
    const isOpening = isSameCell(placement, { x: -1, y: -1 }) && placement.shape !== "\\";
    return isOpening ? undefined : "the first move is @0+ or @0/";
  }
  if (layout.at(placement)) return "that cell has a tile";
  if (!isTouched(layout, placement)) return "that cell touches no tile";
  const span = layout.contains({ x: placement.x, y: 0 }) ? layout.height : layout.width;
  const isTooLarge = variant === "trax8" && !layout.contains(placement) && span >= LINE_LENGTH;
  return isTooLarge ? "the layout would grow too large" : undefined;
}

function forceTiles(layout: Layout, tiles: PlacedTile[]): Drop {
  for (const placed of tiles) {
    for (const edge of EDGES) {
      const cell = beyond(placed, edge);
      if (layout.at(cell, tiles)) continue;
      const { black, white } = entering(layout, cell, tiles);
      const most = Math.max(countOf(black), countOf(white));
      if (most > 2) return { tiles, fault: "it would make a cave", cave: cell };
      if (most < 2) continue;
      const tile = letterOf(countOf(black) === 2 ? black : ALL_EDGES ^ white);
      tiles.push({ x: cell.x, y: cell.y, tile });
    }
  }
  return { tiles };
}

export function drop(options: Options, layout: Layout, placement: Placement): Drop {
  const fault = placingFault(options, layout, placement);
  if (fault) return { tiles: [], fault };
  const { black, white } = entering(layout, placement);
  const track = TOP_TRACKS[placement.shape];
  // The first tile has no neighbour to match, so its white track is at the top.
  const match = [ALL_EDGES ^ track, track].find((edges) => !(black & ~edges) && !(white & edges));
  if (!match) return { tiles: [], fault: "that shape cannot match the colours beside it" };
  return forceTiles(layout, [{ x: placement.x, y: placement.y, tile: letterOf(match) }]);
}

/** Every shape on every empty cell that touches a tile, row by row. Not all are legal. */
export function candidates(layout: Layout): Placement[] {
  const placements: Placement[] = [];
  for (let y = -1; y <= layout.height; y++) {
    for (let x = -1; x <= layout.width; x++) {
      if (layout.width > 0 && (layout.at({ x, y }) || !isTouched(layout, { x, y }))) continue;
      for (const shape of SHAPES) placements.push({ x, y, shape });
    }
  }
  return placements;
}

/** Follows a track from a cell to the track's open end, or around a loop back to the cell. */
function follow(trackAt: (cell: Cell) => number, from: Cell, firstEdge: number) {
  const cells: Cell[] = [{ x: from.x, y: from.y }];
  for (let at = from, edge = firstEdge; ; ) {
    const next = beyond(at, edge);
    const track = trackAt(next);
    if (!track || isSameCell(next, from)) return { cells, at, edge, next };
    cells.push(next);
    at = next;
    edge = track ^ opposite(edge);
  }
}

function pathThrough(
  { variant }: Options,
  layout: Layout,
  tiles: PlacedTile[],
  cell: Cell,
  player: number,
): Path | undefined {
  const trackAt = (at: Cell) => {
    const black = layout.at(at, tiles);
    return black && player === 1 ? ALL_EDGES ^ black : black;
  };
  const end = follow(trackAt, cell, 1 << (31 - Math.clz32(trackAt(cell))));
  if (isSameCell(end.next, cell)) return { kind: "loop", player, cells: end.cells };

  const axis = end.edge & (LEFT | RIGHT) ? "x" : "y";
  const played = (tiles[0] as Cell)[axis];
  const first = Math.min(played, 0);
  const last = Math.max(played, (axis === "x" ? layout.width : layout.height) - 1);
  const isOutside = (at: Cell) => at[axis] < first || at[axis] > last;
  if (variant === "traxloop" || last - first + 1 < LINE_LENGTH || !isOutside(end.next))
    return undefined;
  const whole = follow(trackAt, end.at, trackAt(end.at) ^ end.edge);
  const isLine = whole.edge === opposite(end.edge) && isOutside(whole.next);
  return isLine ? { kind: "line", player, cells: whole.cells } : undefined;
}

function completedPaths(options: Options, layout: Layout, tiles: PlacedTile[]): Path[] {
  const paths: Path[] = [];
  for (const cell of tiles) {
    for (const player of [1, 2]) {
      const isKnown = paths.some(
        (path) => path.player === player && path.cells.some((each) => isSameCell(each, cell)),
      );
      const path = isKnown ? undefined : pathThrough(options, layout, tiles, cell, player);
      if (path) paths.push(path);
    }
  }
  return paths;
}

/** Whether the player could win with one move, if it were their turn. */
export const hasWinningMove = (options: Options, layout: Layout, player: number): boolean =>
  (threatsOn(options, layout) & player) !== 0;

export function takeTurn(
  options: Options,
  before: Layout,
  mover: number,
  dropped: PlacedTile[],
): Turn {
  const shift = shiftFor(dropped[0] as Cell);
  const shifted = <T extends Cell>(cell: T): T => ({
    ...cell,
    x: cell.x + shift.x,
    y: cell.y + shift.y,
  });
  const tiles = before.tiles.concat(dropped);
  const layout = new Layout(shift.x || shift.y ? tiles.map(shifted) : tiles);
  const paths = completedPaths(options, before, dropped).map((path) => ({
    ...path,
    cells: path.cells.map(shifted),
  }));
  let winner: number | undefined;
  if (paths.length > 0) {
    winner = paths.some(({ player }) => player === mover) ? mover : opponentOf(mover);
  } else if (
    options.variant === "trax8" &&
    candidates(layout).every((each) => drop(options, layout, each).fault)
  ) {
    winner = 0;
  }
  return { layout, tiles: dropped.map(shifted), paths, winner };
}
