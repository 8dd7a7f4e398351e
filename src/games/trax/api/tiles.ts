// Tiles on a table. Cells count from the layout's top left, so the rim around it is at -1.

export interface Cell {
  x: number;
  y: number;
}

/** Names a tile by the edges of its black track. See `BLACK_TRACKS`. */
export type TileLetter = "a" | "b" | "c" | "d" | "e" | "f";

export interface PlacedTile extends Cell {
  tile: TileLetter;
}

/** The smallest rectangle that holds the tiles. */
export interface Tiles {
  width: number;
  height: number;
  tiles: PlacedTile[];
}

/** Each edge is a bit, in clockwise order. A track is the bits of its two edges. */
export const [TOP, RIGHT, BOTTOM, LEFT] = [1, 2, 4, 8] as const;
export const EDGES = [TOP, RIGHT, BOTTOM, LEFT];
export const ALL_EDGES = 15;
export const LINE_LENGTH = 8;

export const countOf = (edges: number) =>
  (edges & 1) + ((edges >> 1) & 1) + ((edges >> 2) & 1) + (edges >> 3);

export const BLACK_TRACKS: Record<TileLetter, number> = {
  a: TOP | RIGHT,
  b: TOP | BOTTOM,
  c: TOP | LEFT,
  d: BOTTOM | RIGHT,
  e: LEFT | RIGHT,
  f: BOTTOM | LEFT,
};
export const LETTERS = Object.keys(BLACK_TRACKS) as TileLetter[];

const lettersByTrack: TileLetter[] = [];
for (const letter of LETTERS) lettersByTrack[BLACK_TRACKS[letter]] = letter;

export const letterOf = (black: number) => lettersByTrack[black] as TileLetter;

export const opposite = (edge: number) => ((edge << 2) | (edge >> 2)) & ALL_EDGES;

export const beyond = ({ x, y }: Cell, edge: number): Cell => ({
  x: x + (edge === RIGHT ? 1 : 0) - (edge === LEFT ? 1 : 0),
  y: y + (edge === BOTTOM ? 1 : 0) - (edge === TOP ? 1 : 0),
});

export const isSameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;

/** How far all coordinates shift when a tile is placed on this cell: 1 on the left or top rim. */
export const shiftFor = ({ x, y }: Cell): Cell => ({ x: Number(x < 0), y: Number(y < 0) });

/** `Tiles`, with a fast lookup by cell. */
export class Layout implements Tiles {
  readonly width: number;
  readonly height: number;
  readonly tiles: PlacedTile[];
  private readonly blacks: Uint8Array;

  constructor(tiles: PlacedTile[]) {
    this.tiles = tiles;
    this.width = tiles.reduce((most, { x }) => Math.max(most, x + 1), 0);
    this.height = tiles.reduce((most, { y }) => Math.max(most, y + 1), 0);
    this.blacks = new Uint8Array(this.width * this.height);
    for (const { x, y, tile } of tiles) this.blacks[y * this.width + x] = BLACK_TRACKS[tile];
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The black track on a cell, or 0 if empty. `added` holds the tiles of a move being tried. */
  at(cell: Cell, added?: PlacedTile[]): number {
    const black = this.contains(cell) ? this.blacks[cell.y * this.width + cell.x] : 0;
    if (black || !added) return black ?? 0;
    for (const each of added) if (isSameCell(each, cell)) return BLACK_TRACKS[each.tile];
    return 0;
  }
}
