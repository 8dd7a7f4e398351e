// The pack's word list, as the graph that words/graph.cpp writes.

import { ENGINE_DATA } from "../../../client/pack/engine_data";
import type { Options } from "./options";
import type { TileSet } from "./tiles";
import { letterOf, tilesOf } from "./tiles";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** An arc is `next << 7 | letter << 2 | ENDS_WORD | IS_LAST`. A node is its first arc's index. */
export const ENDS_WORD = 2;
export const IS_LAST = 1;

export interface WordGraph {
  /** Indexed from 1, so that 0 can stand for a node with no arcs. */
  arcs: Int32Array;
  /** An arc to the root. */
  start: number;
  /** Starts with a space, so that letters are indexed from 1. */
  alphabet: string;
}

let graph: WordGraph | undefined;

export function wordGraph(): WordGraph {
  if (graph) return graph;
  const data = ENGINE_DATA as Pick<Options, "tiles"> & {
    root: number;
    width: number;
    arcs: string;
  };
  const values = new Uint8Array(128);
  for (const [value, digit] of [...DIGITS].entries()) values[digit.charCodeAt(0)] = value;
  const arcs = new Int32Array(data.arcs.length / data.width + 1);
  for (let at = 0; at < data.arcs.length; at++) {
    const index = 1 + Math.floor(at / data.width);
    arcs[index] = ((arcs[index] as number) << 6) | (values[data.arcs.charCodeAt(at)] as number);
  }
  graph = { arcs, start: data.root << 7, alphabet: ` ${tilesOf(data).capitals}` };
  return graph;
}

/** Returns the arc for `letter` that follows the arc `from`, or 0 if there is no such arc. */
export function follow(arcs: Int32Array, from: number, letter: number): number {
  for (let at = from >> 7, arc = at === 0 ? IS_LAST : 0; !(arc & IS_LAST); at++) {
    arc = arcs[at] as number;
    if (((arc >> 2) & 31) === letter) return arc;
  }
  return 0;
}

export function isWord(set: TileSet, tiles: string[]): boolean {
  const { arcs, start, alphabet } = wordGraph();
  const step = (arc: number, tile: string) =>
    follow(arcs, arc, alphabet.indexOf(letterOf(set, tile)));
  return (tiles.reduce(step, start) & ENDS_WORD) !== 0;
}
