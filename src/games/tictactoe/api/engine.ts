// Tic-tac-toe. A board is nine cells, row by row: 7 is empty, 0 is player 1's x, 1 is player 2's o.

import type { CompleteEngine, Outcome, Piece } from "../../../client/api/outcome";

export type Board = number[];
/** The board index of a cell. */
export type Move = number;
export type Step = { kind: "mark" | "line"; cells: number[] };

export interface MoveOutcome extends Outcome<Board, Move, Step> {
  result?: "win" | "draw";
  /** After a fork, the cells on which the mover could win. */
  threatCells?: number[];
}

const EMPTY = 7;
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  line.split("").map(Number),
);

const markOf = (player: number) => player - 1;
const opponentOf = (player: number) => 3 - player;
const countOf = (board: Readonly<Board>, mark: number) =>
  board.filter((held) => held === mark).length;
const surplusOfCrosses = (board: Readonly<Board>) =>
  countOf(board, markOf(1)) - countOf(board, markOf(2));
const getPlayer = (board: Readonly<Board>) => (surplusOfCrosses(board) === 0 ? 1 : 2);

/** The cells whose value is `holding`, on a line whose other two cells have the player's mark. */
function completingCells(board: Readonly<Board>, player: number, holding: number): number[] {
  const completes = (cell: number, line: number[]) =>
    line.includes(cell) && line.every((other) => other === cell || board[other] === markOf(player));
  return CELLS.filter(
    (cell) => board[cell] === holding && LINES.some((line) => completes(cell, line)),
  );
}

const winningCells = (board: Readonly<Board>, player: number) =>
  completingCells(board, player, markOf(player));
const hasWon = (board: Readonly<Board>, player: number) => winningCells(board, player).length > 0;
const threats = (board: Readonly<Board>, player: number) => completingCells(board, player, EMPTY);

const initialBoard = (): Board => CELLS.map(() => EMPTY);

const getPieces = (board: Readonly<Board>): Piece[] =>
  CELLS.map((cell) => ({ cell, kind: "xo".charAt(board[cell] ?? EMPTY) })).filter(
    ({ kind }) => kind,
  );

function getScore(board: Readonly<Board>): number[] {
  return [1, 2].map((player) => (hasWon(board, player) ? 1 : 0));
}

function getValidMoves(board: Readonly<Board>, player: number): Move[] {
  if (getPlayer(board) !== player) return [];
  return CELLS.filter((cell) => whyIllegal(board, cell) === undefined);
}

function whyIllegal(board: Readonly<Board>, cell: Move): string | undefined {
  if (board.length !== CELLS.length || !board.every((mark) => [0, 1, EMPTY].includes(mark))) {
    return "a board is nine cells, each 0, 1 or 7";
  }
  if (![0, 1].includes(surplusOfCrosses(board))) return "no game reaches this board";
  if (hasWon(board, 1) || hasWon(board, 2)) return "the game is over";
  return Number.isInteger(cell) && board[cell] === EMPTY ? undefined : "it is not an empty cell";
}

function applyMove(before: Readonly<Board>, cell: Move, mover: number) {
  const board = before.map((mark, index) => (index === cell ? markOf(mover) : mark));
  const line = winningCells(board, mover);
  const endsGame = line.length > 0 || !board.includes(EMPTY);
  const threatCount = (player: number) => (endsGame ? 0 : threats(board, player).length);
  const marksOn = (cells: number[]) => cells.filter((each) => board[each] === markOf(mover)).length;
  const facts = {
    blocks: threats(before, opponentOf(mover)).includes(cell),
    threats: threatCount(mover),
    fork: threatCount(mover) >= 2,
    opponentThreats: threatCount(opponentOf(mover)),
    place: cell === 4 ? "centre" : cell % 2 === 0 ? "corner" : "edge",
    cellNumber: cell + 1,
    endsGame,
    inLine: Math.max(...LINES.filter((each) => each.includes(cell)).map(marksOn)),
    emptyCells: countOf(board, EMPTY),
    threatsFaced: threats(before, opponentOf(mover)).length,
    mark: mover === 1 ? "x" : "o",
  } as const;
  const steps: Step[] = [{ kind: "mark", cells: [cell] }];
  if (line.length > 0) steps.push({ kind: "line", cells: line });
  const played = {
    move: cell,
    mover,
    path: [cell],
    steps,
    ...facts,
    board,
    score: getScore(board),
  };
  const outcome = facts.fork ? { ...played, threatCells: threats(board, mover) } : played;
  if (line.length > 0) return { ...outcome, result: "win" as const, winner: mover };
  if (endsGame) return { ...outcome, result: "draw" as const, winner: 0 };
  return { ...outcome, nextPlayer: opponentOf(mover) };
}

export default {
  initialBoard,
  getValidMoves,
  applyMove,
  getScore,
  getPieces,
  getPlayer,
  getMoverOrReason: (board, cell) => whyIllegal(board, cell) ?? getPlayer(board),
} satisfies CompleteEngine<Board, Move, object, MoveOutcome>;
