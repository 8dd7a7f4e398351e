// Pieces, marks and arrows by cell. The TypeScript version of src/engine/scene/diagram.cpp.

import { PACK } from "../pack/data";
import { engine } from "../pack/engine";

import type { Board, Move, MoveOutcome } from "../pack/types";
import { findBan } from "./bans";
import { getMoveOutcome } from "./moves";
import type { AnyStep, Ban, CellId, GridPoint, Piece } from "./outcome";
import type { Diagram } from "./scene_types";
import { getView } from "./secrets";

/** A board, perhaps with a move marked on it. */
export interface BoardView {
  board: Readonly<Board>;
  /** A legal move, or one that a rule forbids. */
  move?: Move;
  /** Who makes the move, if the board does not record whose turn it is. */
  player?: number | undefined;
  /** Show the board after the move, instead of the board before it. */
  after?: boolean;
  /** The player whose secrets may be shown. By default, all secrets are hidden. */
  viewer?: number | undefined;
}

/** The board's pieces, secrets included. To hide the secrets, pass the board through `getView`. */
export const getPieces = (board: Readonly<Board>): Piece[] => engine.getPieces(board, PACK.options);

export function plainDiagram(pieces: Piece[]): Diagram {
  return { pieces, tried: [], marks: [], arrows: [] };
}

function boardDiagram(fullBoard: Readonly<Board>, viewer?: number): Diagram {
  const board = getView(fullBoard, viewer);
  const diagram = plainDiagram(getPieces(board));
  const lines = PACK.layout.isText && engine.boardLines?.(board);
  return lines ? { ...diagram, lines } : diagram;
}

function markStep(diagram: Diagram, { kind, cells, from, to, piece }: AnyStep): void {
  const name = PACK.look.steps[kind];
  const last = cells[cells.length - 1];
  if (name === undefined) return;
  const mark = (cell: CellId, name: string) =>
    diagram.marks.push({ cell, name, ...(PACK.layout.zones && { piece }) });
  // A card that is discarded out of sight goes to no cell.
  if (last === undefined && from !== undefined && PACK.layout.zones) mark(from, "played");
  if (last === undefined) return;
  for (const [i, cell] of cells.entries())
    mark(cell, name === "landing" && from !== undefined && i < cells.length - 1 ? "path" : name);
  if (from !== undefined) {
    mark(from, "played");
    mark(last, "landing");
    diagram.arrows.push(...cells.map((cell, i) => ({ from: cells[i - 1] ?? from, to: cell })));
  }
  if (to !== undefined) diagram.marks.push({ cell: to, name: "receiver" });
}

/**
 * Returns a function that maps a cell of the outcome to the same cell before the move. The two
 * differ on an open grid, where a move left of or above all pieces shifts every coordinate.
 */
export function cellsBefore(outcome: MoveOutcome): (cell: CellId) => CellId {
  if (PACK.layout.cells.length > 0 || PACK.layout.zones) return (cell) => cell;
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
  const steps = outcome.steps as AnyStep[];
  const { zones, hasStacks } = PACK.layout;
  // The first step is marked, with any other cards of the same hand, or pieces of any stack.
  const isPlayedToo = ({ kind, from }: AnyStep) =>
    kind === "move" &&
    (hasStacks || (from === steps[0]?.from && zones?.some(({ index }) => index === from)));
  for (const [i, step] of steps.entries())
    if (i === 0 || isPlayedToo(step)) markStep(diagram, step);
  const before = cellsBefore(outcome);
  for (const mark of diagram.marks) mark.cell = before(mark.cell);
  return diagram;
}

/** The board after the move, with every step marked. */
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

/** Hides where the opponent could win, since the player to move should find that out unaided. */
export const withoutThreats = (diagram: Diagram): Diagram => ({
  ...diagram,
  marks: diagram.marks.filter(({ name }) => name !== "threat"),
});

/** The board with the pieces that a move would put down, and the ban that forbids the move, if any. */
export function previewDiagram(
  board: Readonly<Board>,
  { pieces = [], ban, cell = 0, piece }: Partial<Ban>,
  viewer?: number,
): Diagram {
  const marks: Diagram["marks"] = pieces.map(({ cell }, i) => ({
    cell,
    name: i === 0 ? "played" : "forced",
  }));
  if (ban !== undefined)
    marks.push(...["forbidden", ban].map((name) => ({ ban, cell, name, ...(piece && { piece }) })));
  return { ...boardDiagram(board, viewer), tried: pieces, marks };
}

/** Throws a RangeError for a move that is neither legal nor forbidden by a rule. */
export function getDiagram({ board, move, player, after, viewer }: BoardView): Diagram {
  if (move === undefined) return boardDiagram(board, viewer);
  const ban = findBan(board, move, player);
  if (ban) return previewDiagram(board, ban, viewer);
  const outcome = getMoveOutcome(board, move, player);
  return after ? getOutcomeDiagram(outcome, viewer) : diagramBefore(board, outcome, viewer);
}
