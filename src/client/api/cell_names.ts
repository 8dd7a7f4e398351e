import type { CellId } from "./outcome";

/** The column left of the pieces is `@`. Then come `A` to `Z`, `AA` and so on. */
export function columnName(x: number): string {
  if (x < 0) return "@";
  return (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));
}

/** The board index, or column and row, as in `B2`. Row 0 is above the pieces. */
export const cellName = (cell: CellId): string =>
  typeof cell === "number" ? String(cell) : `${columnName(cell.x)}${cell.y + 1}`;

/** Whether the id is that of one piece in a hand or a row, such as `0:QS`, and not of a whole place. */
export const isPieceId = (id: string): boolean => id.includes(":");
