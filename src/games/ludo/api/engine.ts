// Ludo. The board sets the number of players (2 to 4), whatever the option `players` says.

import type {
  Ban,
  CompleteEngine,
  Outcome,
  Piece,
  WeightedMove,
} from "../../../client/api/outcome";
import { withBans } from "../../../client/api/outcome";
import { factsOf } from "./facts";
import type { Options } from "./options";
import type { Board, Given } from "./rules";
import {
  afterMove,
  countAt,
  exposedSquare,
  FACES,
  freeTokens,
  HOME,
  hasWon,
  LAST_ON_TRACK,
  obstacleTo,
  opponentsOn,
  playersOf,
  progressOf,
  seatOf,
  squareOf,
  TOKENS,
  tokensOf,
  wayBetween,
  YARD,
} from "./rules";

export type { Board };

/** A token's index, `pass`, or chance's `roll 1` to `roll 6`. */
export type Move = number | string;

export type Step = {
  kind: "roll" | "walk" | "capture";
  cells: number[];
  from?: number;
  to?: number;
};

export type MoveOutcome = Outcome<Board, Move, Step>;

// Cells are numbered: the track, then the home columns, homes, yards and dice, each by seat.
const [FIRST_COLUMN, FIRST_HOME, FIRST_YARD, FIRST_DIE] = [52, 72, 76, 92];
const COLOURS = ["red", "green", "yellow", "blue"];

const OBSTACLES = {
  home: "it is at home",
  thirdSix: "a third six in a row moves nothing",
  yard: "it needs a six to leave the yard",
  overshoot: "it would go past home",
  block: "it has a block in its way",
};

function cellOf(board: Given, player: number, token: number, progress: number): number {
  const seat = seatOf(board, player);
  if (progress === YARD) return FIRST_YARD + 4 * seat + token;
  if (progress === HOME) return FIRST_HOME + seat;
  return (
    squareOf(board, player, progress) ?? FIRST_COLUMN + 5 * seat + progress - LAST_ON_TRACK - 1
  );
}

const dieCell = (board: Given) => FIRST_DIE + seatOf(board, board.player);
const isOver = (board: Given) => playersOf(board).some((player) => hasWon(board, player));
const tokenOf = (move: Move) => TOKENS.find((token) => `${token}` === `${move}`);

const initialBoard = ({ players }: Options): Board => ({
  tokens: Array.from({ length: players }, () => TOKENS.map(() => YARD)),
  player: 1,
  sixes: 0,
});

const getScore = (board: Given): number[] =>
  playersOf(board).map((player) => countAt(board, player, HOME));

function getPieces(board: Given): Piece[] {
  const all: Piece[] = [];
  for (const ofPlayer of playersOf(board))
    for (const [token, progress] of tokensOf(board, ofPlayer).entries()) {
      const kind = COLOURS[seatOf(board, ofPlayer)] ?? "";
      all.push({
        cell: cellOf(board, ofPlayer, token, progress),
        kind,
        numeral: token + 1,
        ofPlayer,
      });
    }
  const die = { cell: dieCell(board), kind: `die${board.roll ?? ""}`, numeral: board.roll ?? 0 };
  return isOver(board) ? all : [...all, die];
}

const getChances = (board: Given): WeightedMove<Move>[] | null =>
  board.roll || isOver(board) ? null : FACES.map((face) => ({ move: `roll ${face}`, weight: 1 }));

function getValidMoves(board: Given, player: number, options: Options): Move[] {
  if (board.player !== player || isOver(board)) return [];
  const free = freeTokens(options, board);
  return free.length > 0 ? free : ["pass"];
}

