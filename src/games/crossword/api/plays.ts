// Lists every play of valid words, by Appel and Jacobson's method. An anchor is an empty square
// next to a tile. For each anchor, try each prefix that fits before it, then extend the prefix.
import { startName } from "./notation";
import { ALL_TILES_POINTS, isEmptyBoard } from "./rules";
import type { TileSet } from "./tiles";
import {
  asBlank,
  BLANK,
  CENTRE,
  EMPTY,
  LETTER_FACTORS,
  letterOf,
  RACK_SIZE,
  SIDE,
  WORD_FACTORS,
} from "./tiles";
import { ENDS_WORD, follow, IS_LAST, wordGraph } from "./word_graph";

/** Moves grouped by score. Sorting each group is far faster than sorting all the moves. */
type ByPoints = (string[] | undefined)[];

/** A square of the line that is being searched. */
interface Slot {
  square: number;
  tile: string;
  /** The index of the square's tile in the graph's alphabet, or 0 if the square is empty. */
  letter: number;
  /** A bit for each letter that would form a valid word across the line. */
  allowed: number;
  /** The points of the tiles in the crossing word, or undefined if there is no crossing word. */
  crossPoints: number | undefined;
}

function slotAt(set: TileSet, squares: string, square: number, line: number, across: number): Slot {
  const { arcs, start, alphabet } = wordGraph();
  const indexOf = (tile: string) => alphabet.indexOf(letterOf(set, tile));
  const tile = squares.charAt(square);
  const slot = { square, tile, letter: 0, allowed: -1, crossPoints: undefined };
  if (tile !== EMPTY) return { ...slot, letter: indexOf(tile) };
  const tilesGoing = (way: number) => {
    const tiles: string[] = [];
    for (let i = way; line + i >= 0 && line + i < SIDE; i += way) {
      if (squares[square + i * across] === EMPTY) break;
      tiles.push(squares.charAt(square + i * across));
    }
    return tiles;
  };
  const [before, after] = [tilesGoing(-1).reverse(), tilesGoing(1)];
  if (before.length + after.length === 0) return slot;
  const spell = (from: number, tiles: string[]) =>
    tiles.reduce((arc, each) => follow(arcs, arc, indexOf(each)), from);
  const head = spell(start, before);
  let allowed = 0;
  for (let letter = 1; letter < alphabet.length; letter++)
    if (spell(follow(arcs, head, letter), after) & ENDS_WORD) allowed |= 1 << letter;
  const crossPoints = [...before, ...after].reduce((sum, each) => sum + (set.values[each] ?? 0), 0);
  return { ...slot, allowed, crossPoints };
}

/** A word that the search has found to fit in the line. */
interface Found {
  word: string[];
  /** The letters that the rack lacks, which must be played with blanks. */
  lacking: string[];
  /** The index in the line of the word's first letter. */
  first: number;
  /** The text before the word in a move, such as `8D `. A first play has one per direction. */
  heads: string[];
}

/** Adds the play for each way in which blanks can spell the word. */
function record(set: TileSet, slots: Slot[], blanks: number, found: Found, plays: ByPoints): void {
  const { word, lacking, first, heads } = found;
  const laid: number[] = [];
  let factor = 1;
  for (let i = 0; i < word.length; i++) {
    const { letter, square } = slots[first + i] as Slot;
    if (letter !== 0) continue;
    laid.push(i);
    factor *= WORD_FACTORS[square] as number;
  }
  let points = laid.length === RACK_SIZE ? ALL_TILES_POINTS : 0;
  const worth: number[] = [];
  for (let i = 0; i < word.length; i++) {
    const { square, letter, crossPoints } = slots[first + i] as Slot;
    const crossFactor = crossPoints === undefined ? 0 : (WORD_FACTORS[square] as number);
    const times =
      letter === 0 ? (LETTER_FACTORS[square] as number) * (factor + crossFactor) : factor;
    worth.push((set.values[word[i] as string] ?? 0) * times);
    points += (worth[i] as number) + (crossPoints ?? 0) * crossFactor;
  }
  const choose = (text: string, score: number, from: number, left: number, due: string) => {
    if (due === "") {
      plays[score] ??= [];
      for (const head of heads) plays[score].push(head + text);
    }
    for (let k = from; left > 0 && k < laid.length; k++) {
      const i = laid[k] as number;
      const letter = word[i] as string;
      if (due.length >= left && !due.includes(letter)) continue;
      const spelt = text.slice(0, i) + asBlank(set, letter) + text.slice(i + 1);
      choose(spelt, score - (worth[i] as number), k + 1, left - 1, due.replace(letter, ""));
    }
  };
  choose(word.join(""), points, 0, blanks, lacking.join(""));
}

