// Moves and positions as players write them.
import { cellName } from "../../../client/api/cell_names";
import type { Drop, Options, Placement, Shape } from "./rules";
import { drop, opponentOf, takeTurn } from "./rules";
import { Layout } from "./tiles";

export const MOST_MOVES = 1000;

export const moveName = (placement: Placement) => cellName(placement) + placement.shape;

export function parsePlacement(text: string): Placement | undefined {
  const [, column, row, shape] = /^\s*(@|[a-z]{1,4})(0|[1-9]\d{0,3})([+/\\])\s*$/i.exec(text) ?? [];
  if (!column) return undefined;
  const x = column
    .toUpperCase()
    .split("")
    .reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return { x: x - 1, y: Number(row) - 1, shape: shape as Shape };
}

/** Why the move is illegal, if it is. */
export const faultOf = ({ fault, cave }: Drop) => (cave ? `${fault} at ${cellName(cave)}` : fault);

const SEPARATORS = /[\s,|;]+/;
const VARIANT_WORD =
  /^(trax|supertrax|standard|unlimited|loop|looptrax|traxloop|8[x×]8|8x8trax|trax8|trax8x8)$/i;
const CLOSING_WORD = /^(resign(s|ed)?|time(out)?|puzzled|draw|win)$/i;
const OLD_NOTATION = /^([a-z]+\d+|\d+[a-z]+)[csudlr]$/i;

const isMove = (word: string | undefined) => parsePlacement(word ?? "") !== undefined;
const wordsOf = (text: string) => text.split(SEPARATORS).filter(Boolean);

/** Splits a saved game into words, without comments or the "A vs B" line. A string is an error. */
function wordsOutsideComments(text: string): string[] | string {
  const lines = text.split(/[\r\n]+/).filter(Boolean);
  const words: string[] = [];
  for (const line of lines) {
    const lineWords = wordsOf(line.replace(/;.*/, ""));
    const hidden = wordsOf(line.replace(/^[^;]*/, ""));
    if (lines.length === 1 && (isMove(hidden[0]) || isMove(hidden[hidden.length - 1])))
      return "; starts a comment, and what follows it looks like moves";
    const namesPlayers = lineWords.some((word) => /^vs\.?$/i.test(word)) && !lineWords.some(isMove);
    if (!namesPlayers && !line.trim().startsWith("#")) words.push(...lineWords);
  }
  return words;
}

/** Returns a game's moves, or an error message. Move numbers must count moves or pairs. */
function splitMoves(options: Options, text: string): string[] | string {
  const words = wordsOutsideComments(text);
  if (typeof words === "string") return words;
  let name = "";
  while (VARIANT_WORD.test(words[0] ?? "")) name += words.shift();
  const variant = /8/.test(name) ? "trax8" : /loop/i.test(name) ? "traxloop" : "trax";
  if (name && variant !== options.variant) return `it is a game of the variant ${variant}`;
  const moves: string[] = [];
  let [countsMoves, countsPairs, awaitsMove] = [true, true, false];
  for (const word of words) {
    const [, number, move = word] = /^(\d+)(?:[.):]|$)(.*)$/.exec(word) ?? [];
    if (number) {
      countsMoves = countsMoves && Number(number) === moves.length + 1;
      countsPairs = countsPairs && 2 * (Number(number) - 1) === moves.length;
      if (awaitsMove || !(countsMoves || countsPairs))
        return moves.every(isMove) ? `move ${moves.length + 1} is numbered ${number}` : moves;
      awaitsMove = true;
    }
    if (move) {
      moves.push(move);
      awaitsMove = false;
    }
  }
  if (awaitsMove) return `move ${moves.length + 1} is missing after its number`;
  // A closing word that stands alone is more likely a mistake than a game of no moves.
  const isClosed = words.length > 1 && CLOSING_WORD.test(moves[moves.length - 1] ?? "");
  return isClosed ? moves.slice(0, -1) : moves;
}

export interface Position {
  layout: Layout;
  moves: string[];
  /** The player to move, or who would move next if the game were not over. */
  mover: number;
  winner: number | undefined;
}

function advance(options: Options, position: Position, word: string): Position | string {
  const at = `at move ${position.moves.length + 1}`;
  const placement = parsePlacement(word);
  if (OLD_NOTATION.test(word)) return `${at}, ${word} is in the old notation`;
  if (!placement) return `${at}, ${word} is not a move`;
  if (position.winner !== undefined) return `${at}, the game is over`;
  const dropped = drop(options, position.layout, placement);
  if (dropped.fault) return `${at}, ${word} cannot be played: ${faultOf(dropped)}`;
  const { layout, winner } = takeTurn(options, position.layout, position.mover, dropped.tiles);
  return {
    layout,
    winner,
    mover: opponentOf(position.mover),
    moves: [...position.moves, moveName(placement)],
  };
}

const MOST_KEPT = 256;

/** A cache of the most recently used positions, by variant and board, with the newest last. */
const kept = new Map<string, Position | string>();

function workOut(options: Options, board: string): Position | string {
  // During play, a board is a cached board plus one move. Other boards are replayed from the start.
  const space = board.lastIndexOf(" ");
  const [earlier, last] = [board.slice(0, Math.max(space, 0)), board.slice(space + 1)];
  const known = kept.get(`${options.variant} ${earlier}`);
  if (
    typeof known === "object" &&
    known.moves.join(" ") === earlier &&
    isMove(last) &&
    known.moves.length < MOST_MOVES
  )
    return advance(options, known, last);
  const words = board.trim().toLowerCase() === "start" ? [] : splitMoves(options, board);
  if (typeof words === "string") return words;
  if (words.length > MOST_MOVES) return `a position has at most ${MOST_MOVES} moves`;
  return words.reduce<Position | string>(
    (position, word) =>
      typeof position === "string" ? position : advance(options, position, word),
    { layout: new Layout([]), moves: [], mover: 1, winner: undefined },
  );
}

/** Returns the board's position, which is cached and must not be changed, or an error message. */
export function replay(options: Options, board: string): Position | string {
  const key = `${options.variant} ${board}`;
  const position = kept.get(key) ?? workOut(options, board);
  kept.delete(key);
  kept.set(key, position);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return position;
}

/** Throws a RangeError if the board cannot be read. */
export function positionOf(options: Options, board: string): Position {
  const position = replay(options, board);
  if (typeof position === "string") throw new RangeError(`Cannot read the board: ${position}`);
  return position;
}
