import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, Move, MoveOutcome } from "../pack/types";
import { ENGINE } from "./engine";
import { withMeasuredFacts } from "./measured";
import type { Player } from "./types";

/**
 * Plays a move on a copy of the board. Throws a RangeError if the move is illegal. `player` matters
 * only if the board does not record whose turn it is, and several players could make the move.
 */
export function getMoveOutcome(board: Readonly<Board>, move: Move, player?: Player): MoveOutcome {
  return ENGINE.applyMove(board, move, player);
}

/** Whether `getMoveOutcome` would accept the move. */
export function isLegalMove(board: Readonly<Board>, move: Move, player?: Player): boolean {
  return typeof engine.getMoverOrReason(board, move, player, PACK.options) === "number";
}

/** Empty once the game is over. Where chance moves: the outcomes, or a sample of them. */
export function getLegalMoves(board: Readonly<Board>, player: Player): Move[] {
  return ENGINE.getValidMoves(board, player);
}

/** The cells that the move would put a piece in, in order. Empty for an illegal move. */
export function getMovePath(
  board: Readonly<Board>,
  move: Move,
  player?: Player,
): MoveOutcome["path"] {
  return isLegalMove(board, move, player) ? getMoveOutcome(board, move, player).path : [];
}

/** The initial board for each number of players that the game allows, fewest first. */
export const getStarts = (): Board[] =>
  (engine.getInitialBoards?.(PACK.options) ?? [PACK.start.board]) as Board[];

export const playersOn = (board: Board): Player[] => getScore(board).map((_, i) => i + 1);

/** The numbers of players that the game allows, fewest first. */
export const playerCounts = (): number[] => getStarts().map((board) => playersOn(board).length);

/** The initial board for that many players. Undefined if the game is not for so many. */
export const findStart = (seats: number): Board | undefined =>
  getStarts().find((board) => playersOn(board).length === seats);

/** The initial board for that many players, or the usual one if the game is not for so many. */
export const startFor = (seats: number): Board => findStart(seats) ?? (PACK.start.board as Board);

/** The start of a practice game, if a whole game would take too long. */
export const getShortStart = () => engine.getShortBoard?.(PACK.options) as Board | undefined;

/** Points by player. */
export function getScore(board: Readonly<Board>): number[] {
  return ENGINE.getScore(board);
}

/**
 * Each outcome that a move could have if a file of the pack were different, in a fixed order. A
 * challenge has two, since a word list decides it, and most moves have none. A saved game that
 * records which outcome was played can be replayed after the file has changed.
 */
export function getRulings(board: Readonly<Board>, move: Move): MoveOutcome[] {
  const rulings = engine.getRulings?.(board, move, PACK.options) ?? [];
  return rulings.map((outcome) => withMeasuredFacts(board, outcome, PACK.options));
}
