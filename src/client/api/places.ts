// Where each cell lies in a scene. The TypeScript version of src/engine/scene/places.cpp.

import { PACK } from "../pack/data";
import { cellName, columnName } from "./cell_names";
import type { GridPoint } from "./outcome";
import type { Art, Diagram, SceneCell } from "./scene_types";
import type { Layout, Player } from "./types";

type Cell = Omit<Layout["cells"][number], "index"> & Layout["grid"][number] & { id: string };

export type Place = Omit<SceneCell, "marks" | "label" | "arguments"> & Omit<Cell, "rows" | "at">;

export function artOf(section: "cells" | "pieces" | "decor", name: string): Art {
  const art = PACK.look[section][name];
  if (!art) throw new RangeError(`The ${section} of the look have no ${name}`);
  return art;
}

/** The pieces of an open grid and the cells beside them, row by row. */
function openCells({ pieces, marks }: Diagram): Cell[] {
  const cells = new Map<string, Cell>();
  const add = (x: number, y: number) => {
    const id = cellName({ x, y });
    cells.set(id, { id, kind: "space", column: x + 1, row: y + 1, rows: 1 });
  };
  for (const { x, y } of pieces.map(({ cell }) => cell as GridPoint)) {
    for (const step of [-1, 0, 1]) {
      add(x + step, y);
      add(x, y + step);
    }
  }
  for (const { x, y } of marks.map(({ cell }) => cell as GridPoint)) add(x, y);
  if (cells.size === 0) add(-1, -1);
  return Array.from(cells.values()).sort((a, b) => a.row - b.row || a.column - b.column);
}

/** The centre of `span` columns (axis 0) or rows (axis 1), starting at `line`. */
function middleOf(axis: 0 | 1, line: number, span = 1): number {
  const { margin, spacing } = PACK.look.board;
  return Math.floor(margin[axis] + (spacing[axis] * (2 * line + span)) / 2);
}

/** The board is turned so that the viewer's cells are at the bottom. */
export function placesOf(diagram: Diagram, viewer: Player) {
  const { layout, look } = PACK;
  const isOpen = layout.cells.length === 0;
  const cells = isOpen
    ? openCells(diagram)
    : layout.cells.map(
        ({ index, ...cell }) => ({ ...cell, ...layout.grid[index], id: `${index}` }) as Cell,
      );
  const linesOf = ({ at, column, row }: Cell): [number, number] => at ?? [column, row];
  const columns = cells.reduce((most, cell) => Math.max(most, linesOf(cell)[0] + 1), 0);
  const rows = cells.reduce((most, cell) => Math.max(most, linesOf(cell)[1] + cell.rows), 0);
  const width = middleOf(0, columns, 0) + middleOf(0, 0, 0);
  const height = middleOf(1, rows, 0) + middleOf(1, 0, 0);
  const isUpsideDown =
    (!isOpen && look.board.turnsFor === viewer) ||
    cells.some(
      (cell) => cell.player === viewer && 2 * middleOf(1, cell.row, cell.rows) < height - 1,
    );
  const centreOf = ([column, row]: [number, number], span?: number) => {
    const [x, y] = [middleOf(0, column), middleOf(1, row, span)];
    return isUpsideDown ? { x: width - x, y: height - y } : { x, y };
  };
  const places = cells.map((each): Place => {
    const { rows: span, at: _, player = 0, ...cell } = each;
    const { size = [0, 0], round = 0 } = artOf("cells", cell.kind);
    const box = {
      width: Math.round(size[0]),
      height: Math.round(size[1]),
      round: Math.round(round),
    };
    return { ...cell, ...centreOf(linesOf(each), span), ...box, player };
  });
  const lines = (length: number) => Array.from({ length: isOpen ? length : 0 }, (_, line) => line);
  const columnNames = layout.columnNames ?? lines(columns).map((line) => columnName(line - 1));
  const rowNames = layout.rowNames ?? lines(rows).map(String);
  const edges = layout.edges?.map(({ id, at }) => ({ id, ...centreOf(at) })) ?? [
    ...columnNames.map((id, line) => ({ id, ...centreOf([line, 0]), y: 17 })),
    ...rowNames.map((id, line) => ({ id, ...centreOf([0, line]), x: 17 })),
  ];
  return { width, height, places, edges, isUpsideDown };
}

/** False for a piece or a mark in a zone. */
export const isOnBoard = ({ cell }: { cell: unknown }): boolean =>
  !PACK.layout.zones?.some(({ index }) => index === cell);
