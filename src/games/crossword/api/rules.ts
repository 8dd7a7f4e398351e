// The TypeScript version of rules.cpp. Players count from 0 here.
import type { Options } from "./options";
import type { TileSet } from "./tiles";
import {
  CENTRE,
  EMPTY,
  kindOf,
  LETTER_FACTORS,
  pointsOf,
  RACK_SIZE,
  rowOf,
  SIDE,
  sorted,
  TILES_IN_ALL,
  tilesOf,
  WORD_FACTORS,
  without,
} from "./tiles";
import { isWord } from "./word_graph";

export const ALL_TILES_POINTS = 50;
const CHALLENGE_POINTS = 5;
const SCORELESS_TURNS = 3;

export type Phase = "turn" | "deal" | "draw" | "challenge" | "over";

export interface State {
  /** A character for each square. */
  squares: string;
  racks: string[];
  scores: number[];
  player: number;
  phase: Phase;
  laid: number[];
  scoreless: number;
  swapped: string;
  skips: number;
}

export interface Laid {
  square: number;
  tile: string;
}

export interface Word {
  squares: number[];
  tiles: string[];
  factor: number;
  points: number;
  isKnown: boolean;
}

export type Ban = "gap" | "centre" | "apart" | "alone" | "unknownWord";

export interface Judgement {
  /** The words formed, main word first. A single tile's main word is the word across, if any. */
  words: Word[];
  points: number;
  unknown?: Word | undefined;
  fault?: { ban: Ban; square: number } | undefined;
}

export const isEmptyBoard = (squares: string): boolean => !/[^.]/.test(squares);
export const rackOf = (state: State, player = state.player): string => state.racks[player] ?? "";
export const previousPlayer = ({ player, racks }: State): number =>
  (player + racks.length - 1) % racks.length;
const nextPlayer = ({ player, racks }: State, skips = 0) => (player + 1 + skips) % racks.length;

const inSight = ({ squares, racks, swapped }: State) =>
  squares.replace(/\.+/g, "") + racks.join("") + swapped;

export const bagSize = (state: State): number => TILES_IN_ALL - inSight(state).length;
export const tilesDue = (state: State): number =>
  Math.min(RACK_SIZE - rackOf(state).length, bagSize(state));

/** Counts the tiles of each kind that are not visible. Negative if the board has too many. */
export function unseenOn(set: TileSet, state: State): Record<string, number> {
  const unseen = { ...set.counts };
  for (const tile of inSight(state)) {
    const kind = kindOf(set, tile);
    if (kind in unseen) unseen[kind] = (unseen[kind] ?? 0) - 1;
  }
  return unseen;
}

export const withTiles = (squares: string, placement: Laid[]): string =>
  placement.reduce(
    (all, { square, tile }) => all.slice(0, square) + tile + all.slice(square + 1),
    squares,
  );

/** The unbroken run of tiles through `square`. `step` is 1 for across and `SIDE` for down. */
export function runThrough(squares: string, square: number, step: number): number[] {
  const start = step === 1 ? square - (square % SIDE) : square % SIDE;
  let at = square;
  while (at > start && squares[at - step] !== EMPTY) at -= step;
  const run: number[] = [];
  for (; at < start + SIDE * step && squares[at] !== EMPTY; at += step) run.push(at);
  return run;
}

function wordOn(set: TileSet, before: string, after: string, squares: number[]): Word {
  const tiles = squares.map((square) => after.charAt(square));
  let [sum, factor] = [0, 1];
  for (const square of squares) {
    const isNew = before[square] === EMPTY;
    sum += pointsOf(set, after.charAt(square)) * (isNew ? (LETTER_FACTORS[square] ?? 1) : 1);
    factor *= isNew ? (WORD_FACTORS[square] ?? 1) : 1;
  }
  return { squares, tiles, factor, points: sum * factor, isKnown: isWord(set, tiles) };
}

function faultOf(options: Options, before: string, placement: Laid[], judged: Judgement) {
  const { words, unknown } = judged;
  const fault = (ban: Ban, square = placement[0]?.square ?? 0) => ({ ban, square });
  if (isEmptyBoard(before)) {
    if (!placement.some(({ square }) => square === CENTRE)) return fault("centre", CENTRE);
    if (placement.length === 1) return fault("alone");
  } else if (words.every(({ squares }) => squares.every((square) => before[square] === EMPTY)))
    return fault("apart");
  return unknown && options.judge === "list" ? fault("unknownWord", unknown.squares[0]) : undefined;
}

/** Scores a play and finds any fault. The tiles must be in order on empty squares of one line. */
export function judge(options: Options, before: string, placement: Laid[]): Judgement {
  const after = withTiles(before, placement);
  const [first = 0, last = 0] = [placement[0]?.square, placement[placement.length - 1]?.square];
  const step = rowOf(first) === rowOf(last) ? 1 : SIDE;
  for (let square = first; square < last; square += step)
    if (after[square] === EMPTY) return { words: [], points: 0, fault: { ban: "gap", square } };
  const across = placement.map(({ square }) => runThrough(after, square, SIDE / step));
  const words = [runThrough(after, first, step), ...across]
    .filter((run) => run.length > 1)
    .map((run) => wordOn(tilesOf(options), before, after, run));
  const bonus = placement.length === RACK_SIZE ? ALL_TILES_POINTS : 0;
  const points = words.reduce((sum, word) => sum + word.points, bonus);
  const judged = { words, points, unknown: words.find(({ isKnown }) => !isKnown) };
  return { ...judged, fault: faultOf(options, before, placement, judged) };
}

