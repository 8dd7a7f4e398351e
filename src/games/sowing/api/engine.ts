// The sowing rules. A board lists player 1's pits, their store, player 2's pits, and their store.

import type { CompleteEngine, Outcome, Piece } from "../../../client/api/outcome";
import type { Options } from "./options";

export type Board = number[];
/** The board index of a pit. */
export type Move = number;

export type Step =
  | { kind: "sow"; from: number; cells: number[] }
  | { kind: "capture"; cells: number[]; to: number }
  | { kind: "extraTurn"; cells: number[] }
  | { kind: "sweep"; cells: number[]; to?: number };

export type MoveOutcome = Outcome<Board, Move, Step>;

const MOST_STONES = 255;

const at = (board: Readonly<Board>, cell: number) => board[cell] ?? 0;
const opponentOf = (player: number) => 3 - player;
const ownerOf = (options: Options, cell: number) => (cell <= options.pits ? 1 : 2);
const storeOf = (options: Options, player: number) => player * (options.pits + 1) - 1;
const isStore = (options: Options, cell: number) => cell % (options.pits + 1) === options.pits;
const stonesIn = (board: Readonly<Board>, cells: number[]) =>
  cells.reduce((sum, cell) => sum + at(board, cell), 0);

function filledPits(options: Options, board: Readonly<Board>, player: number): number[] {
  return board
    .map((_, cell) => cell)
    .filter(
      (cell) => ownerOf(options, cell) === player && !isStore(options, cell) && at(board, cell) > 0,
    );
}

function isOver(options: Options, board: Readonly<Board>): boolean {
  return [1, 2].some((player) => filledPits(options, board, player).length === 0);
}

/** Empties the cells, and returns how many stones they held. */
function lift(board: Board, cells: number[]): number {
  const stones = stonesIn(board, cells);
  for (const cell of cells) board[cell] = 0;
  return stones;
}

function drop(board: Board, cell: number, stones: number): void {
  board[cell] = at(board, cell) + stones;
}

function sow(options: Options, board: Board, pit: number) {
  const hand = lift(board, [pit]);
  const skipped = options.skipOpponentStore
    ? storeOf(options, opponentOf(ownerOf(options, pit)))
    : -1;
  // A single stone always leaves its pit, since otherwise the move would change nothing.
  const path = options.firstStoneStays && hand > 1 ? [pit] : [];
  let last = pit;
  let skippedStore = false;
  while (path.length < hand) {
    last = (last + 1) % board.length;
    if (last === skipped) skippedStore = true;
    else path.push(last);
  }
  for (const cell of path) drop(board, cell, 1);
  return { path, last, skippedStore };
}

/** The pits that are captured when the last stone lands in `last`. */
function capturedPits(options: Options, board: Board, mover: number, last: number): number[] {
  if (isStore(options, last)) return [];
  if (ownerOf(options, last) !== mover) {
    return options.evenCapture && at(board, last) % 2 === 0 ? [last] : [];
  }
  if (options.emptyPitCapture === "never" || board[last] !== 1) return [];
  const opposite = 2 * options.pits - last;
  if (at(board, opposite) > 0) return [last, opposite];
  return options.emptyPitCapture === "always" ? [last] : [];
}

/** Moves any captured stones to the mover's store, and appends the step to `steps`. */
function capture(options: Options, board: Board, mover: number, last: number, steps: Step[]) {
  const cells = capturedPits(options, board, mover, last);
  if (cells.length === 0) return undefined;
  const to = storeOf(options, mover);
  const stones = lift(board, cells);
  drop(board, to, stones);
  steps.push({ kind: "capture", cells, to });
  return ownerOf(options, last) === mover
    ? ({ kind: "emptyPit", stones: stones - 1 } as const)
    : ({ kind: "even", stones } as const);
}

/** At the end of the game, clears the row that still has stones, and appends to `steps`. */
function sweep(options: Options, board: Board, mover: number, steps: Step[]) {
  const emptySide = filledPits(options, board, mover).length === 0 ? mover : opponentOf(mover);
  const owner = opponentOf(emptySide);
  const cells = filledPits(options, board, owner);
  const emptyRow = emptySide === mover ? "mover" : "opponent";
  const stones = lift(board, cells);
  if (stones === 0) return { emptyRow } as const;
  if (options.remainder === "nobody") {
    steps.push({ kind: "sweep", cells });
    return { emptyRow, sweptTo: "nobody" } as const;
  }
  const collector = { emptySide, owner, mover }[options.remainder];
  const to = storeOf(options, collector);
  drop(board, to, stones);
  steps.push({ kind: "sweep", cells, to });
  return { emptyRow, sweptTo: collector === mover ? "mover" : "opponent" } as const;
}

