// Blocks, groups and matches. The TypeScript version of the first half of rules.cpp.
import type { Options } from "./options";

/** Row by row from the top left. */
export type Grid = number[];

export const [GAP, SWORD, SHIELD, CHARACTER, ACTIVE_CHARACTER] = [0, 5, 6, 13, 14];
export const KINDS = [1, 2, 3, 4, SWORD, SHIELD, CHARACTER];
export const KIND_NAMES = [
  "physicalAttack",
  "physicalDefence",
  "mentalAttack",
  "mentalDefence",
  "sword",
  "shield",
  "character",
] as const;
export const OWNERS = [0, 1];
const MATCH_SIZE = 4;

export const range = (length: number, first = 0) => Array.from({ length }, (_, i) => first + i);
export const sorted = (cells: number[]) => [...cells].sort((a, b) => a - b);
export const joined = <Item>(lists: Item[][]) => ([] as Item[]).concat(...lists);

export const kindOf = (block = GAP) =>
  block >= CHARACTER ? CHARACTER : block > SHIELD ? block - 6 : block;
export const isActive = (block = GAP) => block !== kindOf(block);
export const activated = (block = GAP) =>
  kindOf(block) === CHARACTER ? ACTIVE_CHARACTER : kindOf(block) + 6;

export const ownerOf = ({ columns, depth }: Options, cell: number) =>
  Math.floor(cell / (columns * depth));
export const cellsOf = ({ columns, depth }: Options, owner: number) =>
  range(columns * depth, owner * columns * depth);
export const cellsHolding = (options: Options, grid: Grid, owner: number, block: number) =>
  cellsOf(options, owner).filter((cell) => grid[cell] === block);
export const gapsOf = (grid: Grid) => range(grid.length).filter((cell) => grid[cell] === GAP);

/** The cells of a board's column, from the centre line outwards. */
export const columnOf = ({ columns, depth }: Options, owner: number, column: number) =>
  range(depth).map(
    (height) => (owner === 0 ? depth - 1 - height : depth + height) * columns + column,
  );

/** The adjacent cells, including any across the centre line. */
export const neighboursOf = ({ columns, depth }: Options, cell: number) =>
  [
    cell - columns,
    cell % columns > 0 ? cell - 1 : -1,
    (cell + 1) % columns > 0 ? cell + 1 : -1,
    cell + columns,
  ].filter((each) => each >= 0 && each < 2 * columns * depth);

/** The connected groups of a player's blocks that have the same `look` value, other than 0. */
function groupsOn(options: Options, grid: Grid, owner: number, look: (block?: number) => number) {
  const unseen = new Set(cellsOf(options, owner).filter((cell) => look(grid[cell]) !== GAP));
  const groups: number[][] = [];
  for (const first of Array.from(unseen)) {
    if (!unseen.delete(first)) continue;
    const group = [first];
    for (let next = 0; next < group.length; next++)
      for (const cell of neighboursOf(options, group[next] ?? first))
        if (look(grid[cell]) === look(grid[first]) && unseen.delete(cell)) group.push(cell);
    groups.push(group);
  }
  return groups;
}

const activeGroups = (options: Options, grid: Grid, owner: number) =>
  groupsOn(options, grid, owner, (block = GAP) => (isActive(block) ? block : GAP));
const isMatch = (group: number[]) => group.length >= MATCH_SIZE;

/** The matches on a player's board, whether active or not. */
export const matchesOn = (options: Options, grid: Grid, owner: number) =>
  groupsOn(options, grid, owner, kindOf).filter(isMatch);

export const dormantBlocks = (options: Options, grid: Grid, owner: number) =>
  sorted(joined(matchesOn(options, grid, owner)).filter((cell) => !isActive(grid[cell])));

/** Active blocks that are in no active match. A character block may be active alone. */
export const strayBlocks = (options: Options, grid: Grid, owner: number) =>
  joined(activeGroups(options, grid, owner).filter((group) => !isMatch(group))).filter(
    (cell) => grid[cell] !== ACTIVE_CHARACTER,
  );

export const canActivate = (options: Options, grid: Grid, cell: number) =>
  grid[cell] === CHARACTER &&
  joined(activeGroups(options, grid, ownerOf(options, cell)).filter(isMatch)).some((other) =>
    neighboursOf(options, cell).includes(other),
  );

/** Counts the active character blocks that could sink further. */
export function countAfloat(options: Options, grid: Grid, owner: number): number {
  const afloatIn = (column: number) =>
    columnOf(options, owner, column)
      .map((cell, height) => (grid[cell] === ACTIVE_CHARACTER ? height : -1))
      .filter((height) => height >= 0)
      .filter((height, below) => height > below);
  return joined(range(options.columns).map(afloatIn)).length;
}
