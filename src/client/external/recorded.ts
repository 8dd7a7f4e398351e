// The engine for a command, which no client can run: it replays the answers that the command gave
// on the tutorial's boards.
import { PLAYERS } from "../api/players";
import { PACK } from "../pack/data";
import { plain } from "./plain";

/** Each line of `PACK.answers` is the JSON of `[function, arguments, answer]`. */
const linesByCall = new Map<string, string>();
let indexed = 0;

const keyOf = (call: string, args: unknown[]) => JSON.stringify(plain([call, args]));

/** A fresh copy of the recorded answer, or undefined. */
function find(call: string, ...args: unknown[]): unknown {
  // The site appends answers as it loads more puzzles.
  for (const line of PACK.answers?.slice(indexed) ?? []) {
    const [name, recordedArgs] = JSON.parse(line) as [string, unknown[]];
    linesByCall.set(keyOf(name, recordedArgs), line);
    indexed++;
  }
  const line = linesByCall.get(keyOf(call, args));
  return line && (JSON.parse(line) as unknown[])[2];
}

function required(answer: unknown): unknown {
  if (answer !== undefined) return answer;
  throw new RangeError("The engine is a command, so only the tutorial's own boards can be played");
}

function movesOf(call: string, board: unknown, player: number): unknown {
  const isAnothersTurn = PLAYERS.some((other) => find(call, board, other));
  return required(find(call, board, player) ?? (isAnothersTurn ? [] : undefined));
}

export const RECORDED = {
  initialBoard: () => PACK.start.board as unknown,
  getValidMoves: (board: unknown, player: number) => movesOf("getValidMoves", board, player),
  getForbiddenMoves: (board: unknown, player: number) =>
    movesOf("getForbiddenMoves", board, player),
  applyMove: (board: unknown, move: unknown, player: number) =>
    required(find("applyMove", board, move, player)),
  isValidMove: (board: unknown, move: unknown, player: number) =>
    find("applyMove", board, move, player) !== undefined,
  getChances: (board: unknown) => find("getChances", board) ?? null,
  sampleChance: () => required(undefined),
  getView: (board: unknown, viewer: number) => required(find("getView", board, viewer)),
  getBan: (board: unknown, move: unknown, player: number) =>
    find("getBan", board, move, player) ?? null,
  getScore: (board: unknown) => required(find("getScore", board)),
  getPieces: (board: unknown) => required(find("getPieces", board)),
};
