// What each move does. The TypeScript version of the second half of rules.cpp.

import type { Grid } from "./grid";
import {
  ACTIVE_CHARACTER,
  activated,
  CHARACTER,
  cellsHolding,
  columnOf,
  countAfloat,
  dormantBlocks,
  GAP,
  gapsOf,
  isActive,
  joined,
  KINDS,
  kindOf,
  matchesOn,
  neighboursOf,
  OWNERS,
  range,
  SHIELD,
  SWORD,
  sorted,
  strayBlocks,
} from "./grid";
import type { Options } from "./options";

export interface Board {
  /** Player 1's rows, and then player 2's. 0 is a gap; the docs list the blocks. */
  grid: number[][];
  /** The player to move or, once the game is over, the winner. */
  player: number;
  /** `start` is the part of a turn before the player's moves: any blast, and then `resolve`. */
  phase: "deal" | "start" | "moves";
  movesLeft: number;
  /** `health`, `shields` and `reserves` each have an entry per player. */
  health: number[];
  shields: number[];
  reserves: number[][];
}

/** A mutable copy of a board, with the grid flattened into one list. */
export type State = Omit<Board, "grid"> & { grid: Grid };

export interface Action {
  verb: "swap" | "delete" | "activate" | "blast" | "resolve" | "end" | "deal" | "fill";
  /** The cells that the move names or, for chance, the new blocks in the order of the gaps. */
  operands: number[];
}

export interface Step {
  kind: string;
  cells: number[];
  origins?: number[];
  clears?: boolean;
  confirms?: boolean;
}

export const weightOf = (kind: number) => (kind === CHARACTER ? 1 : 2);
export const characterOf = ({ first, second }: Options, owner: number) => (owner ? second : first);
export const isOver = ({ health }: Pick<Board, "health">) => health.includes(0);

export const mustBlast = (options: Options, { grid, phase, player }: State) =>
  phase === "start" &&
  characterOf(options, player - 1) === "koray" &&
  cellsHolding(options, grid, player - 1, ACTIVE_CHARACTER).length > 0;

export const stateOf = (board: Readonly<Board>): State => ({
  ...board,
  grid: joined(board.grid),
  health: [...board.health],
  shields: [...board.shields],
  reserves: board.reserves.map((reserve) => [...reserve]),
});

/**
 * Draws a block for each gap, by weight. While a deal has a match, one random block in a match is
 * replaced with a block of another kind.
 */
export function drawBlocks(options: Options, { grid, phase }: State, seed: number): number[] {
  const bag = joined(KINDS.map((kind) => range(weightOf(kind)).map(() => kind)));
  let random = seed;
  const pick = (items: number[]) => {
    // The same generator as C++'s `std::minstd_rand`.
    random = (random * 48271) % 2147483647;
    return items[random % items.length] ?? GAP;
  };
  const blocks = gapsOf(grid).map(() => pick(bag));
  for (let owner = 0; phase === "deal" && owner < 2; ) {
    const matched = dormantBlocks(options, blocks, owner);
    if (matched.length === 0) {
      owner++;
      continue;
    }
    const cell = pick(matched);
    for (const replaced = blocks[cell]; blocks[cell] === replaced; ) blocks[cell] = pick(bag);
  }
  return blocks;
}

/** Whether the turn's `start` phase has anything to blast, sink or resolve. */
function hasWorkAtStart(options: Options, state: State): boolean {
  const [{ grid }, mover] = [state, state.player - 1];
  return (
    mustBlast(options, state) ||
    countAfloat(options, grid, mover) > 0 ||
    joined(matchesOn(options, grid, mover)).some((cell) => grid[cell] !== ACTIVE_CHARACTER)
  );
}

/** Once the gaps are filled, advances to the next turn or phase in which a player has a move. */
function moveOn(options: Options, state: State): void {
  if (isOver(state) || state.grid.includes(GAP)) return;
  if (state.movesLeft === 0)
    Object.assign(state, {
      player: 3 - state.player,
      phase: "start",
      movesLeft: options.movesATurn,
    });
  if (state.phase === "start" && !hasWorkAtStart(options, state)) state.phase = "moves";
}

