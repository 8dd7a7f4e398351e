// Chance is a move, such as `roll 6`. These say when it is due, and which one it is.
import type { Board, Move, Options } from "./engine";
import type { WeightedMove } from "./outcome";
import { PACK } from "./pack_data";
import { twin } from "./twin";

type Given = Readonly<Board>;

const LAST_SEED = 2147483646;

export const HAS_CHANCE: boolean = PACK.hasChance === true;

/** Undefined where a player moves. Empty where the outcomes are too many to list. */
export const getChances = (
  board: Given,
  options: Options = PACK.options,
): WeightedMove<Move>[] | undefined => twin.chances?.(options, board);

export const awaitsChance = (board: Given): boolean => getChances(board) !== undefined;

export function sampleChance(board: Given, seed: number, options: Options = PACK.options): Move {
  const move = twin.sampleChance?.(options, board, seed);
  if (move === undefined) throw new RangeError("Chance is not sampled on this board");
  return move;
}

/** Those that are listed, or else the same few each time. The twin of that in src/engine/game.cpp. */
export function chanceMoves(board: Given, options: Options): Move[] | undefined {
  const listed = getChances(board, options)?.map(({ move }) => move);
  if (listed?.length !== 0) return listed;
  const seeds = [271828182, 314159265, 1414213562];
  return Array.from(new Set(seeds.map((seed) => sampleChance(board, seed, options))));
}

/**
 * Chance's move, as often as its weight says. `random` gives numbers from 0 up to 1. Throws a
 * RangeError where a player moves.
 */
export function drawChance(board: Given, random: () => number = Math.random): Move {
  const listed = getChances(board);
  if (!listed) throw new RangeError("Chance does not move on this board");
  let left = random() * listed.reduce((total, { weight }) => total + weight, 0);
  for (const { move, weight } of listed) {
    left -= weight;
    if (left < 0) return move;
  }
  return sampleChance(board, 1 + Math.floor(random() * LAST_SEED));
}

/** In place of `Math.random`: the same whole numbers give the same stream. It is not for secrets. */
export function createRandom(...seeds: number[]): () => number {
  const mixed = (value: number) => {
    const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return (twice ^ (twice >>> 15)) >>> 0;
  };
  let state = seeds.reduce((sum, seed) => mixed(sum + seed + 1), 0);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return mixed(state) / 2 ** 32;
  };
}
