// Reading and writing moves. The TypeScript version of notation.cpp.
import type { Laid } from "./rules";
import { isEmptyBoard, runThrough, withTiles } from "./rules";
import type { TileSet } from "./tiles";
import {
  BLANK,
  EMPTY,
  isLetter,
  letterOf,
  rowOf,
  SIDE,
  sorted,
  squareName,
  squareOf,
} from "./tiles";

export interface Action {
  type: "play" | "swap" | "pass" | "challenge" | "accept" | "draw";
  placement: Laid[];
  /** The tiles of a swap or a draw. */
  tiles: string;
  isTypedDown?: boolean;
  /** The first square that the move's text says has a tile, but that is empty. */
  hole?: number | undefined;
}

const WORDS = ["swap", "draw", "pass", "challenge", "accept"] as const;

/** Names a play's first square: row first (`8D`) if across, column first (`D8`) if down. */
export function startName(square: number, isDown: boolean): string {
  const name = squareName(square);
  return isDown ? name : name.slice(1) + name.charAt(0);
}

/** Formats an action as a move. A play is written as its first square and its whole main word. */
export function moveOf(squares: string, { type, placement, tiles }: Action): string {
  const [first, second] = placement;
  if (!first) return tiles ? `${type} ${tiles}` : type;
  const after = withTiles(squares, placement);
  const isDown = second
    ? second.square % SIDE === first.square % SIDE
    : runThrough(after, first.square, 1).length === 1 && !isEmptyBoard(squares);
  const run = runThrough(after, first.square, isDown ? SIDE : 1);
  return `${startName(run[0] ?? 0, isDown)} ${run.map((square) => after[square]).join("")}`;
}

function readPlay(set: TileSet, squares: string, first: number, isDown: boolean, word: string) {
  const action: Action = { type: "play", placement: [], tiles: "", isTypedDown: isDown };
  const step = isDown ? SIDE : 1;
  let left = SIDE - (isDown ? rowOf(first) : first % SIDE);
  let [square, isBracketed] = [first, false];
  for (const tile of word) {
    if (tile === (isBracketed ? ")" : "(")) {
      isBracketed = !isBracketed;
      continue;
    }
    if (tile !== EMPTY && !isLetter(set, tile)) return `there is no tile ${tile}`;
    if (left-- === 0) return `the word runs off the board after ${squareName(square - step)}`;
    const there = squares.charAt(square);
    if (there !== EMPTY && tile !== EMPTY && letterOf(set, there) !== letterOf(set, tile))
      return `${squareName(square)} holds ${there}, and cannot take ${tile}`;
    if (there === EMPTY && (tile === EMPTY || isBracketed)) action.hole = action.hole ?? square;
    else if (there === EMPTY) action.placement.push({ square, tile });
    square += step;
  }
  if (isBracketed) return "a bracket is not closed";
  return action.placement.length > 0 ? action : `the play lays no tile from ${squareName(first)}`;
}

/** Parses a move. Returns an error message if the text cannot be parsed. */
export function actionOf(set: TileSet, squares: string, move: string): Action | string {
  const [head = "", ...rest] = `${move}`.trim().split(/\s+/);
  const first = squareOf(head);
  if (first !== undefined) return readPlay(set, squares, first, !/^\d/.test(head), rest.join(" "));
  const type = WORDS.find((word) => word === head.toLowerCase());
  const tiles = rest.join("");
  if (!type || (type === "swap" || type === "draw") === (tiles === "")) return "it is not a move";
  const strange = [...tiles].find((tile) => tile !== BLANK && !isLetter(set, tile));
  return strange
    ? `there is no tile ${strange}`
    : { type, placement: [], tiles: sorted(set, tiles) };
}
