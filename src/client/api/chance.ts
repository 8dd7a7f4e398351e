// A random event is a move that chance makes, such as `roll 6`.

import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, Move, Options } from "../pack/types";
import type { WeightedMove } from "./outcome";

const LAST_SEED = 2147483646;

export const HAS_CHANCE: boolean = PACK.hasChance === true;

/** Undefined where a player moves. Empty where the outcomes are too many to list. */
export const getChances = (
  board: Readonly<Board>,
  options = PACK.options,
): WeightedMove<Move>[] | undefined => engine.getChances?.(board, options) ?? undefined;

export const awaitsChance = (board: Readonly<Board>): boolean => getChances(board) !== undefined;

export function sampleChance(board: Readonly<Board>, seed: number, options = PACK.options): Move {
  const move = engine.sampleChance?.(board, seed, options);
  if (move === undefined) throw new RangeError("Chance is not sampled on this board");
  return move;
}

/** The listed outcomes, or else a fixed sample. The same as `chanceMoves` in src/engine/game.cpp. */
export function chanceMoves(board: Readonly<Board>, options: Options): Move[] | undefined {
  const listed = getChances(board, options)?.map(({ move }) => move);
  if (listed?.length !== 0) return listed;
  const seeds = [271828182, 314159265, 1414213562];
  return Array.from(new Set(seeds.map((seed) => sampleChance(board, seed, options))));
}

/**
 * Draws chance's move at random, by weight. `random` gives numbers from 0 up to 1. Throws a
 * RangeError where a player moves.
 */
export function drawChance(board: Readonly<Board>, random: () => number = Math.random): Move {
  const listed = getChances(board);
  if (!listed) throw new RangeError("Chance does not move on this board");
  let left = random() * listed.reduce((total, { weight }) => total + weight, 0);
  for (const { move, weight } of listed) {
    left -= weight;
    if (left < 0) return move;
  }
  return sampleChance(board, 1 + Math.floor(random() * LAST_SEED));
}

/** A seeded replacement for `Math.random`. Seeds are integers. It is not cryptographically secure. */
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