/** Applies a legal action to `state` in place, and returns the steps that the action caused. */
export function apply(options: Options, state: State, { verb, operands }: Action): Step[] {
  const { grid, health, shields, reserves } = state;
  const [mover, victim] = [state.player - 1, 2 - state.player];
  const [named = 0, other = 0] = operands;
  const events: Step[] = [];

  function change(kind: string, cells: number[], into?: (block?: number) => number): number[] {
    for (const cell of cells) grid[cell] = into?.(grid[cell]) ?? GAP;
    if (cells.length > 0)
      events.push({ kind, cells: sorted(cells), ...(!into && { clears: true }) });
    return cells;
  }

  /** Moves the blocks that satisfy `leads` to the centre-line end of each column. */
  function reorder(kind: string, owners: number[], leads: (block?: number) => boolean): void {
    const before = [...grid];
    const event = { kind, cells: [] as number[], origins: [] as number[] };
    for (const owner of owners)
      for (const column of range(options.columns)) {
        const cells = columnOf(options, owner, column);
        const order = [true, false].map((is) => cells.filter((cell) => leads(before[cell]) === is));
        for (const [height, from] of joined(order).entries()) {
          const to = cells[height] ?? from;
          grid[to] = before[from] ?? GAP;
          if (to === from || grid[to] === GAP) continue;
          event.cells.push(to);
          event.origins.push(from);
        }
      }
    if (event.cells.length > 0) events.push(event);
  }

  const fall = () => reorder("fall", OWNERS, (block) => block !== GAP);
  const activateMatches = () => change("match", dormantBlocks(options, grid, mover), activated);

  function sink(owner: number): void {
    if (characterOf(options, owner) === "karm")
      reorder("sink", [owner], (block) => block === ACTIVE_CHARACTER);
  }

  function dissolveStrays(): void {
    for (const owner of OWNERS) change("spoil", strayBlocks(options, grid, owner), kindOf);
  }

  /** The shield absorbs damage first, and then as few of Karm's character blocks as are needed. */
  function strike(swords: number): void {
    const parried = Math.min(swords, shields[victim] ?? 0);
    const guards =
      characterOf(options, victim) === "karm" ? Math.ceil((swords - parried) / options.absorbs) : 0;
    const used = change(
      "absorb",
      cellsHolding(options, grid, victim, ACTIVE_CHARACTER).slice(0, guards),
    );
    const damage = Math.max(swords - parried - used.length * options.absorbs, 0);
    shields[victim] = (shields[victim] ?? 0) - parried;
    health[victim] = Math.max((health[victim] ?? 0) - damage, 0);
  }

  function fill(): void {
    for (const [i, cell] of gapsOf(grid).entries()) grid[cell] = operands[i] ?? GAP;
    if (state.phase === "moves") activateMatches();
    else state.phase = "start";
  }

  const actions: Record<Action["verb"], () => void> = {
    swap() {
      [grid[named], grid[other]] = [grid[other] ?? GAP, grid[named] ?? GAP];
      if (!activateMatches().some((cell) => grid[cell] === ACTIVE_CHARACTER)) state.movesLeft--;
    },
    delete() {
      grid[named] = GAP;
      fall();
      dissolveStrays();
      if (activateMatches().length === 0) state.movesLeft--;
    },
    activate() {
      grid[named] = ACTIVE_CHARACTER;
      state.movesLeft--;
    },
    blast() {
      change("spend", cellsHolding(options, grid, mover, ACTIVE_CHARACTER).slice(0, 1));
      const hit = [named, ...neighboursOf(options, named)].filter((cell) => grid[cell] !== GAP);
      const inactive = hit.filter((cell) => !isActive(grid[cell]));
      change(
        "spoil",
        hit.filter((cell) => isActive(grid[cell])),
        kindOf,
      );
      change("destroy", inactive);
      fall();
      OWNERS.forEach(sink);
      dissolveStrays();
    },
    resolve() {
      sink(mover);
      const cellsOfKind = (kind: number) => cellsHolding(options, grid, mover, activated(kind));
      const swords = cellsOfKind(SWORD).length;
      reserves[mover] = (reserves[mover] ?? []).map((held, i) => held + cellsOfKind(i + 1).length);
      shields[mover] = (shields[mover] ?? 0) + cellsOfKind(SHIELD).length;
      change("resolve", joined(range(SHIELD, 1).map(cellsOfKind)));
      strike(swords);
      fall();
      dissolveStrays();
      state.phase = "moves";
      activateMatches();
    },
    end() {
      state.movesLeft = 0;
    },
    deal: fill,
    fill,
  };
  actions[verb]();
  moveOn(options, state);
  return events;
}
