// Where each cell lies in a scene. The TypeScript version of src/engine/scene/places.cpp.

import { PACK } from "../pack/data";
import { cellName, columnName } from "./cell_names";
import type { GridPoint } from "./outcome";
import type { Art, Diagram, SceneCell } from "./scene_types";
import type { Layout, Player } from "./types";

type Cell = Omit<Layout["cells"][number], "index"> & Layout["grid"][number] & { id: string };

export type Place = Omit<SceneCell, "marks" | "label" | "arguments"> & Omit<Cell, "rows">;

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
  return margin[axis] + Math.floor((spacing[axis] * (2 * line + span)) / 2);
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
  const columns = cells.reduce((most, cell) => Math.max(most, cell.column + 1), 0);
  const rows = cells.reduce((most, cell) => Math.max(most, cell.row + cell.rows), 0);
  const width = middleOf(0, columns, 0) + look.board.margin[0];
  const height = middleOf(1, rows, 0) + look.board.margin[1];
  const isUpsideDown =
    (!isOpen && look.board.turnsFor === viewer) ||
    cells.some(
      (cell) => cell.player === viewer && 2 * middleOf(1, cell.row, cell.rows) < height - 1,
    );
  const places = cells.map(({ rows: span, player = 0, ...cell }): Place => {
    const { size = [0, 0], round = 0 } = artOf("cells", cell.kind);
    const [x, y] = [middleOf(0, cell.column), middleOf(1, cell.row, span)];
    const centre = isUpsideDown ? { x: width - x, y: height - y } : { x, y };
    return { ...cell, ...centre, width: size[0], height: size[1], round, player };
  });
  const turned = (at: number, length: number) => (isUpsideDown ? length - at : at);
  const lines = (length: number) => Array.from({ length: isOpen ? length : 0 }, (_, line) => line);
  const edges = [
    ...lines(columns).map((line) => ({ id: columnName(line - 1), x: middleOf(0, line), y: 17 })),
    ...lines(rows).map((line) => ({ id: String(line), x: 17, y: middleOf(1, line) })),
    ...(layout.columnNames ?? []).map((id, line) => ({
      id,
      x: turned(middleOf(0, line), width),
      y: 17,
    })),
    ...(layout.rowNames ?? []).map((id, line) => ({
      id,
      x: 17,
      y: turned(middleOf(1, line), height),
    })),
  ];
  return { width, height, places, edges };
}
