// Stands in for an engine that no client can run, with its answers on the tutorial's boards.
import { PACK } from "./pack_data";

const answers = new Map<string, string>();
let read = 0;

/** The same text for the same data, in whatever order its keys came. */
function keyOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(keyOf)}]`;
  const fields = Object.entries(value).map(([key, field]) => `${keyOf(key)}:${keyOf(field)}`);
  return `{${fields.sort()}}`;
}

/** A fresh copy, or undefined. */
function find(call: string, ...args: unknown[]): unknown {
  // The site adds to them as it loads further puzzles.
  for (const line of PACK.answers?.slice(read) ?? []) {
    const [name, given] = JSON.parse(line) as [string, unknown[]];
    answers.set(keyOf([name, given]), line);
    read++;
  }
  const line = answers.get(keyOf([call, args]));
  return line && (JSON.parse(line) as unknown[])[2];
}

function required(answer: unknown): unknown {
  if (answer !== undefined) return answer;
  throw new RangeError("The engine is a command, so only the tutorial's own boards can be played");
}

function movesOf(call: string, board: unknown, player: number): unknown {
  const players = Array.from({ length: PACK.players ?? 0 }, (_, i) => i + 1);
  const isAnothersTurn = players.some((other) => find(call, board, other));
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