/** Returns the squares before the play that may be challenged, and the play's tiles. */
export function lift({ squares, laid }: State): [before: string, placement: Laid[]] {
  const gone = laid.map((square) => ({ square, tile: EMPTY }));
  return [
    withTiles(squares, gone),
    laid.map((square) => ({ square, tile: squares.charAt(square) })),
  ];
}

/** Returns the state with the mover's rack replaced and `gain` added to the mover's score. */
function changed(state: State, rack: string, gain = 0): State {
  return {
    ...state,
    racks: state.racks.map((each, i) => (i === state.player ? rack : each)),
    scores: state.scores.map((each, i) => (i === state.player ? each + gain : each)),
  };
}

export const hasGoneOut = (state: State): boolean => rackOf(state) === "" && bagSize(state) === 0;

function passOn(set: TileSet, state: State): State {
  const { racks, scores, scoreless, skips } = state;
  if (!hasGoneOut(state) && scoreless < SCORELESS_TURNS * racks.length)
    return { ...state, player: nextPlayer(state, skips), phase: "turn", skips: 0 };
  const less = scores.map((score, i) => score - pointsOf(set, rackOf(state, i)));
  const gain = hasGoneOut(state) ? pointsOf(set, racks.join("")) : 0;
  return changed({ ...state, scores: less, phase: "over", skips: 0 }, rackOf(state), gain);
}

/** The scores before the end-of-game adjustment for the tiles left on the racks. */
export function scoresBeforeRacks(set: TileSet, state: State): number[] {
  const { racks, scores } = state;
  const out = hasGoneOut(state) ? state.player : -1;
  const left = pointsOf(set, racks.join(""));
  return scores.map((score, i) => score + (i === out ? -left : pointsOf(set, rackOf(state, i))));
}

/** The winner of a finished game (undefined for a draw), and whether a tie-break decided it. */
export function endingOf(set: TileSet, state: State) {
  const bestOf = (players: number[], scores: number[]) => {
    const best = Math.max(...players.map((player) => scores[player] ?? 0));
    return players.filter((player) => scores[player] === best);
  };
  const leaders = bestOf([...state.scores.keys()], state.scores);
  const winners = bestOf(leaders, scoresBeforeRacks(set, state));
  const winner = winners.length === 1 ? winners[0] : undefined;
  return { winner, isTieBreak: winner !== undefined && leaders.length > 1 };
}

const refill = (set: TileSet, state: State): State =>
  tilesDue(state) > 0 ? { ...state, phase: "draw" } : passOn(set, state);

const counted = (state: State, points: number): State => ({
  ...state,
  scoreless: points > 0 ? 0 : state.scoreless + 1,
});

const kindsOf = (set: TileSet, placement: Laid[]) =>
  placement.map(({ tile }) => kindOf(set, tile)).join("");

export function afterPlay(
  options: Options,
  state: State,
  placement: Laid[],
  points: number,
): State {
  const set = tilesOf(options);
  const played = {
    ...changed(state, without(rackOf(state), kindsOf(set, placement)), points),
    squares: withTiles(state.squares, placement),
  };
  if (options.judge === "list") return refill(set, counted(played, points));
  const laid = placement.map(({ square }) => square);
  return { ...played, laid, phase: "challenge", player: nextPlayer(state) };
}

export const afterSwap = (set: TileSet, state: State, swapped: string): State =>
  refill(set, counted({ ...changed(state, without(rackOf(state), swapped)), swapped }, 0));

export const afterPass = (set: TileSet, state: State): State => passOn(set, counted(state, 0));

export function afterAnswer(
  options: Options,
  asked: State,
  challenges: boolean,
  { points, unknown }: Judgement,
): State {
  const set = tilesOf(options);
  const [squares, placement] = lift(asked);
  const state = { ...asked, player: previousPlayer(asked), laid: [] };
  if (challenges && unknown) {
    const rack = sorted(set, rackOf(state) + kindsOf(set, placement));
    return afterPass(set, { ...changed(state, rack, -points), squares });
  }
  const penalty = challenges ? options.failedChallenge : "free";
  const award = penalty === "fivePoints" ? CHALLENGE_POINTS : 0;
  const stood = counted(changed(state, rackOf(state), award), points + award);
  return refill(set, penalty === "loseTurn" ? counted({ ...stood, skips: 1 }, 0) : stood);
}

export function afterDraw(set: TileSet, before: State, tiles: string): State {
  const state = { ...changed(before, sorted(set, rackOf(before) + tiles)), swapped: "" };
  if (state.phase === "draw") return passOn(set, state);
  const player = nextPlayer(state);
  return { ...state, player, phase: rackOf(state, player) === "" ? "deal" : "turn" };
}
