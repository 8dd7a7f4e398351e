// The TypeScript version of rules.cpp.
// A token's progress is -1 in the yard, 0 to 50 on the track, and 56 at home.
import type { Options } from "./options";

export interface Board {
  /** The progress of each player's four tokens. The number of lists is the number of players. */
  tokens: number[][];
  /** The player to move or, once the game is over, the winner. */
  player: number;
  /** Absent until the die is rolled. */
  roll?: number;
  /** The number of sixes rolled in a row before this roll. */
  sixes: number;
}

export type Given = Readonly<Board>;

export const [YARD, LAST_ON_TRACK, HOME, SIX] = [-1, 50, 56, 6];
export const TOKENS = [0, 1, 2, 3];
export const FACES = [1, 2, 3, 4, 5, 6];

export const playersOf = ({ tokens }: Given) => tokens.map((_, i) => i + 1);
export const tokensOf = (board: Given, player: number) => board.tokens[player - 1] ?? [];
export const progressOf = (board: Given, token: number, player = board.player) =>
  tokensOf(board, player)[token] ?? YARD;
export const countAt = (board: Given, player: number, progress: number) =>
  tokensOf(board, player).filter((each) => each === progress).length;
export const hasWon = (board: Given, player: number) => countAt(board, player, HOME) === 4;
export const seatOf = ({ tokens }: Given, player: number) =>
  (tokens.length === 2 ? 2 : 1) * (player - 1);

/** The track square for a player's progress, or undefined if that is off the shared track. */
export const squareOf = (board: Given, player: number, progress: number) =>
  progress === YARD || progress > LAST_ON_TRACK
    ? undefined
    : (13 * seatOf(board, player) + progress) % 52;

export const isSafe = (options: Options, square: number) =>
  options.safeSquares && [0, 8].includes(square % 13);

/** Like `squareOf`, but also undefined on a safe square, where nothing is captured or blocked. */
export function exposedSquare(options: Options, board: Given, player: number, progress: number) {
  const square = squareOf(board, player, progress);
  return square === undefined || isSafe(options, square) ? undefined : square;
}

/** Counts each opponent's tokens on the square. */
export const opponentsOn = (board: Given, player: number, square: number | undefined) =>
  playersOf(board)
    .filter((other) => other !== player && square !== undefined)
    .map(
      (other) =>
        tokensOf(board, other).filter((at) => squareOf(board, other, at) === square).length,
    );

export const progressAfter = (progress: number, roll = 0) =>
  progress === YARD ? 0 : progress + roll;

/** The progress values after `from`, up to and including `to`. */
export const wayBetween = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, i) => from + 1 + i);

export const pairsOn = (options: Options, board: Given, progress: number) =>
  opponentsOn(board, board.player, exposedSquare(options, board, board.player, progress)).filter(
    (count) => count > 1,
  ).length;

const isThirdSix = (options: Options, { roll, sixes }: Given) =>
  options.thirdSix === "void" && roll === SIX && sixes === 2;

/** Why the token cannot use the roll; undefined if it can. */
export function obstacleTo(options: Options, board: Given, token: number) {
  const from = progressOf(board, token);
  const to = progressAfter(from, board.roll);
  if (from === HOME) return "home";
  if (isThirdSix(options, board)) return "thirdSix";
  if (from === YARD && board.roll !== SIX) return "yard";
  if (to > HOME) return "overshoot";
  const isBlocked = (progress: number) => pairsOn(options, board, progress) > 0;
  return options.blocks && wayBetween(from, to).some(isBlocked) ? "block" : undefined;
}

export const freeTokens = (options: Options, board: Given) =>
  TOKENS.filter((token) => obstacleTo(options, board, token) === undefined);

/** The board after moving `token`, which must be free to move. An undefined token is a pass. */
export function afterMove(options: Options, before: Given, token: number | undefined): Board {
  const { player, roll, sixes = 0 } = before;
  const to = token === undefined ? YARD : progressAfter(progressOf(before, token), roll);
  const struck = exposedSquare(options, before, player, to);
  const tokens = before.tokens.map((row, i) =>
    row.map((progress, each) => {
      if (i + 1 === player) return each === token ? to : progress;
      return struck !== undefined && squareOf(before, i + 1, progress) === struck ? YARD : progress;
    }),
  );
  const stays = { tokens, player, sixes: 0 };
  if (hasWon(stays, player)) return stays;
  const rollsAgain =
    token === undefined
      ? roll === SIX && options.rollAfterIdleSix && !isThirdSix(options, before)
      : roll === SIX ||
        (options.rollAfterCapture && opponentsOn(before, player, struck).some(Boolean)) ||
        (options.rollAfterHome && to === HOME);
  if (!rollsAgain) return { ...stays, player: (player % tokens.length) + 1 };
  return roll === SIX ? { ...stays, sixes: Math.min(sixes + 1, 1000) } : stays;
}
