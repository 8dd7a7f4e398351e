// The tiles and the board's squares. The TypeScript version of tiles.h.
import type { Options } from "./options";

export const SIDE = 15;
export const CENTRE = 112;
export const RACK_SIZE = 7;
export const TILES_IN_ALL = 100;
export const EMPTY = ".";
export const BLANK = "?";
/** Stands for a tile in another player's rack, which the viewer may not see. */
export const HIDDEN = "*";

export interface TileSet {
  capitals: string;
  smalls: string;
  /** The points for each letter. A blank is worth nothing, so it has no entry. */
  values: Record<string, number>;
  /** The number of tiles for each letter, and for the blank. */
  counts: Record<string, number>;
}

function tileSet(capitals: string, smalls: string, values: number[], counts: number[]): TileSet {
  const set: TileSet = { capitals, smalls, values: {}, counts: {} };
  for (const [i, letter] of [...capitals].entries()) {
    set.values[letter] = values[i] ?? 0;
    set.counts[letter] = counts[i] ?? 0;
  }
  set.counts[BLANK] = 2;
  return set;
}

const SETS: Record<Options["tiles"], TileSet> = {
  english: tileSet(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1],
  ),
  turkish: tileSet(
    "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
    "abcçdefgğhıijklmnoöprsştuüvyz",
    [1, 3, 4, 4, 3, 1, 7, 5, 8, 5, 2, 1, 10, 1, 1, 2, 1, 2, 7, 5, 1, 2, 4, 1, 2, 3, 7, 3, 4],
    [12, 2, 2, 2, 2, 8, 1, 1, 1, 1, 4, 7, 1, 7, 7, 4, 5, 3, 1, 1, 6, 3, 2, 5, 3, 2, 1, 2, 2],
  ),
};

export const tilesOf = ({ tiles }: Pick<Options, "tiles">): TileSet => SETS[tiles];

export const isBlank = (set: TileSet, tile: string): boolean => set.smalls.includes(tile);
export const isLetter = (set: TileSet, tile: string): boolean =>
  tile.length === 1 && (set.capitals.includes(tile) || isBlank(set, tile));
/** The tile's letter as a capital. A character that is not a letter is returned unchanged. */
export const letterOf = (set: TileSet, tile: string): string =>
  set.capitals.charAt(set.smalls.indexOf(tile)) || tile;
export const asBlank = (set: TileSet, letter: string): string =>
  set.smalls.charAt(set.capitals.indexOf(letter)) || letter;
/** The rack tile that a board tile came from: `BLANK` for a lowercase letter. */
export const kindOf = (set: TileSet, tile: string): string => (isBlank(set, tile) ? BLANK : tile);

export const pointsOf = (set: TileSet, tiles: Iterable<string>): number =>
  [...tiles].reduce((sum, tile) => sum + (set.values[tile] ?? 0), 0);

/** Converts tiles to capitals and sorts them alphabetically, with blanks last. */
export function sorted(set: TileSet, tiles: string): string {
  const order = set.capitals + BLANK + HIDDEN;
  const letters = [...tiles].map((tile) => letterOf(set, tile));
  return letters.sort((a, b) => order.indexOf(a) - order.indexOf(b)).join("");
}

/** Removes one copy of each tile in `taken`. */
export const without = (tiles: string, taken: Iterable<string>): string =>
  [...taken].reduce((left, tile) => left.replace(tile, ""), tiles);

const BONUSES = ["doubleLetter", "tripleLetter", "doubleWord", "tripleWord"] as const;
export type Bonus = (typeof BONUSES)[number];

const QUARTER = "T..d...T.D...t....D...d.d..D...d....D....t...t....d...d.T..d...D";
const folded = (line: number) => Math.min(line, SIDE - 1 - line);
export const rowOf = (square: number): number => Math.floor(square / SIDE);

export const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);
const PLACES = SQUARES.map((square) =>
  "dtDT".indexOf(QUARTER.charAt(8 * folded(rowOf(square)) + folded(square % SIDE))),
);

export const bonusAt = (square: number): Bonus | undefined => BONUSES[PLACES[square] ?? -1];
export const LETTER_FACTORS = PLACES.map((place) => (place === 0 ? 2 : place === 1 ? 3 : 1));
export const WORD_FACTORS = PLACES.map((place) => (place < 2 ? 1 : place));

/** The square's column letter and row number, as in `H8`. */
export const squareName = (square: number): string =>
  String.fromCharCode(65 + (square % SIDE)) + (rowOf(square) + 1);

/** Parses a square's name, such as `H8`, `8H` or `h8`. */
export function squareOf(name: string): number | undefined {
  const found = /^(?:([a-o])(\d+)|(\d+)([a-o]))$/.exec(name.toLowerCase());
  const row = Number(found?.[2] ?? found?.[3]) - 1;
  const column = (found?.[1] ?? found?.[4] ?? "").charCodeAt(0) - 97;
  return row >= 0 && row < SIDE ? row * SIDE + column : undefined;
}
