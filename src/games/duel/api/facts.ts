// The TypeScript version of facts.cpp.
import { isChanceVerb } from "./actions";
import {
  CHARACTER,
  cellsOf,
  countAfloat,
  gapsOf,
  isActive,
  joined,
  KIND_NAMES,
  KINDS,
  kindOf,
  matchesOn,
  SHIELD,
  SWORD,
} from "./grid";
import type { Options } from "./options";
import type { Action, State, Step } from "./rules";
import { characterOf, isOver } from "./rules";

/** Counts the active blocks on one player's board, by kind. */
function activesOn(options: Options, { grid }: State, owner: number) {
  const kinds = cellsOf(options, owner)
    .filter((cell) => isActive(grid[cell]))
    .map((cell) => kindOf(grid[cell]));
  const count = (kind: number) => kinds.filter((each) => each === kind).length;
  const [swords, shields, characters] = [count(SWORD), count(SHIELD), count(CHARACTER)];
  const all = kinds.length;
  return { all, swords, shields, characters, reserves: all - swords - shields - characters };
}

export function factsOf(
  options: Options,
  before: State,
  { verb, operands }: Action,
  after: State,
  events: Step[],
) {
  const [mover, other] = [before.player - 1, 2 - before.player];
  const cellsIn = (name: string) =>
    joined(events.filter(({ kind }) => kind === name).map(({ cells }) => cells));
  const gain = (read: (state: State) => number | undefined) =>
    (read(after) ?? 0) - (read(before) ?? 0);
  const loss = (read: (state: State) => number | undefined) => 0 - gain(read);
  const ifResolved = (count: number) => (verb === "resolve" ? count : 0);
  const turnEnds = after.player !== before.player;
  const movesLeft = turnEnds ? 0 : after.movesLeft;
  const had = activesOn(options, before, mover);
  const matches = matchesOn(options, after.grid, mover);
  const matched = cellsIn("match");
  const made = matches
    .filter((match) => match.some((cell) => matched.includes(cell)))
    .map((match) => ({ size: match.length, kind: kindOf(after.grid[match[0] ?? 0]) }))
    .sort((a, b) => b.size - a.size || b.kind - a.kind);
  const matchKind = KIND_NAMES[KINDS.indexOf(made[0]?.kind ?? 0)];
  const shieldLoss = loss(({ shields }) => shields[other]);
  const absorbed = ifResolved(loss((state) => activesOn(options, state, other).characters));
  const damage = loss(({ health }) => health[other]);
  return {
    action: verb,
    character: characterOf(options, mover),
    cost: verb === "end" ? 0 : before.movesLeft - movesLeft,
    movesLeft,
    turnEnds,
    matches: made.length,
    largestMatch: made[0]?.size ?? 0,
    ...(matchKind && { matchKind }),
    characterMatch: made.some(({ kind }) => kind === CHARACTER),
    dormant: joined(matches).filter((cell) => !isActive(after.grid[cell])).length,
    waiting: had.all - had.characters,
    resolved: cellsIn("resolve").length,
    swords: ifResolved(had.swords),
    shieldBlocks: ifResolved(had.shields),
    reserveBlocks: ifResolved(had.reserves),
    shieldGain: gain(({ shields }) => shields[mover]),
    reserveGain: gain(({ reserves }) => reserves[mover]?.reduce((sum, held) => sum + held)),
    shieldLoss,
    absorbed,
    damage,
    dealt: shieldLoss + absorbed * options.absorbs + damage,
    opponentHealth: after.health[other] ?? 0,
    opponentShield: after.shields[other] ?? 0,
    chargedBefore: had.characters,
    charged: activesOn(options, after, mover).characters,
    afloat: countAfloat(options, after.grid, mover),
    opponentCharged: activesOn(options, after, other).characters,
    destroyed: cellsIn("destroy").length,
    spoiled: loss((state) => activesOn(options, state, other).all) - absorbed,
    gaps: gapsOf(after.grid).length,
    newBlocks: isChanceVerb(verb) ? operands.length : 0,
    endsGame: isOver(after),
    ...(isOver(after) && { result: "win" as const }),
  } as const;
}