function resultOf(mover: number, lead: number) {
  const result = lead === 0 ? "draw" : lead > 0 ? "win" : "loss";
  return { result, winner: { draw: 0, win: mover, loss: opponentOf(mover) }[result] } as const;
}

const initialBoard = (options: Options): Board =>
  Array.from({ length: 2 * (options.pits + 1) }, (_, cell) =>
    isStore(options, cell) ? 0 : options.stones,
  );

const getPieces = (board: Readonly<Board>): Piece[] =>
  board.map((count, cell) => ({ cell, kind: "stone", count }));

function getScore(board: Readonly<Board>, options: Options): number[] {
  return [1, 2].map((player) => at(board, storeOf(options, player)));
}

function getValidMoves(board: Readonly<Board>, player: number, options: Options): Move[] {
  return filledPits(options, board, player).filter(
    (pit) => whyIllegal(options, board, pit) === undefined,
  );
}

function whyIllegal(options: Options, board: Readonly<Board>, pit: Move): string | undefined {
  const cells = 2 * (options.pits + 1);
  if (board.length !== cells || !board.every((count) => Number.isInteger(count) && count >= 0)) {
    return `a board is ${cells} counts of stones`;
  }
  if (board.reduce((sum, count) => sum + count) > MOST_STONES) {
    return `a board holds at most ${MOST_STONES} stones`;
  }
  if (!Number.isInteger(pit) || pit < 0 || pit >= cells || isStore(options, pit))
    return "it is not a pit";
  if (isOver(options, board)) return "the game is over";
  return board[pit] === 0 ? "the pit is empty" : undefined;
}

function applyMove(before: Readonly<Board>, pit: Move, mover: number, options: Options) {
  const board = before.slice();
  const opponent = opponentOf(mover);
  const [store, otherStore] = [storeOf(options, mover), storeOf(options, opponent)];
  const { path, last, skippedStore } = sow(options, board, pit);
  const steps: Step[] = [{ kind: "sow", from: pit, cells: path.slice() }];
  const side = ownerOf(options, last) === mover ? "own" : "opponent";
  const landingCount = at(board, last);
  const facing = isStore(options, last) ? 0 : at(board, 2 * options.pits - last);

  const captured = capture(options, board, mover, last, steps);
  const moverRow = stonesIn(board, filledPits(options, board, mover));
  const opponentRow = stonesIn(board, filledPits(options, board, opponent));
  const endsGame = moverRow === 0 || opponentRow === 0;
  const swept = endsGame && sweep(options, board, mover, steps);
  const extraTurn = !endsGame && options.extraTurn && last === store;
  if (extraTurn) steps.push({ kind: "extraTurn", cells: [store] });

  const [moverScore, opponentScore] = [at(board, store), at(board, otherStore)];
  return {
    move: pit,
    mover,
    path,
    steps,
    extraTurn,
    captured: captured?.stones ?? 0,
    storeGain: moverScore - at(before, store),
    sown: path.length,
    skippedStore,
    landing: `${side}${isStore(options, last) ? "Store" : "Pit"}`,
    landingCount,
    swept: endsGame ? moverRow + opponentRow : 0,
    moverScore,
    opponentScore,
    pitNumber: (pit % (options.pits + 1)) + 1,
    endsGame,
    distance: path.length - Number(path[0] === pit),
    passedStore: path.slice(0, -1).includes(store),
    facing,
    moverRow,
    opponentRow,
    opponentGain: opponentScore - at(before, otherStore),
    board,
    score: getScore(board, options),
    ...(captured && { capture: captured.kind }),
    ...swept,
    ...(endsGame
      ? resultOf(mover, moverScore - opponentScore)
      : { nextPlayer: extraTurn ? mover : opponent }),
  } as const;
}

export default {
  initialBoard,
  getValidMoves,
  applyMove,
  getScore,
  getPieces,
  getMoverOrReason: (board, pit, _player, options) =>
    whyIllegal(options, board, pit) ?? ownerOf(options, pit),
} satisfies CompleteEngine<Board, Move, Options, MoveOutcome>;
