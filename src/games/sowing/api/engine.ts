// The sowing rules. A board lists player 1's pits, their store, player 2's pits, and their store.
import type { Options } from "./description";
import type { Outcome, Piece } from "./outcome";

export type { Options };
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
  // A lone stone that stayed would be no move at all.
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

/** The pits that a last stone wins. */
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

function capture(options: Options, outcome: MoveOutcome, last: number): void {
  const { board, mover } = outcome;
  const cells = capturedPits(options, board, mover, last);
  if (cells.length === 0) return;
  const to = storeOf(options, mover);
  const stones = lift(board, cells);
  drop(board, to, stones);
  outcome.capture = outcome.landing === "ownPit" ? "emptyPit" : "even";
  outcome.captured = outcome.capture === "even" ? stones : stones - 1;
  outcome.steps.push({ kind: "capture", cells, to });
}

function sweep(options: Options, outcome: MoveOutcome): void {
  const { board, mover } = outcome;
  const emptySide = filledPits(options, board, mover).length === 0 ? mover : opponentOf(mover);
  const owner = opponentOf(emptySide);
  const cells = filledPits(options, board, owner);
  outcome.emptyRow = emptySide === mover ? "mover" : "opponent";
  outcome.swept = lift(board, cells);
  if (outcome.swept === 0) return;
  if (options.remainder === "nobody") {
    outcome.sweptTo = "nobody";
    outcome.steps.push({ kind: "sweep", cells });
    return;
  }
  const collector = { emptySide, owner, mover }[options.remainder];
  const to = storeOf(options, collector);
  drop(board, to, outcome.swept);
  outcome.sweptTo = collector === mover ? "mover" : "opponent";
  outcome.steps.push({ kind: "sweep", cells, to });
}

function declareWinner(outcome: MoveOutcome): void {
  const lead = outcome.moverScore - outcome.opponentScore;
  outcome.result = lead === 0 ? "draw" : lead > 0 ? "win" : "loss";
  outcome.winner = { draw: 0, win: outcome.mover, loss: opponentOf(outcome.mover) }[outcome.result];
}

export const start = (options: Options): Board =>
  Array.from({ length: 2 * (options.pits + 1) }, (_, cell) =>
    isStore(options, cell) ? 0 : options.stones,
  );

export const pieces = (_options: Options, board: Readonly<Board>): Piece[] =>
  board.map((count, cell) => ({ cell, kind: "stone", count }));

export function score(options: Options, board: Readonly<Board>): number[] {
  return [1, 2].map((player) => at(board, storeOf(options, player)));
}

export function legalMoves(options: Options, board: Readonly<Board>, player: number): Move[] {
  return filledPits(options, board, player).filter(
    (pit) => refusal(options, board, pit) === undefined,
  );
}

/** Why the move cannot be played; undefined if it can. */
export function refusal(options: Options, board: Readonly<Board>, pit: Move): string | undefined {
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

/** The move must be legal. The mover is the pit's owner. */
export function play(options: Options, before: Readonly<Board>, pit: Move): MoveOutcome {
  const board = before.slice();
  const mover = ownerOf(options, pit);
  const store = storeOf(options, mover);
  const { path, last, skippedStore } = sow(options, board, pit);
  const side = ownerOf(options, last) === mover ? "own" : "opponent";
  const outcome: MoveOutcome = {
    move: pit,
    mover,
    path,
    steps: [{ kind: "sow", from: pit, cells: path.slice() }],
    extraTurn: false,
    captured: 0,
    storeGain: 0,
    sown: path.length,
    skippedStore,
    landing: `${side}${isStore(options, last) ? "Store" : "Pit"}`,
    landingCount: at(board, last),
    swept: 0,
    moverScore: 0,
    opponentScore: 0,
    pitNumber: (pit % (options.pits + 1)) + 1,
    endsGame: false,
    distance: path.length - Number(path[0] === pit),
    passedStore: path.slice(0, -1).includes(store),
    facing: isStore(options, last) ? 0 : at(board, 2 * options.pits - last),
    moverRow: 0,
    opponentRow: 0,
    opponentGain: 0,
    board,
    score: [],
  };
  capture(options, outcome, last);
  outcome.moverRow = stonesIn(board, filledPits(options, board, mover));
  outcome.opponentRow = stonesIn(board, filledPits(options, board, opponentOf(mover)));

  outcome.endsGame = isOver(options, board);
  if (outcome.endsGame) sweep(options, outcome);
  outcome.extraTurn = !outcome.endsGame && options.extraTurn && last === store;
  if (outcome.extraTurn) outcome.steps.push({ kind: "extraTurn", cells: [store] });

  outcome.score = score(options, board);
  outcome.moverScore = at(board, store);
  outcome.opponentScore = at(board, storeOf(options, opponentOf(mover)));
  outcome.storeGain = outcome.moverScore - at(before, store);
  outcome.opponentGain = outcome.opponentScore - at(before, storeOf(options, opponentOf(mover)));
  if (outcome.endsGame) declareWinner(outcome);
  else outcome.nextPlayer = outcome.extraTurn ? mover : opponentOf(mover);
  return outcome;
}
