import { cellName } from "./cell_names";
import { cellsBefore, getDiagram, getPieces, plainDiagram } from "./diagram";
import type { Board, MoveOutcome } from "./engine";
import type { AnyStep, CellId, Piece } from "./outcome";
import { PACK } from "./pack";
import type { Diagram } from "./scene_types";

/** One moment of a move's animation. */
export interface Frame {
  diagram: Diagram;
  /** Pieces that fly from cell to cell on the way to it, by the `id`s of a scene's cells. */
  flights: { from: string; to: string }[];
}

/** What stays on the screen for a while. Meanwhile the flights bring pieces to `arriving`. */
export interface Shot extends Frame {
  arriving: Diagram;
  milliseconds: number;
}

const STEP_MILLISECONDS = 260;
const LONGEST_MOVE_MILLISECONDS = 3200;

/** A move's frames, with their times. The board that the move leaves comes after the last. */
export function getShots(before: Readonly<Board>, outcome: MoveOutcome): Shot[] {
  const frames = getFrames(before, outcome);
  const milliseconds = Math.min(STEP_MILLISECONDS, LONGEST_MOVE_MILLISECONDS / frames.length);
  return frames.map(({ diagram, flights }, i) => ({
    diagram:
      flights.length > 0 ? (frames[i - 1]?.diagram ?? getDiagram({ board: before })) : diagram,
    flights,
    arriving: diagram,
    milliseconds,
  }));
}

/** A move, step by step: a heap is spread a piece at a time, and single pieces travel or drop in. */
export function getFrames(before: Readonly<Board>, outcome: MoveOutcome): Frame[] {
  const byCell = (pieces: Piece[]) => new Map(pieces.map((piece) => [cellName(piece.cell), piece]));
  const [standing, after] = [byCell(getPieces(before)), byCell(getPieces(outcome.board))];
  const cellBefore = cellsBefore(outcome);
  const frames: Frame[] = [];
  const dropped = plainDiagram([]);
  const countIn = (cell: CellId) => standing.get(cellName(cell))?.count;
  const addTo = (cell: CellId, more: number) => {
    const heap = standing.get(cellName(cell));
    if (heap) standing.set(cellName(cell), { ...heap, count: (heap.count ?? 0) + more });
  };
  const snap = (marks: Diagram["marks"], ...ways: [CellId, CellId][]) =>
    frames.push({
      diagram: {
        ...plainDiagram(Array.from(standing.values())),
        tried: [...dropped.tried],
        marks: [...dropped.marks, ...marks],
      },
      flights: ways.map(([from, to]) => ({ from: cellName(from), to: cellName(to) })),
    });
  for (const { kind, cells, from, to } of PACK.layout.isText ? [] : (outcome.steps as AnyStep[])) {
    const name = PACK.look.steps[kind];
    if (name === undefined) continue;
    if (from !== undefined && countIn(from) !== undefined) {
      const played = { cell: from, name: "played" };
      addTo(from, -cells.length);
      snap([played]);
      for (const [i, cell] of cells.entries()) {
        addTo(cell, 1);
        snap([played, { cell, name }], [cells[i - 1] ?? from, cell]);
      }
    } else if (from !== undefined && standing.has(cellName(from))) {
      let at = from;
      for (const cell of cells) {
        const piece = standing.get(cellName(at)) as Piece;
        standing.delete(cellName(at));
        snap([]);
        standing.set(cellName(cell), { ...piece, cell });
        snap([{ cell, name }], [at, cell]);
        at = cell;
      }
    } else if (cells.every((cell) => countIn(cell) !== undefined)) {
      snap(cells.map((cell) => ({ cell, name })));
      for (const cell of cells) {
        if (to !== undefined) addTo(to, countIn(cell) ?? 0);
        addTo(cell, -(countIn(cell) ?? 0));
      }
      snap([], ...(to === undefined ? [] : cells.map((cell): [CellId, CellId] => [cell, to])));
    } else {
      for (const each of cells) {
        const [piece, cell] = [after.get(cellName(each)), cellBefore(each)];
        if (!piece || standing.has(cellName(cell)) || !after.delete(cellName(each))) continue;
        dropped.tried.push({ ...piece, cell });
        dropped.marks.push({ cell, name });
        snap([]);
      }
    }
  }
  return frames;
}
