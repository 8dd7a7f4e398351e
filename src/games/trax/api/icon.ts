// An icon is a layout as one line of text. Its normalized form ignores rotation and reflection.
import type { Turn } from "./rules";
import { opponentOf } from "./rules";
import type { Cell, PlacedTile, TileLetter, Tiles } from "./tiles";
import {
  BLACK_TRACKS,
  BOTTOM,
  isSameCell,
  Layout,
  LEFT,
  LETTERS,
  letterOf,
  RIGHT,
  TOP,
} from "./tiles";

/** A symmetry is three bits: 4 transposes, then 1 mirrors the columns and 2 mirrors the rows. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];
const PLAYER_LETTERS = "TWB";
const LONGEST_SIDE = 2000;

/** Applies a symmetry to a tile of the layout, or of the rim around the layout. */
export function turnTile(
  symmetry: number,
  { width, height }: Tiles,
  placed: PlacedTile,
): PlacedTile {
  let black = BLACK_TRACKS[placed.tile];
  const swap = (bit: number, pair: number) => {
    if (symmetry & bit && black & pair && (black & pair) !== pair) black ^= pair;
  };
  swap(4, TOP | LEFT);
  swap(4, BOTTOM | RIGHT);
  swap(1, LEFT | RIGHT);
  swap(2, TOP | BOTTOM);
  const [x, y, columns, rows] =
    symmetry & 4 ? [placed.y, placed.x, height, width] : [placed.x, placed.y, width, height];
  return {
    x: symmetry & 1 ? columns - 1 - x : x,
    y: symmetry & 2 ? rows - 1 - y : y,
    tile: letterOf(black),
  };
}

/** What an icon shows. */
interface Look {
  layout: Tiles;
  winner: number;
  winning: Cell[];
  capitals?: Cell[];
  /** Empty cells to write as `x`, in an icon that is not turned. */
  caves?: Cell[];
  /** @slugbugblue/trax drops only the last digit of the empty cells that end a row. */
  padsRows?: boolean;
}

/** The cells of the winner's lines or, if there is no line, of the winner's loops. */
export function winningCells({ paths, winner }: Turn): Cell[] {
  const winners = paths.filter(({ player }) => player === winner);
  const lines = winners.filter(({ kind }) => kind === "line");
  return ([] as Cell[]).concat(...(lines.length > 0 ? lines : winners).map(({ cells }) => cells));
}

const lookOf = (turn: Turn): Look => ({
  layout: turn.layout,
  winner: turn.winner ?? 0,
  winning: winningCells(turn),
});

function spell(look: Look, symmetry: number): string {
  const { layout, winner, winning, capitals = [], caves = [] } = look;
  const rows: (string | undefined)[][] = [];
  for (const placed of layout.tiles) {
    const { x, y, tile } = turnTile(symmetry, layout, placed);
    const isAmong = (cells: Cell[]) => cells.some((cell) => isSameCell(cell, placed));
    const letter = String.fromCharCode(
      tile.charCodeAt(0) + (isAmong(winning) ? LETTERS.length * winner : 0),
    );
    const row = rows[y] ?? [];
    rows[y] = row;
    row[x] = isAmong(capitals) ? letter.toUpperCase() : letter;
  }
  for (const { x, y } of caves) (rows[y] ?? [])[x] = "x";
  const width = symmetry & 4 ? layout.height : layout.width;
  const padding = (blanks: number) => (look.padsRows && blanks > 0 ? (blanks - 1) / 10 : 0);
  return rows
    .map((row) => Array.from(row, (letter) => letter ?? " ").join(""))
    .map((row) => row + "9".repeat(Math.floor(padding(width - row.length))))
    .join(":")
    .replace(/ {1,10}/g, (blanks) => String(blanks.length - 1));
}

function normalize(look: Look, player: number): string {
  return `${PLAYER_LETTERS[player]}${SYMMETRIES.map((symmetry) => spell(look, symmetry)).sort()[0]}`;
}

export const iconOf = (turn: Turn, caves: Cell[] = []) => spell({ ...lookOf(turn), caves }, 0);
export const markedIconOf = (turn: Turn, caves: Cell[] = []) =>
  spell({ ...lookOf(turn), capitals: turn.tiles, caves }, 0);
export const normalizedAfter = (turn: Turn, mover: number) =>
  normalize(lookOf(turn), turn.winner ?? opponentOf(mover));
export const normalizedOf = (layout: Tiles, toMove: number) =>
  normalize({ layout, winner: 0, winning: [] }, toMove);

/** What a position's code says. */
export interface Decoded {
  layout: Layout;
  /** Who is to move or has won, or 0 for a tie. */
  player: number;
  isOver: boolean;
  /** A canonical code names no player. It swaps the colours if Black is to move or has won. */
  isCanonical: boolean;
}

/** Reads a normalized code, or the `canonical` code of @slugbugblue/trax. */
export function parseCode(code: string): Decoded | undefined {
  const isCanonical = !/^[TWB]/.test(code);
  const text = isCanonical ? `W${code}` : code;
  if (!/^[TWB][a-r0-9:]*$/.test(text)) return undefined;
  const player = PLAYER_LETTERS.indexOf(text.charAt(0));
  const tiles: PlacedTile[] = [];
  const winning: Cell[] = [];
  for (const [y, row] of text.slice(1).split(":").entries()) {
    const cells = row.replace(/\d/g, (digit) => " ".repeat(Number(digit) + 1));
    if (Math.max(y, cells.length) > LONGEST_SIDE) return undefined;
    for (const [x, letter] of cells.split("").entries()) {
      const index = letter.charCodeAt(0) - "a".charCodeAt(0);
      if (index >= 0) tiles.push({ x, y, tile: LETTERS[index % LETTERS.length] as TileLetter });
      if (index >= LETTERS.length) winning.push({ x, y });
    }
  }
  const layout = new Layout(tiles);
  const isSmallest = [false, true].some(
    (padsRows) => normalize({ layout, winner: player, winning, padsRows }, player) === text,
  );
  const isOver = player === 0 || winning.length > 0;
  return isSmallest ? { layout, player, isOver, isCanonical } : undefined;
}
