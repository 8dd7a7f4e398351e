// Pieces, marks and arrows by cell. The twin of src/engine/scene/diagram.cpp.
import { boardLines } from "./board_text";
import type { Board, Move, MoveOutcome } from "./engine";
import { getMoveOutcome } from "./moves";
import type { AnyStep, CellId, GridPoint, Piece, Preview } from "./outcome";
import { PACK } from "./pack_data";
import type { Diagram } from "./scene_types";
import { getView } from "./secrets";
import { twin } from "./twin";

/** A board, perhaps with a move marked on it. */
export interface BoardView {
  board: Readonly<Board>;
  /** A legal move, or one that a rule forbids. */
  move?: Move;
  /** Who makes it, where the board does not tell. */
  player?: number | undefined;
  /** Show the board that the move leaves, and not the one that it starts from. */
  after?: boolean;
  /** In a game with secrets, whose may be shown. By default, nobody's. */
  viewer?: number | undefined;
}

/** What stands where, secrets and all. For a player, give it their `getView`. */
export const getPieces = (board: Readonly<Board>): Piece[] => twin.pieces(PACK.options, board);

export const previewOf = (board: Readonly<Board>, move: Move, player?: number) =>
  twin.preview?.(PACK.options, board, move, player);
export const forbiddenOn = (board: Readonly<Board>, player?: number) =>
  twin.forbiddenMoves?.(PACK.options, board, player) ?? [];

export function plainDiagram(pieces: Piece[]): Diagram {
  return { pieces, tried: [], marks: [], arrows: [] };
}

function boardDiagram(whole: Readonly<Board>, viewer?: number): Diagram {
  const board = getView(whole, viewer);
  const diagram = plainDiagram(getPieces(board));
  return PACK.layout.isText ? { ...diagram, lines: boardLines(board) } : diagram;
}

function markStep(diagram: Diagram, { kind, cells, from, to }: AnyStep): void {
  const name = PACK.look.steps[kind];
  const last = cells[cells.length - 1];
  if (name === undefined || last === undefined) return;
  for (const cell of cells) diagram.marks.push({ cell, name });
  if (from !== undefined) {
    diagram.marks.push({ cell: from, name: "played" }, { cell: last, name: "landing" });
    diagram.arrows.push(...cells.map((cell, i) => ({ from: cells[i - 1] ?? from, to: cell })));
  }
  if (to !== undefined) diagram.marks.push({ cell: to, name: "receiver" });
}

/**
 * Gives, for a cell of the outcome, the same cell on the board before it. On an open grid, a move
 * to the left of the pieces or above them moves every cell's number up.
 */
export function cellsBefore(outcome: MoveOutcome): (cell: CellId) => CellId {
  const path = outcome.path as CellId[] as GridPoint[];
  const shift = { x: 1, y: 1 };
  for (const { cell } of getPieces(outcome.board)) {
    if (typeof cell === "number" || path.some(({ x, y }) => x === cell.x && y === cell.y)) continue;
    shift.x = Math.min(shift.x, cell.x);
    shift.y = Math.min(shift.y, cell.y);
  }
  return (cell) => (typeof cell === "number" ? cell : { x: cell.x - shift.x, y: cell.y - shift.y });
}

function diagramBefore(board: Readonly<Board>, outcome: MoveOutcome, viewer?: number): Diagram {
  const diagram = boardDiagram(board, viewer);
  for (const step of outcome.steps.slice(0, 1)) markStep(diagram, step);
  const before = cellsBefore(outcome);
  for (const mark of diagram.marks) mark.cell = before(mark.cell);
  return diagram;
}

/** The board after the move, with all that it did marked. */
export function getOutcomeDiagram(outcome: MoveOutcome, viewer?: number): Diagram {
  const diagram = boardDiagram(outcome.board, viewer);
  for (const step of outcome.steps) markStep(diagram, step);
  const fields = outcome as unknown as Record<string, CellId[] | undefined>;
  for (const [field, marks] of Object.entries(PACK.look.details)) {
    const name = marks[marks.length > 1 ? (outcome.winner ?? 0) - 1 : 0] ?? "";
    for (const cell of fields[field] ?? []) diagram.marks.push({ cell, name });
  }
  return diagram;
}

/** For a player who is to move: where their opponent could win is for them to see. */
export const withoutThreats = (diagram: Diagram): Diagram => ({
  ...diagram,
  marks: diagram.marks.filter(({ name }) => name !== "threat"),
});

export function previewDiagram(
  board: Readonly<Board>,
  { pieces, forbidden }: Preview,
  viewer?: number,
): Diagram {
  const marks = pieces.map(({ cell }, i) => ({ cell, name: i === 0 ? "played" : "forced" }));
  if (forbidden)
    marks.push(...["forbidden", forbidden.ban].map((name) => ({ ...forbidden, name })));
  return { ...boardDiagram(board, viewer), tried: pieces, marks };
}

/** Throws a RangeError for a move that is neither legal nor forbidden by a rule. */
export function getDiagram({ board, move, player, after, viewer }: BoardView): Diagram {
  if (move === undefined) return boardDiagram(board, viewer);
  const preview = previewOf(board, move, player);
  if (preview?.forbidden) return previewDiagram(board, preview, viewer);
  const outcome = getMoveOutcome(board, move, player);
  return after ? getOutcomeDiagram(outcome, viewer) : diagramBefore(board, outcome, viewer);
}
