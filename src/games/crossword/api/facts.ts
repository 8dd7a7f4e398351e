// What a move did. The TypeScript version of facts.cpp and details.cpp.

import type { Action } from "./notation";
import type { Options } from "./options";
import type { Judgement, State, Word } from "./rules";
import {
  bagSize,
  endingOf,
  hasGoneOut,
  isEmptyBoard,
  previousPlayer,
  rackOf,
  scoresBeforeRacks,
} from "./rules";
import type { Bonus, TileSet } from "./tiles";
import {
  bonusAt,
  CENTRE,
  EMPTY,
  isBlank,
  LETTER_FACTORS,
  letterOf,
  pointsOf,
  RACK_SIZE,
  tilesOf,
} from "./tiles";

export type Step = { kind: "place" | "withdraw"; cells: number[]; clears?: boolean };

export interface Details {
  /** The main word of the play, or of the play being challenged or accepted. */
  word: string;
  /** How each word is scored, as in `WINDY (4×2 + 1 + 1 + 2 + 4) × 2 = 32`. */
  scoring: string;
  /** The first word that is not in the word list, or an empty string. */
  unknownWord: string;
  /** The words that the play forms, with the main word first. */
  words: string[];
  played: { tile: { letter: string; score: number }; position: number; bonus: Bonus | null }[];
  /** At the end, how the racks change each player's score, as in `120 − 5 = 115; 98 + 5 = 103`. */
  reckoning?: string;
}

export const wordText = (set: TileSet, word: Word | undefined): string =>
  (word?.tiles ?? []).map((tile) => letterOf(set, tile)).join("");

export function scoringOf(set: TileSet, before: string, { words }: Judgement): string {
  const sumOf = (word: Word) => {
    const terms = word.squares.map((square, i) => {
      const factor = before[square] === EMPTY ? (LETTER_FACTORS[square] ?? 1) : 1;
      return `${pointsOf(set, word.tiles[i] ?? "")}${factor > 1 ? `×${factor}` : ""}`;
    });
    const sum = word.factor > 1 ? `(${terms.join(" + ")}) × ${word.factor}` : terms.join(" + ");
    return `${wordText(set, word)} ${sum} = ${word.points}`;
  };
  return words.map(sumOf).join("; ");
}

export function reckoningOf(set: TileSet, end: State): string {
  const number = (value: number) => `${value}`.replace("-", "−");
  const sums = scoresBeforeRacks(set, end).map((before, player) => {
    const score = end.scores[player] ?? 0;
    const sign = score > before ? "+" : "−";
    return `${number(before)} ${sign} ${Math.abs(score - before)} = ${number(score)}`;
  });
  return sums.join("; ");
}

export function detailsOf(set: TileSet, before: State, action: Action, judged: Judgement) {
  const { type, placement, tiles, isTypedDown } = action;
  const path = placement.map(({ square }) => square);
  const steps: Step[] = type === "play" ? [{ kind: "place", cells: [...path] }] : [];
  if (type === "challenge" && judged.unknown)
    steps.push({ kind: "withdraw", cells: [...before.laid], clears: true });
  const words = type === "play" ? judged.words.map((word) => wordText(set, word)) : [];
  const details: Details = {
    word: wordText(set, judged.words[0]),
    scoring: type === "play" ? scoringOf(set, before.squares, judged) : "",
    unknownWord: wordText(set, judged.unknown),
    // If a single tile forms a word in both directions, the typed direction's word comes first.
    words: isTypedDown && path.length === 1 ? words.reverse() : words,
    played: placement.map(({ square, tile }) => ({
      tile: { letter: tile, score: pointsOf(set, tile) },
      position: square,
      bonus: bonusAt(square) ?? null,
    })),
  };
  return { path, steps, ...details, ...(tiles && { publicMove: `${type} ${tiles.length}` }) };
}

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

function playFacts(set: TileSet, before: State, { placement }: Action, words: Word[]) {
  const [main] = words;
  const squares = placement.map(({ square }) => square);
  const countOf = (bonus: Bonus) => squares.filter((square) => bonusAt(square) === bonus).length;
  const [first = 0, second = 0] = main?.squares ?? [];
  const wordPoints = sumOf(words.map(({ points }) => points));
  return {
    blanks: placement.filter(({ tile }) => isBlank(set, tile)).length,
    allTiles: squares.length === RACK_SIZE,
    wordCount: words.length,
    length: main?.tiles.length ?? 0,
    ...(main && { direction: second - first === 1 ? ("across" as const) : ("down" as const) }),
    oldTiles: sumOf(words.map((word) => word.squares.filter((at) => !squares.includes(at)).length)),
    isFirst: main !== undefined && isEmptyBoard(before.squares),
    coversCentre: squares.includes(CENTRE),
    doubleLetters: countOf("doubleLetter"),
    tripleLetters: countOf("tripleLetter"),
    doubleWords: countOf("doubleWord"),
    tripleWords: countOf("tripleWord"),
    bonusSquares: squares.filter(bonusAt).length,
    letterBonus: Math.max(1, ...squares.map((square) => LETTER_FACTORS[square] ?? 1)),
    wordBonus: main?.factor ?? 1,
    faceValue: pointsOf(set, main?.tiles ?? []),
    mainPoints: main?.points ?? 0,
    crossPoints: wordPoints - (main?.points ?? 0),
    wordPoints,
  };
}

export function factsOf(
  options: Options,
  before: State,
  action: Action,
  judged: Judgement,
  after: State,
) {
  const set = tilesOf(options);
  const { type, placement, tiles } = action;
  const [isPlay, isAnswer] = [type === "play", before.phase === "challenge"];
  const isOver = after.phase === "over";
  const isOut = isOver && hasGoneOut(after);
  const [mover, other] = [before.player, previousPlayer(before)];
  const lossOf = (player: number) => (isOver ? pointsOf(set, rackOf(after, player)) : 0);
  const gainOf = (player: number) => (after.scores[player] ?? 0) - (before.scores[player] ?? 0);
  const outGain = isOut ? pointsOf(set, after.racks.join("")) : 0;
  const known = judged.unknown === undefined;
  const bag = bagSize(after);
  return {
    type,
    points: isPlay ? judged.points : 0,
    tileCount: placement.length + tiles.length,
    ...playFacts(set, before, action, isPlay ? judged.words : []),
    known,
    ...(after.phase === "challenge" && { challenge: "available" as const }),
    ...(type === "challenge" && ({ challenge: known ? "failure" : "success" } as const)),
    pointsAtStake: isAnswer ? judged.points : 0,
    otherGain: isAnswer ? gainOf(other) + lossOf(other) - outGain : 0,
    losesTurn: type === "challenge" && known && options.failedChallenge === "loseTurn",
    rack: rackOf(after, mover).length,
    bag,
    scoreless: after.scoreless,
    goesOut: isPlay && bag === 0 && rackOf(after, mover) === "",
    ...(isOver && ({ ending: isOut ? "out" : "scoreless" } as const)),
    rackLoss: lossOf(mover),
    outGain,
    gain: gainOf(mover),
    tieBreak: isOver && endingOf(set, after).isTieBreak,
  };
}