/** Finds the plays in a line. Blanks stand only for missing letters, so no word is found twice. */
function searchLine(
  set: TileSet,
  slots: Slot[],
  rack: string,
  isDown: boolean,
  heads: string[][],
  isAnchor: (at: number) => boolean,
  plays: ByPoints,
): void {
  const { arcs, start, alphabet } = wordGraph();
  const blanks = rack.split(BLANK).length - 1;
  const held = [...alphabet].map((letter) => rack.split(letter).length - 1);
  const standing = [...alphabet].reduce(
    (mask, letter, i) => (letter in set.values ? mask | (1 << i) : mask),
    0,
  );
  const word: string[] = [];
  const lacking: string[] = [];
  let [anchor, count] = [0, 0];

  /** For each rack tile that can follow the arc `from`: takes it, calls `then`, puts it back. */
  function eachTile(from: number, allowed: number, then: (arc: number) => void): void {
    for (let at = from >> 7, arc = 0; at > 0 && !(arc & IS_LAST); at++) {
      arc = arcs[at] as number;
      const letter = (arc >> 2) & 31;
      const isHeld = (held[letter] as number) > 0;
      if (!(((allowed & standing) >> letter) & 1) || (!isHeld && lacking.length === blanks))
        continue;
      (held[letter] as number)--;
      count++;
      word.push(alphabet.charAt(letter));
      if (!isHeld) lacking.push(alphabet.charAt(letter));
      then(arc);
      if (!isHeld) lacking.pop();
      word.pop();
      count--;
      (held[letter] as number)++;
    }
  }

  function extend(arc: number, at: number): void {
    const slot = slots[at];
    if (slot && slot.letter !== 0) {
      word.push(slot.tile);
      const next = follow(arcs, arc, slot.letter);
      if (next !== 0) extend(next, at + 1);
      word.pop();
      return;
    }
    // A single tile that forms a word in both directions was already found in the across search.
    const isRepeat = isDown && count === 1 && slots[anchor]?.crossPoints !== undefined;
    if (arc & ENDS_WORD && at > anchor && !isRepeat) {
      const first = at - word.length;
      record(set, slots, blanks, { word, lacking, first, heads: heads[first] ?? [] }, plays);
    }
    if (slot && count < rack.length) eachTile(arc, slot.allowed, (next) => extend(next, at + 1));
  }

  function begin(arc: number, room: number): void {
    extend(arc, anchor);
    if (room > 0) eachTile(arc, -1, (next) => begin(next, room - 1));
  }

  for (let free = 0; anchor < SIDE; anchor++) {
    if (!isAnchor(anchor)) {
      free = slots[anchor]?.letter === 0 ? free + 1 : 0;
      continue;
    }
    let first = anchor;
    while (slots[first - 1]?.letter) first--;
    if (first < anchor) extend(start, first);
    else begin(start, Math.min(free, rack.length - 1));
    free = 0;
  }
}

/** Lists every play, with the highest score first. */
export function listPlays(set: TileSet, squares: string, rack: string): string[] {
  const plays: ByPoints = [];
  const isFirst = isEmptyBoard(squares);
  // The empty board is symmetric, so each first play across also gives a play down.
  for (const step of isFirst ? [1] : [1, SIDE])
    for (let line = 0; line < SIDE; line++) {
      const across = SIDE / step;
      const slots = Array.from({ length: SIDE }, (_, at) =>
        slotAt(set, squares, line * across + at * step, line, across),
      );
      const isAnchor = (at: number) => {
        const { square, letter, crossPoints } = slots[at] as Slot;
        const touches = crossPoints !== undefined || slots[at - 1]?.letter || slots[at + 1]?.letter;
        return isFirst ? square === CENTRE : letter === 0 && Boolean(touches);
      };
      const heads = slots.map(({ square }, at) => [
        `${startName(square, step === SIDE)} `,
        ...(isFirst ? [`${startName(at * SIDE + line, true)} `] : []),
      ]);
      searchLine(set, slots, rack, step === SIDE, heads, isAnchor, plays);
    }
  return ([] as string[]).concat(...Array.from(plays, (moves = []) => moves.sort()).reverse());
}
