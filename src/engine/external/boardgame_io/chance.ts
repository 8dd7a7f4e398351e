// boardgame.io's `random` as moves of chance. A move that needs a draw is played again from its
// start once chance has moved, with all the numbers that have been drawn so far.
import { Unsupported } from "./limits";

/** What chance must supply next. A shuffle picks `count` of the places that are `left`. */
export type Draw =
  | { kind: "roll"; sides: number; count: number }
  | { kind: "shuffle"; left: number[]; count: number }
  | { kind: "number"; count: 1 };

/** Dice are rolled together as long as they have no more outcomes than three ordinary dice. */
const MOST_OUTCOMES = 216;
/** A die with more sides is sampled. */
const MOST_SIDES = 1000;
/** Keeps the name of a shuffle under the 1,000 bytes that a move may have. */
const MOST_PLACES = 150;

/** Numbers from 0 to below 1. Each is a hash of a counter, so nearby seeds are unrelated. */
function generator(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);

function sample(draw: Draw, next: () => number): number[] {
  if (draw.kind === "number") return [next()];
  if (draw.kind === "roll") return upTo(draw.count).map(() => 1 + Math.floor(next() * draw.sides));
  const left = [...draw.left];
  return upTo(draw.count).flatMap(() => left.splice(Math.floor(next() * left.length), 1));
}

const nameOf = (draw: Draw, numbers: number[]) => [draw.kind, ...numbers].join(" ");

export const sampleOutcome = (draw: Draw, seed: number) =>
  nameOf(draw, sample(draw, generator(seed)));

/** No draw takes more than `MOST_PLACES` of the numbers. */
export function dealOutcome(draw: Draw, numbers: number[]): string {
  const unused = [...numbers];
  return nameOf(
    draw,
    sample(draw, () => unused.pop() as number),
  );
}

/** The outcomes, which are equally likely. The list is empty where they are sampled. */
export function listOutcomes(draw: Draw): string[] {
  if (draw.kind !== "roll" || draw.sides > MOST_SIDES) return [];
  let names = ["roll"];
  for (let die = 0; die < draw.count; die++)
    names = names.flatMap((name) => upTo(draw.sides).map((face) => `${name} ${face}`));
  return names;
}

/** The numbers of an outcome, or nothing if chance cannot make that move. */
export function readOutcome(draw: Draw, name: string): number[] | undefined {
  const numbers = name.split(" ").slice(1).map(Number);
  const fits = (number: number, i: number) => {
    if (draw.kind === "number") return number >= 0 && number < 1;
    if (draw.kind === "roll")
      return Number.isInteger(number) && number >= 1 && number <= draw.sides;
    return draw.left.includes(number) && numbers.indexOf(number) === i;
  };
  const isOutcome = numbers.length === draw.count && nameOf(draw, numbers) === name;
  return isOutcome && numbers.every(fits) ? numbers : undefined;
}

/**
 * A `random` that hands out the `drawn` numbers. When they run out it calls `onMissing`, and goes on
 * with numbers of its own, so that the move can run to its end.
 */
export function replayingRandom(drawn: number[], onMissing: (draw: Draw) => void) {
  const standIn = generator(1);
  let used = 0;

  function take(draw: Draw): number[] {
    used += draw.count;
    if (used <= drawn.length) return drawn.slice(used - draw.count, used);
    onMissing(draw);
    return sample(draw, standIn);
  }

  function roll(sides: number, count: number): number[] {
    if (!Number.isInteger(sides) || sides < 0)
      throw new Unsupported(`a die cannot have ${sides} sides`, "give `random.Die` a whole number");
    if (sides <= 1) return upTo(count).map(() => 1);
    let together = 1;
    while (sides ** (together + 1) <= MOST_OUTCOMES) together++;
    const faces: number[] = [];
    while (faces.length < count)
      faces.push(...take({ kind: "roll", sides, count: Math.min(together, count - faces.length) }));
    return faces;
  }

  function shuffle<Item>(items: Item[]): Item[] {
    if (items.length <= 1) return [...items];
    const places: number[] = [];
    for (let left = upTo(items.length); left.length > 0; ) {
      const picked = take({ kind: "shuffle", left, count: Math.min(left.length, MOST_PLACES) });
      places.push(...picked);
      left = left.filter((place) => !picked.includes(place));
    }
    return places.map((place) => items[place - 1] as Item);
  }

  const Die = (sides = 6, count?: number) =>
    count === undefined ? roll(sides, 1)[0] : roll(sides, count);
  const die = (sides: number) => (count?: number) => Die(sides, count);
  return {
    ...{ D4: die(4), D6: die(6), D8: die(8), D10: die(10), D12: die(12), D20: die(20) },
    Die,
    Shuffle: shuffle,
    Number: () => take({ kind: "number", count: 1 })[0],
    // boardgame.io's own plugin saves its seed through this.
    _private: { getState: () => ({}) },
  };
}