function whyUnreachable(options: Options, board: Given): string | undefined {
  const { tokens, player, roll, sixes = 0 } = board;
  const isProgress = (at: number) => Number.isInteger(at) && at >= YARD && at <= HOME;
  if (![2, 3, 4].includes(tokens?.length)) return "a board has tokens for two to four players";
  if (!tokens.every((row) => row.length === 4)) return "each player has four tokens";
  if (!tokens.every((row) => row.every(isProgress))) return "a token's progress is from -1 to 56";
  if (!playersOf(board).includes(player)) return `there is no player ${player}`;
  if (roll !== undefined && !FACES.includes(roll)) return `the die has no ${roll}`;
  if (!(sixes >= 0) || (options.thirdSix === "void" && sixes > 2))
    return `no turn has ${sixes} sixes`;
  const isShared = (owner: number) =>
    tokensOf(board, owner).some((at) =>
      opponentsOn(board, owner, exposedSquare(options, board, owner, at)).some(Boolean),
    );
  return playersOf(board).some(isShared)
    ? "two colours share a square that is not safe"
    : undefined;
}

function whyIllegal(options: Options, board: Given, move: Move): string | undefined {
  const fault = whyUnreachable(options, board) ?? (isOver(board) ? "the game is over" : undefined);
  if (fault) return fault;
  if (!board.roll) return /^roll [1-6]$/.test(`${move}`) ? undefined : "the die is to be rolled";
  if (move === "pass")
    return freeTokens(options, board).length > 0 ? "a player who can move must" : undefined;
  const token = tokenOf(move);
  if (token === undefined) return "it is neither `pass` nor a token's index";
  const obstacle = obstacleTo(options, board, token);
  return obstacle && OBSTACLES[obstacle];
}

function stepsOf(before: Given, token: number | undefined, after: Given): Step[] {
  if (token === undefined) return before.roll ? [] : [{ kind: "roll", cells: [dieCell(before)] }];
  const at = (progress: number) => cellOf(before, before.player, token, progress);
  const from = progressOf(before, token);
  const cells = wayBetween(from, progressOf(after, token, before.player)).map(at);
  const steps: Step[] = [{ kind: "walk", from: at(from), cells }];
  for (const player of playersOf(before))
    for (const other of TOKENS)
      if (progressOf(after, other, player) < progressOf(before, other, player))
        steps.push({
          kind: "capture",
          cells: cells.slice(-1),
          to: cellOf(before, player, other, YARD),
        });
  return steps;
}

function applyMove(before: Given, move: Move, mover: number, options: Options) {
  const { tokens, sixes = 0 } = before;
  const token = tokenOf(move);
  const board = before.roll
    ? afterMove(options, before, token)
    : { tokens: tokens.map((row) => [...row]), player: mover, roll: Number(`${move}`[5]), sixes };
  const steps = stepsOf(before, token, board);
  const turn = { nextPlayer: board.player, ...(!board.roll && { awaitsChance: true as const }) };
  return {
    move: token ?? move,
    mover,
    ...(!before.roll && { byChance: true }),
    ...factsOf(options, before, token, board),
    ...(isOver(board) ? { winner: mover } : turn),
    board,
    score: getScore(board),
    path: token === undefined ? [] : [...(steps[0]?.cells ?? [])],
    steps,
  } satisfies MoveOutcome;
}

function getBan(board: Given, move: Move, player: number, options: Options): Ban | null {
  const token = tokenOf(move);
  if (token === undefined || !board.roll) return null;
  const ban = obstacleTo(options, board, token);
  const cell = cellOf(board, player, token, progressOf(board, token));
  return ban && ban !== "home" ? { ban, cell, pieces: [] } : null;
}

export default {
  initialBoard,
  getValidMoves,
  applyMove,
  getScore,
  getPieces,
  getChances,
  getBan,
  getPlayer: (board) => board.player,
  getInitialBoards: (options) => [2, 3, 4].map((players) => initialBoard({ ...options, players })),
  getMoverOrReason: (board, move, _player, options) =>
    whyIllegal(options, board, move) ?? board.player,
  getForbiddenMoves: (board, player, options) =>
    withBans(TOKENS, (token) => getBan(board, token, player, options)),
} satisfies CompleteEngine<Board, Move, Options, MoveOutcome>;
