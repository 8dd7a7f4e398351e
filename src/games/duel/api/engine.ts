// The duel: two boards of falling blocks, on one grid.

import type { CompleteEngine, Outcome, Piece, WeightedMove } from "../../../client/api/outcome";
import { actionOf, isChanceVerb, listActions, moveOf, whyIllegal, whyUnreachable } from "./actions";
import { factsOf } from "./facts";
import {
  columnOf,
  GAP,
  gapsOf,
  isActive,
  joined,
  KIND_NAMES,
  KINDS,
  kindOf,
  neighboursOf,
  OWNERS,
  ownerOf,
  range,
} from "./grid";
import type { Options } from "./options";
import type { Action, Board, State, Step } from "./rules";
import { apply, characterOf, drawBlocks, isOver, mustBlast, stateOf, weightOf } from "./rules";

export type { Board, Step };

/** `swap c5 c6`, `delete c5`, `activate c5`, `blast c5`, `resolve` or `end`; chance's `deal …` or `fill 1 13`. */
export type Move = string;

export type MoveOutcome = Outcome<Board, Move, Step>;

type Given = Readonly<Board>;

const initialBoard = ({ columns, depth, health, movesATurn }: Options): Board => ({
  grid: range(2 * depth).map(() => range(columns).map(() => GAP)),
  player: 1,
  phase: "deal",
  movesLeft: movesATurn,
  health: [health, health],
  shields: [0, 0],
  reserves: OWNERS.map(() => [0, 0, 0, 0]),
});

function gaugesOf(options: Options, state: State, owner: number): Piece[] {
  const isMoving = owner === state.player - 1 && !isOver(state);
  const readings: [string, number | undefined][] = [
    [characterOf(options, owner), owner + 1],
    ["moves", isMoving ? state.movesLeft : 0],
    ["health", state.health[owner]],
    ["guard", state.shields[owner]],
    ...range(4).map((i): [string, number | undefined] => [
      `${KIND_NAMES[i]}Reserve`,
      state.reserves[owner]?.[i],
    ]),
  ];
  const first = state.grid.length + owner * readings.length;
  return readings.map(([kind, numeral = 0], i) => ({
    cell: first + i,
    kind,
    numeral,
    ofPlayer: owner + 1,
  }));
}

function getPieces(board: Given, options: Options): Piece[] {
  const state = stateOf(board);
  // The opponent's blocks are not dimmed when a blast is due, since a blast can hit either board.
  const dims = !isOver(state) && !mustBlast(options, state);
  const blocks = state.grid.map((block, cell) => ({
    cell,
    kind: `${KIND_NAMES[KINDS.indexOf(kindOf(block))]}${isActive(block) ? "Active" : ""}`,
    ...(dims &&
      ownerOf(options, cell) !== state.player - 1 &&
      !isActive(block) && { isDimmed: true }),
  }));
  return [
    ...blocks.filter(({ cell }) => state.grid[cell] !== GAP),
    ...joined(OWNERS.map((owner) => gaugesOf(options, state, owner))),
  ];
}

/** Lists outcomes only for a single gap, since each further gap multiplies them by seven. */
function getChances(board: Given): WeightedMove<Move>[] | null {
  const gaps = isOver(board) ? 0 : gapsOf(joined(board.grid)).length;
  if (gaps === 0) return null;
  return gaps > 1 ? [] : KINDS.map((kind) => ({ move: `fill ${kind}`, weight: weightOf(kind) }));
}

function sampleChance(board: Given, seed: number, options: Options): Move {
  const verb = board.phase === "deal" ? "deal" : "fill";
  return moveOf(options, { verb, operands: drawBlocks(options, stateOf(board), seed) });
}

function getValidMoves(board: Given, player: number, options: Options): Move[] {
  if (board.player !== player || isOver(board)) return [];
  return listActions(options, stateOf(board)).map((action) => moveOf(options, action));
}

function getMoverOrReason(board: Given, move: Move, _player: unknown, options: Options) {
  const fault = whyUnreachable(options, board) ?? (isOver(board) ? "the game is over" : undefined);
  const action = actionOf(options, move);
  if (fault || !action) return fault ?? "it is not a move";
  return whyIllegal(options, stateOf(board), action) ?? board.player;
}

/** The step for the move itself, before its effects. A step with no cells is shown as a button. */
function firstStep(
  options: Options,
  { grid }: State,
  { verb: kind, operands: cells }: Action,
): Step {
  const [cell = 0, other = 0] = cells;
  const edgeOf = (gap: number) =>
    columnOf(options, ownerOf(options, gap), gap % options.columns).pop() ?? gap;
  if (isChanceVerb(kind)) return { kind, cells: gapsOf(grid), origins: gapsOf(grid).map(edgeOf) };
  if (kind === "swap") return { kind, cells: [other, cell], origins: cells };
  if (kind === "delete") return { kind, cells, clears: true, confirms: true };
  if (kind === "blast")
    return { kind, cells: [cell, ...neighboursOf(options, cell)], confirms: true };
  return kind === "activate" ? { kind, cells, confirms: true } : { kind: "turn", cells };
}

function applyMove(given: Given, move: Move, _player: number, options: Options) {
  const action = actionOf(options, move) as Action;
  const [before, after] = [stateOf(given), stateOf(given)];
  const events = apply(options, after, action);
  const { columns, depth } = options;
  const grid = range(2 * depth).map((row) => after.grid.slice(row * columns, (row + 1) * columns));
  const turn = {
    nextPlayer: after.player,
    ...(after.grid.includes(GAP) && { awaitsChance: true as const }),
  };
  return {
    move: moveOf(options, action),
    mover: before.player,
    ...(isChanceVerb(action.verb) && { byChance: true }),
    ...factsOf(options, before, action, after, events),
    ...(isOver(after) ? { winner: before.player } : turn),
    board: { ...after, grid },
    score: [...after.health],
    path: gapsOf(before.grid),
    steps: [firstStep(options, before, action), ...events],
  } satisfies MoveOutcome;
}

export default {
  initialBoard,
  getValidMoves,
  applyMove,
  getPieces,
  getChances,
  sampleChance,
  getMoverOrReason,
  // Shields grow about as fast as swords strike, so a game at full health takes hundreds of moves.
  getShortBoard: (options) => initialBoard({ ...options, health: Math.ceil(options.health / 6) }),
  getPlayer: (board) => board.player,
  getScore: (board) => [...board.health],
} satisfies CompleteEngine<Board, Move, Options, MoveOutcome>;
