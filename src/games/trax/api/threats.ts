// Finds who could win in one move. Hints ask this for every legal move, so for speed tiles are
// placed and undone in place, and each open end of a track stores the track's other end.
import type { Options } from "./options";
import type { Layout, PlacedTile } from "./tiles";
import { ALL_EDGES, BLACK_TRACKS, BOTTOM, countOf, LEFT, LINE_LENGTH, RIGHT, TOP } from "./tiles";

/** The empty cells kept around the layout: room for a move, a reply, and the reply's neighbours. */
const MARGIN = 4;
const EVERY_TILE = Object.values(BLACK_TRACKS);

/** Cells are numbered row by row. Cell n's top edge is number 2n, and its left edge is 2n + 1. */
class Table {
  private readonly variant: Options["variant"];
  private readonly stride: number;
  private readonly blacks: Uint8Array;
  private readonly otherEnd: Int32Array;
  /** The undo log: the cells that were filled, and each changed edge with its old value. */
  private readonly filled: number[] = [];
  private readonly changed: number[] = [];
  private box: { left: number; top: number; right: number; bottom: number };

  constructor(variant: Options["variant"], { width, height, tiles }: Layout) {
    this.variant = variant;
    this.stride = width + 2 * MARGIN;
    this.blacks = new Uint8Array(this.stride * (height + 2 * MARGIN));
    this.otherEnd = new Int32Array(2 * this.blacks.length);
    this.box = { left: MARGIN, top: MARGIN, right: MARGIN + width, bottom: MARGIN + height };
    for (const placed of tiles) this.put(this.cellOf(placed), BLACK_TRACKS[placed.tile]);
  }

  /** Who could win in one move after `tiles` are placed, as bits: 1 for white and 2 for black. */
  winnersAfter(tiles: PlacedTile[]): number {
    const [box, filled, changed] = [this.box, this.filled.length, this.changed.length];
    for (const placed of tiles) {
      this.grow(placed.x + MARGIN, placed.y + MARGIN);
      this.put(this.cellOf(placed), BLACK_TRACKS[placed.tile]);
    }
    const { left, top, right, bottom } = this.box;
    let winners = 0;
    for (let y = top - 1; y <= bottom && winners !== 3; y++)
      for (let x = left - 1; x <= right; x++) winners |= this.winnersOn(x, y);
    this.takeBack(filled, changed);
    this.box = box;
    return winners;
  }

  private cellOf({ x, y }: PlacedTile): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  private grow(x: number, y: number): void {
    const { left, top, right, bottom } = this.box;
    this.box = {
      left: Math.min(left, x),
      top: Math.min(top, y),
      right: Math.max(right, x + 1),
      bottom: Math.max(bottom, y + 1),
    };
  }

  /** The edges by which tracks enter an empty cell: black in the low four bits, white above. */
  private entering(cell: number): number {
    const { blacks, stride } = this;
    const above = blacks[cell - stride] as number;
    const below = blacks[cell + stride] as number;
    const before = blacks[cell - 1] as number;
    const after = blacks[cell + 1] as number;
    return (
      (above && (above & BOTTOM ? TOP : TOP << 4)) |
      (below && (below & TOP ? BOTTOM : BOTTOM << 4)) |
      (before && (before & RIGHT ? LEFT : LEFT << 4)) |
      (after && (after & LEFT ? RIGHT : RIGHT << 4))
    );
  }

  private winnersOn(x: number, y: number): number {
    const cell = y * this.stride + x;
    const entering = this.blacks[cell] ? 0 : this.entering(cell);
    if (entering === 0) return 0;
    const box = this.box;
    this.grow(x, y);
    const { left, top, right, bottom } = this.box;
    const fits = this.variant !== "trax8" || Math.max(right - left, bottom - top) <= LINE_LENGTH;
    let winners = 0;
    for (const black of fits ? EVERY_TILE : []) {
      if (!(entering & ALL_EDGES & ~black) && !((entering >> 4) & black))
        winners |= this.winnersOf(cell, black);
    }
    this.box = box;
    return winners;
  }

  /** Who wins by this tile and the tiles that it forces. Nobody wins if the move makes a cave. */
  private winnersOf(cell: number, black: number): number {
    const { filled, stride } = this;
    const first = filled.length;
    const changed = this.changed.length;
    let winners = this.put(cell, black);
    for (let i = 4 * first; i < 4 * filled.length; i++) {
      const beside = (filled[i >> 2] as number) + (i & 1 ? 1 : stride) * (i & 2 ? 1 : -1);
      const entering = this.blacks[beside] ? 0 : this.entering(beside);
      const blacks = countOf(entering & ALL_EDGES);
      const most = Math.max(blacks, countOf(entering >> 4));
      if (most > 2) {
        winners = 0;
        break;
      }
      if (most === 2)
        winners |= this.put(beside, ALL_EDGES & (blacks === 2 ? entering : ~(entering >> 4)));
    }
    this.takeBack(first, changed);
    return winners;
  }

  private put(cell: number, black: number): number {
    this.blacks[cell] = black;
    this.filled.push(cell);
    return (this.join(cell, ALL_EDGES ^ black) ? 1 : 0) | (this.join(cell, black) ? 2 : 0);
  }

  private edgeOf(cell: number, edge: number): number {
    if (edge & (TOP | BOTTOM)) return 2 * (edge === TOP ? cell : cell + this.stride);
    return 2 * (edge === LEFT ? cell : cell + 1) + 1;
  }

  /** Lays one track of a tile. Returns true if the track completes a loop or a line. */
  private join(cell: number, track: number): boolean {
    const { otherEnd } = this;
    const one = this.edgeOf(cell, track & -track);
    const other = this.edgeOf(cell, track & (track - 1));
    if (otherEnd[one] === other) return true;
    const a = otherEnd[one] || one;
    const b = otherEnd[other] || other;
    this.changed.push(a, otherEnd[a] as number, b, otherEnd[b] as number);
    otherEnd[a] = b;
    otherEnd[b] = a;
    return this.variant !== "traxloop" && (a & 1) === (b & 1) && this.spans(a, b);
  }

  /** Whether two ends on parallel edges are on opposite sides of a layout big enough for a line. */
  private spans(a: number, b: number): boolean {
    const { box, stride } = this;
    const length = a & 1 ? box.right - box.left : box.bottom - box.top;
    const apart =
      a & 1
        ? ((a >> 1) % stride) - ((b >> 1) % stride)
        : Math.floor((a >> 1) / stride) - Math.floor((b >> 1) / stride);
    return length >= LINE_LENGTH && Math.abs(apart) === length;
  }

  private takeBack(filled: number, changed: number): void {
    while (this.filled.length > filled) this.blacks[this.filled.pop() as number] = 0;
    while (this.changed.length > changed) {
      const old = this.changed.pop() as number;
      this.otherEnd[this.changed.pop() as number] = old;
    }
  }
}

/** Caches a table per layout. The key needs no variant, since a layout belongs to one variant. */
const tables = new WeakMap<Layout, { table: Table; winners: number }>();

/** Who could win in one move after `tiles` are placed, as bits: 1 for white and 2 for black. */
export function threatsOn(options: Options, layout: Layout, tiles: PlacedTile[] = []): number {
  // No track can be completed within two moves of the start.
  if (layout.width === 0) return 0;
  let known = tables.get(layout);
  if (!known) {
    const table = new Table(options.variant, layout);
    known = { table, winners: table.winnersAfter([]) };
    tables.set(layout, known);
  }
  return tiles.length > 0 ? known.table.winnersAfter(tiles) : known.winners;
}
