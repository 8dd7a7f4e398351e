// Whether a move can be played, and what it leads to. The TypeScript version of moves.cpp.

import { isDrawDue } from "./boards";
import { wordText } from "./facts";
import type { Action } from "./notation";
import type { Options } from "./options";
import type { Judgement, State } from "./rules";
import {
  afterAnswer,
  afterDraw,
  afterPass,
  afterPlay,
  afterSwap,
  bagSize,
  judge,
  lift,
  rackOf,
  tilesDue,
  unseenOn,
} from "./rules";
import type { TileSet } from "./tiles";
import { HIDDEN, kindOf, RACK_SIZE, squareName, tilesOf, without } from "./tiles";

/** The tiles that could be drawn, in alphabetical order. */
export const poolOf = (set: TileSet, state: State): string =>
  Object.entries(unseenOn(set, state))
    .map(([kind, count]) => kind.repeat(Math.max(count, 0)))
    .join("");

const holdsAll = (held: string, tiles: string) =>
  without(held, tiles).length === held.length - tiles.length;

/** Returns why the action is illegal, if it is. `judge` checks a play's position and words. */
export function whyIllegal(set: TileSet, state: State, action: Action): string | undefined {
  const { type, placement, tiles } = action;
  if (state.phase === "over") return "the game is over";
  if (isDrawDue(state) !== (type === "draw"))
    return type === "draw" ? "no draw is due" : "the player is to draw";
  if ((state.phase === "challenge") !== (type === "challenge" || type === "accept"))
    return state.phase === "turn" ? "there is no play to answer" : "the last play awaits an answer";
  if (type === "draw" && tiles.length !== tilesDue(state))
    return `the player draws ${tilesDue(state)}`;
  if (type === "draw")
    return holdsAll(poolOf(set, state), tiles) ? undefined : "the bag lacks those tiles";
  if (type === "swap" && bagSize(state) < RACK_SIZE) return `a swap needs ${RACK_SIZE} in the bag`;
  let rack = rackOf(state);
  for (const { square, tile } of placement) {
    const kind = kindOf(set, tile);
    if (!rack.includes(kind)) return `the rack has no ${kind} for ${squareName(square)}`;
    rack = without(rack, kind);
  }
  return holdsAll(rack, tiles) ? undefined : "the rack lacks those tiles";
}

/** Judges a play, or the play being challenged or accepted. Any other action has no words. */
export function judgementOf(options: Options, state: State, action: Action): Judgement {
  const { hole: square } = action;
  if (square !== undefined) return { words: [], points: 0, fault: { ban: "gap", square } };
  const [before, placement] =
    action.type === "play" ? [state.squares, action.placement] : lift(state);
  return placement.length > 0 ? judge(options, before, placement) : { words: [], points: 0 };
}

export function reasonOf(set: TileSet, { fault, unknown }: Judgement): string | undefined {
  if (!fault) return undefined;
  const name = squareName(fault.square);
  return {
    gap: `the play leaves a gap at ${name}`,
    centre: `the first play does not cover the centre, ${name}`,
    apart: `the play at ${name} touches no tile on the board`,
    alone: `the tile at ${name} makes no word of two letters or more`,
    unknownWord: `${wordText(set, unknown)} at ${name} is not in the word list`,
  }[fault.ban];
}

export function apply(options: Options, state: State, action: Action, judged: Judgement): State {
  const set = tilesOf(options);
  if (action.type === "play") return afterPlay(options, state, action.placement, judged.points);
  if (action.type === "swap") return afterSwap(set, state, action.tiles);
  if (action.type === "draw") return afterDraw(set, state, action.tiles);
  if (action.type === "pass") return afterPass(set, state);
  return afterAnswer(options, state, action.type === "challenge", judged);
}

/** Lists every distinct swap of tiles from the rack. */
export function swapsOf(state: State): string[] {
  const rack = bagSize(state) >= RACK_SIZE ? rackOf(state) : "";
  let choices = [""];
  for (const run of rack.split(HIDDEN)[0]?.match(/(.)\1*/g) ?? []) {
    const shorter = choices;
    for (let count = 1; count <= run.length; count++)
      choices = choices.concat(shorter.map((choice) => choice + run.slice(0, count)));
  }
  return choices.slice(1).map((tiles) => `swap ${tiles}`);
}
