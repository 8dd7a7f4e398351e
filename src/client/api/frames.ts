import { PACK } from "../pack/data";
import { TABLE } from "../pack/table";
import type { Board, MoveOutcome } from "../pack/types";
import { cellName } from "./cell_names";
import { cellsBefore, getDiagram, getPieces, plainDiagram } from "./diagram";
import type { AnyStep, CellId, Piece } from "./outcome";
import type { Diagram, Frame } from "./scene_types";
import { getView } from "./secrets";

/** A timed frame: `diagram` is shown for `milliseconds`, while the flights lead to `arriving`. */
export interface Shot extends Frame {
  arriving: Diagram;
  milliseconds: number;
}

const STEP_MILLISECONDS = 260;
const LONGEST_MOVE_MILLISECONDS = 3200;

/** A move's frames, with their durations. Show the board after the move once the last is over. */
export function getShots(before: Readonly<Board>, outcome: MoveOutcome, viewer?: number): Shot[] {
  const frames = getFrames(before, outcome, viewer);
  const milliseconds = Math.min(STEP_MILLISECONDS, LONGEST_MOVE_MILLISECONDS / frames.length);
  return frames.map(({ diagram, flights, meanwhile, leaving }, i) => ({
    ...(leaving && { leaving }),
    diagram:
      meanwhile ??
      (flights.length > 0
        ? (frames[i - 1]?.diagram ?? getDiagram({ board: before, viewer }))
        : diagram),
    flights,
    arriving: diagram,
    milliseconds,
  }));
}

const isOn = (cell: CellId) => (piece: Piece) => cellName(piece.cell) === cellName(cell);
const isSameToken = (one: Piece) => (other: Piece) =>
  one.kind === other.kind && one.numeral === other.numeral;

type Route = [from: CellId, to: CellId];

/** A move, step by step: a heap is spread a piece at a time, and single pieces travel or drop in. */
export function getFrames(before: Readonly<Board>, outcome: MoveOutcome, viewer?: number): Frame[] {
  const after = getPieces(getView(outcome.board, viewer));
  const cellBefore = cellsBefore(outcome);
  const frames: Frame[] = [];
  const dropped = plainDiagram([]);
  let standing = getPieces(getView(before, viewer));

  const countIn = (cell: CellId) => standing.find(isOn(cell))?.count;
  function addTo(cell: CellId, more: number): void {
    const grown = (heap: Piece) => ({ ...heap, count: (heap.count ?? 0) + more });
    standing = standing.map((piece) => (isOn(cell)(piece) ? grown(piece) : piece));
  }

  const diagramOf = (marks: Diagram["marks"]): Diagram => ({
    ...plainDiagram(standing),
    tried: [...dropped.tried],
    marks: [...dropped.marks, ...marks],
  });
  const flightsOf = (routes: Route[]) =>
    routes.map(([from, to]) => ({ from: cellName(from), to: cellName(to) }));
  const addFrame = (marks: Diagram["marks"], ...routes: Route[]) =>
    frames.push({ diagram: diagramOf(marks), flights: flightsOf(routes) });

  /** Each piece flies to its cell, all at once. */
  function fly(pieces: Piece[], routes: Route[], name: string): Piece[] {
    const landed = pieces.map((piece, i) => ({ ...piece, cell: (routes[i] as Route)[1] }));
    standing = standing.filter((piece) => !pieces.includes(piece));
    const meanwhile = diagramOf([]);
    standing = [...standing, ...landed];
    const diagram = diagramOf(landed.map(({ cell }) => ({ cell, name })));
    frames.push({ diagram, meanwhile, flights: flightsOf(routes) });
    return landed;
  }

  /** The piece on `from` that stands on `to` after the move. */
  function travellerOf(from: CellId, to: CellId): Piece | undefined {
    const stack = standing.filter(isOn(from));
    const ends = (cell: CellId, piece: Piece) => after.filter(isOn(cell)).some(isSameToken(piece));
    return stack.find((piece) => ends(to, piece) && !ends(from, piece));
  }

  function spread(from: CellId, cells: CellId[], name: string): void {
    const played = { cell: from, name: "played" };
    addTo(from, -cells.length);
    addFrame([played]);
    for (const [i, cell] of cells.entries()) {
      addTo(cell, 1);
      addFrame([played, { cell, name }], [cells[i - 1] ?? from, cell]);
    }
  }

  function walk(from: CellId, cells: CellId[], name: string): void {
    let walker = [travellerOf(from, cells[cells.length - 1] ?? from) ?? standing.find(isOn(from))];
    for (const [i, cell] of cells.entries())
      walker = fly(walker as Piece[], [[cells[i - 1] ?? from, cell]], name);
    // A piece with no numeral cannot share a cell, so it replaces the piece that it lands on.
    const [last] = walker as [Piece];
    if (last.numeral === undefined)
      standing = standing.filter((piece) => piece === last || !isOn(last.cell)(piece));
  }

  function collect(cells: CellId[], to: CellId | undefined, name: string): void {
    addFrame(cells.map((cell) => ({ cell, name })));
    for (const cell of cells) {
      if (to !== undefined) addTo(to, countIn(cell) ?? 0);
      addTo(cell, -(countIn(cell) ?? 0));
    }
    addFrame([], ...(to === undefined ? [] : cells.map((cell): Route => [cell, to])));
  }

  /** If no piece stands at a route's origin, a new piece flies in from that cell. */
  function shift(routes: Route[], name: string): void {
    const pieceFor = ([from, to]: Route) => standing.find(isOn(from)) ?? after.find(isOn(to));
    const flown = routes.filter(pieceFor);
    fly(flown.map(pieceFor) as Piece[], flown, name);
  }

  function drop(cells: CellId[], to: CellId | undefined, name: string): void {
    for (const each of cells) {
      const [piece, cell] = [after.find(isOn(each)), cellBefore(each)];
      const traveller = to === undefined ? undefined : travellerOf(each, to);
      if (traveller) fly([traveller], [[each, to as CellId]], name);
      if (traveller || !piece || [...standing, ...dropped.tried].some(isOn(cell))) continue;
      dropped.tried.push({ ...piece, cell });
      dropped.marks.push({ cell, name });
      addFrame([]);
    }
  }

  for (const step of PACK.layout.isText ? [] : (outcome.steps as AnyStep[])) {
    const { kind, cells, from, to, origins } = step;
    const name = PACK.look.steps[kind];
    if (name === undefined) continue;
    const carried = TABLE?.framesOfStep(step, standing, after, outcome.steps as AnyStep[]);
    if (carried) {
      frames.push(...carried);
      standing = carried[carried.length - 1]?.diagram.pieces ?? standing;
    } else if (origins)
      shift(
        origins.map((origin, i) => [origin, cells[i] ?? origin]),
        name,
      );
    else if (step.clears) {
      addFrame(cells.map((cell) => ({ cell, name })));
      standing = standing.filter((piece) => !cells.some((cell) => isOn(cell)(piece)));
    } else if (from !== undefined && countIn(from) !== undefined) spread(from, cells, name);
    else if (from !== undefined && standing.some(isOn(from))) walk(from, cells, name);
    else if (cells.every((cell) => countIn(cell) !== undefined)) collect(cells, to, name);
    else drop(cells, to, name);
  }
  return frames;
}
