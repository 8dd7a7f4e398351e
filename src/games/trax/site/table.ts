// Draws tiles and marks, for still boards and live ones alike.
import { h } from "site/dom";
import type { Visit } from "site/page";
import type { Board, Cell, Move, MoveOutcome, PlacedTile, TileLetter } from "tutorial";
import { cellName, getDrop, getTiles } from "tutorial";

/** A cell with something to show. Styles find its marks in `data-marks`. */
export interface Spot extends Cell {
  tile?: TileLetter;
  marks: string[];
}

/** The cells that a table has room for. */
export interface Frame {
  first: Cell;
  columns: number;
  rows: number;
}

const WHITE_TRACKS: Record<TileLetter, string> = {
  a: "bottomLeft",
  b: "leftRight",
  c: "bottomRight",
  d: "topLeft",
  e: "topBottom",
  f: "topRight",
};

const spotsOf = (board: Board): Spot[] =>
  getTiles(board).tiles.map((placed) => ({ ...placed, marks: [] }));

export const droppedSpots = (tiles: PlacedTile[], ...marks: string[]): Spot[] =>
  tiles.map((placed, i) => ({ ...placed, marks: [i === 0 ? "played" : "forced", ...marks] }));

/** A move that is only being tried, with the cave that it would make. */
export function triedSpots(board: Board, move: Move): Spot[] {
  const { tiles, cave } = getDrop(board, move);
  return [...droppedSpots(tiles, "tried"), ...(cave ? [{ ...cave, marks: ["cave"] }] : [])];
}

/** The tiles, with those of the last move and of a winning path marked. */
export function spotsAfter(board: Board, last?: MoveOutcome): Spot[] {
  const spots = spotsOf(board);
  const mark = (cells: Cell[], name: string) => {
    for (const { x, y } of cells)
      spots.find((spot) => spot.x === x && spot.y === y)?.marks.push(name);
  };
  if (last) {
    mark(last.path.slice(0, 1), "played");
    mark(last.path.slice(1), "forced");
    mark(last.winningPath, last.winner === 1 ? "white-wins" : "black-wins");
  }
  return spots;
}

/** The layout, and the rim around it where the next tile may go. */
export function frameWithRim(board: Board): Frame {
  const { width, height } = getTiles(board);
  const rim = width === 0 ? 1 : 2;
  return { first: { x: -1, y: -1 }, columns: width + rim, rows: height + rim };
}

/** The least frame that holds the spots. */
export function frameOf(spots: Cell[]): Frame {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const first = { x: Math.min(...xs), y: Math.min(...ys) };
  return { first, columns: Math.max(...xs) - first.x + 1, rows: Math.max(...ys) - first.y + 1 };
}

export const tileFace = (tile: TileLetter) =>
  h("span", { class: `tile tile-${tile}` }, h("i", { class: "white" }), h("i", { class: "black" }));

export function labelOf({ t }: Visit, spot: Cell & { tile?: TileLetter | undefined }): string {
  const cell = cellName(spot);
  return spot.tile
    ? t("BoardTile", { cell, white: WHITE_TRACKS[spot.tile] })
    : t("BoardSpace", { cell });
}

export function place<T extends HTMLElement>(element: T, { x, y }: Cell, { first }: Frame): T {
  element.style.gridArea = `${y - first.y + 1} / ${x - first.x + 1}`;
  return element;
}

export const spotElement = (spot: Spot, frame: Frame) =>
  place(
    h(
      "div",
      { class: "cell", "data-marks": spot.marks.join(" ") },
      spot.tile && tileFace(spot.tile),
    ),
    spot,
    frame,
  );

export function sizeGrid(grid: HTMLElement, { columns, rows }: Frame): void {
  grid.style.setProperty("--columns", String(columns));
  grid.style.setProperty("--rows", String(rows));
}
