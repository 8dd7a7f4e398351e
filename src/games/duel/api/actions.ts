// Parses, validates and lists moves. The TypeScript version of moves.cpp and boards.cpp's checks.

import {
  canActivate,
  cellsOf,
  columnOf,
  dormantBlocks,
  GAP,
  gapsOf,
  isActive,
  joined,
  KINDS,
  neighboursOf,
  OWNERS,
  ownerOf,
  range,
  sorted,
  strayBlocks,
} from "./grid";
import type { Options } from "./options";
import type { Action, Board, State } from "./rules";
import { mustBlast, stateOf } from "./rules";

/** The number of cells that each of a player's verbs takes. */
const CELLS = { swap: 2, delete: 1, activate: 1, blast: 1, resolve: 0, end: 0 };

export const isChanceVerb = (verb: string): verb is "deal" | "fill" =>
  verb === "deal" || verb === "fill";

const nameCell = ({ columns }: Options, cell: number) =>
  String.fromCharCode(97 + (cell % columns)) + (Math.floor(cell / columns) + 1);

export const moveOf = (options: Options, { verb, operands }: Action): string =>
  [verb, ...(isChanceVerb(verb) ? operands : operands.map((cell) => nameCell(options, cell)))].join(
    " ",
  );

/** Parses a move. Returns undefined if the text is not a move. */
export function actionOf(options: Options, move: string): Action | undefined {
  const [verb = "", ...words] = `${move}`.trim().toLowerCase().split(/\s+/);
  if (isChanceVerb(verb))
    return words.every((word) => /^\d+$/.test(word) && KINDS.includes(Number(word)))
      ? { verb, operands: words.map(Number) }
      : undefined;
  const cells = words.map(
    (word) => (Number(word.slice(1)) - 1) * options.columns + word.charCodeAt(0) - 97,
  );
  const isCell = (cell: number, i: number) =>
    OWNERS.includes(ownerOf(options, cell)) && nameCell(options, cell) === words[i];
  const known = verb as keyof typeof CELLS;
  return CELLS[known] === cells.length && cells.every(isCell)
    ? { verb: known, operands: sorted(cells) }
    : undefined;
}

/** The only verb that the board allows, or undefined if the player may make ordinary moves. */
export function verbDue(options: Options, state: State): Action["verb"] | undefined {
  if (state.grid.includes(GAP)) return state.phase === "deal" ? "deal" : "fill";
  if (state.phase !== "start") return undefined;
  return mustBlast(options, state) ? "blast" : "resolve";
}

/** Returns why the board cannot occur in a game, or undefined if no fault is found. */
export function whyUnreachable(options: Options, board: Readonly<Board>): string | undefined {
  const { columns, depth } = options;
  const isRow = (row: number[]) =>
    row.length === columns &&
    row.every((block) => Number.isInteger(block) && block >= 0 && block <= 14);
  if (board.grid?.length !== 2 * depth || !board.grid.every(isRow))
    return `a grid is ${2 * depth} rows of ${columns} numbers from 0 to 14`;
  if (![board.health, board.shields, board.reserves].every((pair) => pair?.length === 2))
    return "a board has health, shields and reserves for both players";
  const { grid, phase, player, movesLeft } = stateOf(board);
  if (!OWNERS.includes(player - 1)) return `there is no player ${player}`;
  if (!(movesLeft >= (grid.includes(GAP) ? 0 : 1) && movesLeft <= options.movesATurn))
    return `no turn has ${movesLeft} moves left`;
  const floats = (cells: number[]) =>
    cells.some((cell, height) => grid[cell] !== GAP && grid[cells[height - 1] ?? cell] === GAP);
  if (OWNERS.some((owner) => range(columns).some((i) => floats(columnOf(options, owner, i)))))
    return "a block floats over a gap";
  if (OWNERS.some((owner) => strayBlocks(options, grid, owner).length > 0))
    return "an active block is in no active match";
  if (phase === "moves" && dormantBlocks(options, grid, player - 1).length > 0)
    return "a match of the mover's is not active";
  return undefined;
}

export function whyIllegal(options: Options, state: State, { verb, operands }: Action) {
  const { grid, player } = state;
  const due = verbDue(options, state);
  if (due && verb !== due) return `\`${due}\` comes first`;
  if (isChanceVerb(verb) && due) {
    if (operands.length !== gapsOf(grid).length) return "it must name a block for each gap";
    const hasMatch = (owner: number) => dormantBlocks(options, operands, owner).length > 0;
    return verb === "deal" && OWNERS.some(hasMatch) ? "the deal has a match" : undefined;
  }
  if (due) return undefined;
  if (!["swap", "delete", "activate", "end"].includes(verb))
    return "it is time for the player's moves";
  const [cell = 0, other = 0] = operands;
  if (operands.some((each) => ownerOf(options, each) !== player - 1))
    return "it is on the opponent's board";
  if (operands.some((each) => isActive(grid[each]))) return "the block is active";
  if (verb === "swap" && !neighboursOf(options, cell).includes(other))
    return "they are no neighbours";
  if (verb === "activate" && !canActivate(options, grid, cell))
    return "it is no character block beside an active match";
  return undefined;
}

/** Lists the legal actions of the player to move. Not for a board where chance moves. */
export function listActions(options: Options, state: State): Action[] {
  const { grid, player } = state;
  const due = verbDue(options, state);
  if (due === "resolve") return [{ verb: due, operands: [] }];
  if (due) return range(grid.length).map((cell) => ({ verb: "blast", operands: [cell] }));
  const free = cellsOf(options, player - 1).filter((cell) => !isActive(grid[cell]));
  const actionsOn = (cell: number): Action[] => [
    ...neighboursOf(options, cell)
      .filter((other) => other > cell && free.includes(other))
      .map((other): Action => ({ verb: "swap", operands: [cell, other] })),
    { verb: "delete", operands: [cell] },
    ...(canActivate(options, grid, cell) ? [{ verb: "activate" as const, operands: [cell] }] : []),
  ];
  return [{ verb: "end", operands: [] }, ...joined(free.map(actionsOn))];
}
