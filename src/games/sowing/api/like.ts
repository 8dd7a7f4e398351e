// For an external engine with `like: sowing`: works out what a move did from the boards before and
// after. The TypeScript version of measure.cpp, which explains the method.
import type { EngineAnswer } from "../../../client/api/engine_interface";
import type { AnyStep, CellId } from "../../../client/api/outcome";
import type { ExternalEngine } from "../../../client/external/plain";
import type { Options } from "./options";

const sum = (board: number[], cells: number[]) =>
  cells.reduce((stones, cell) => stones + (board[cell] ?? 0), 0);

/** The pits and stores of the mover and of the opponent. */
function sidesOf(board: number[], mover: number) {
  const half = board.length / 2;
  const row = (from: number) => Array.from({ length: half - 1 }, (_, i) => from + i);
  const [first, otherFirst] = mover === 1 ? [0, half] : [half, 0];
  return {
    row: row(first),
    store: first + half - 1,
    otherRow: row(otherFirst),
    otherStore: otherFirst + half - 1,
  };
}

type Sides = ReturnType<typeof sidesOf>;

function possiblePaths(options: Options, board: number[], pit: number, { otherStore }: Sides) {
  const stones = sum(board, [pit]);
  return [0, 1, 2, 3].map((changed) => {
    const skips = options.skipOpponentStore !== (changed % 2 === 1);
    const path = options.firstStoneStays !== changed > 1 && stones > 1 ? [pit] : [];
    for (let cell = pit + 1; path.length < stones; cell++)
      if (!skips || cell % board.length !== otherStore) path.push(cell % board.length);
    return path;
  });
}

function possibleCaptures(
  options: Options,
  sown: number[],
  last: number,
  sides: Sides,
): number[][] {
  if (last === sides.store || last === sides.otherStore) return [[]];
  const opposite = sown.length - 2 - last;
  const [landed, facing] = [sum(sown, [last]), sum(sown, [opposite])];
  const captures = facing > 0 ? [[], [last], [last, opposite], [opposite]] : [[], [last]];
  const isAlone = landed === 1 && options.emptyPitCapture !== "never";
  let likely = options.evenCapture && landed % 2 === 0 ? 1 : 0;
  if (sides.row.includes(last))
    likely = isAlone ? (facing > 0 ? 2 : Number(options.emptyPitCapture === "always")) : 0;
  return [captures[likely] ?? [], ...captures];
}

function moved(board: number[], cells: number[], to?: number): number[] {
  return board.map((stones, cell) =>
    cells.includes(cell) ? 0 : stones + (cell === to ? sum(board, cells) : 0),
  );
}

/** The facts and steps if `board` becomes `after` by a sweep or no change; otherwise undefined. */
function endingOf(board: number[], after: number[], isOver: boolean, sides: Sides) {
  const [moverRow, opponentRow] = [sum(board, sides.row), sum(board, sides.otherRow)];
  const ends = isOver && moverRow * opponentRow === 0;
  const emptyRow = ends ? (moverRow === 0 ? "mover" : "opponent") : "none";
  const facts = { moverRow, opponentRow, emptyRow, swept: 0, sweptTo: "none" };
  if (`${board}` === `${after}`) return { facts, steps: [] };
  const cells = (moverRow === 0 ? sides.otherRow : sides.row).filter((cell) => board[cell]);
  for (const [sweptTo, to] of [
    ["mover", sides.store],
    ["opponent", sides.otherStore],
    ["nobody"],
  ] as const) {
    if (!ends || `${moved(board, cells, to)}` !== `${after}`) continue;
    const steps = [{ kind: "sweep", cells, ...(to !== undefined && { to }) }];
    return { facts: { ...facts, swept: sum(board, cells), sweptTo }, steps };
  }
  return undefined;
}

function factsOfPath(sown: number[], pit: number, path: number[], sides: Sides) {
  const facts = { skippedStore: false, passedStore: false, distance: 0 };
  let cell = pit;
  for (const target of path) {
    facts.skippedStore ||= target === (cell + 2) % sown.length;
    while (cell !== target) {
      facts.passedStore ||= cell === sides.store;
      cell = (cell + 1) % sown.length;
      facts.distance += Number(cell === target || cell !== sides.otherStore);
    }
  }
  const isStore = cell === sides.store || cell === sides.otherStore;
  const side = cell === sides.store || sides.row.includes(cell) ? "own" : "opponent";
  return {
    ...facts,
    landing: `${side}${isStore ? "Store" : "Pit"}`,
    landingCount: sum(sown, [cell]),
    facing: isStore ? 0 : sum(sown, [sown.length - 2 - cell]),
  };
}

/** Infers the move's facts, `path` and `steps`. Throws if no sowing gives the engine's board. */
function measure(
  options: Options,
  before: number[],
  pit: number,
  mover: number,
  answer: EngineAnswer<unknown, CellId>,
) {
  const after = answer.board as number[];
  const sides = sidesOf(before, mover);
  const { store, otherStore } = sides;
  const extraTurn = answer.nextPlayer === mover;
  const reported = answer.path as number[] | undefined;
  for (const path of reported?.length ? [reported] : possiblePaths(options, before, pit, sides)) {
    const sown = moved(before, [pit]).map(
      (stones, cell) => stones + path.filter((each) => each === cell).length,
    );
    const last = path[path.length - 1] ?? pit;
    for (const cells of possibleCaptures(options, sown, last, sides)) {
      const ending = endingOf(moved(sown, cells, store), after, answer.winner !== undefined, sides);
      if (!ending) continue;
      const steps: AnyStep[] = [{ kind: "sow", from: pit, cells: path }];
      if (cells.length > 0) steps.push({ kind: "capture", cells, to: store });
      if (extraTurn) steps.push({ kind: "extraTurn", cells: [store] });
      return {
        ...factsOfPath(sown, pit, path, sides),
        ...ending.facts,
        extraTurn,
        capture: cells.length === 0 ? "none" : sides.row.includes(last) ? "emptyPit" : "even",
        captured: sum(
          sown,
          cells.filter((cell) => sides.otherRow.includes(cell)),
        ),
        sown: sum(before, [pit]),
        pitNumber: sides.row.indexOf(pit) + 1,
        moverScore: sum(after, [store]),
        opponentScore: sum(after, [otherStore]),
        storeGain: sum(after, [store]) - sum(before, [store]),
        opponentGain: sum(after, [otherStore]) - sum(before, [otherStore]),
        path,
        steps: steps.concat(ending.steps),
      };
    }
  }
  throw new RangeError(`No sowing from ${pit} leads from ${before} to ${after}`);
}

export default (engine: ExternalEngine): ExternalEngine => ({
  ...engine,
  getPieces: (board) => (board as number[]).map((count, cell) => ({ cell, kind: "stone", count })),
  getScore: (board) =>
    [1, 2].map((player) => sum(board as number[], [sidesOf(board as number[], player).store])),
  applyMove(board, move, mover, options) {
    const answer = engine.applyMove(board, move, mover, options);
    const facts = measure(options as Options, board as number[], Number(move), mover, answer);
    return { ...facts, ...answer };
  },
});
