// The TypeScript version of facts.cpp.
import type { Options } from "./options";
import type { Given } from "./rules";
import {
  countAt,
  exposedSquare,
  FACES,
  freeTokens,
  HOME,
  hasWon,
  isSafe,
  opponentsOn,
  pairsOn,
  playersOf,
  progressAfter,
  progressOf,
  SIX,
  squareOf,
  tokensOf,
  wayBetween,
  YARD,
} from "./rules";

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Counts the die faces with which any attacker could capture on `squares`, given the turn. */
function facesThatHit(
  options: Options,
  { tokens }: Given,
  attackers: number[],
  squares: (number | undefined)[],
): number {
  const hits = (roll: number, player: number) => {
    const board = { tokens, player, roll, sixes: 0 };
    return freeTokens(options, board).some((token) => {
      const to = progressAfter(progressOf(board, token), roll);
      const square = exposedSquare(options, board, player, to);
      return square !== undefined && squares.includes(square);
    });
  };
  return FACES.filter((roll) => attackers.some((player) => hits(roll, player))).length;
}

function landingAt(options: Options, square: number | undefined, progress: number) {
  if (square !== undefined) return isSafe(options, square) ? "safe" : "track";
  return progress === HOME ? "home" : "column";
}

export function factsOf(options: Options, before: Given, token: number | undefined, after: Given) {
  const mover = before.player;
  const others = playersOf(before).filter((player) => player !== mover);
  const rolled = before.roll ? before : after;
  const [from = YARD, to = YARD] =
    token === undefined ? [] : [before, after].map((board) => progressOf(board, token, mover));
  const landed = squareOf(before, mover, to);
  const endsGame = hasWon(after, mover);
  const squaresOf = (players: number[]) =>
    players
      .map((player) => tokensOf(after, player).map((at) => squareOf(after, player, at)))
      .reduce((all, squares) => all.concat(squares));
  const odds = (attackers: number[], squares: (number | undefined)[]) =>
    endsGame ? 0 : facesThatHit(options, after, attackers, squares);
  const idle = before.roll ? "pass" : "roll";
  return {
    action: token === undefined ? idle : from === YARD ? "enter" : "advance",
    roll: rolled.roll ?? 0,
    sixes: rolled.roll === SIX ? (before.sixes ?? 0) + 1 : 0,
    choices: freeTokens(options, rolled).length,
    tokenNumber: (token ?? -1) + 1,
    distance: from === YARD ? 0 : to - from,
    needed: from === YARD ? 0 : HOME - from,
    progress: to,
    ...(token !== undefined && ({ landing: landingAt(options, landed, to) } as const)),
    opponentsMet: sum(opponentsOn(before, mover, landed)),
    captured: sum(
      others.map((other) => countAt(after, other, YARD) - countAt(before, other, YARD)),
    ),
    pairsMet: sum(wayBetween(from, to).map((progress) => pairsOn(options, before, progress))),
    inYard: countAt(after, mover, YARD),
    atHome: countAt(after, mover, HOME),
    rollsAgain: rolled === before && !endsGame && after.player === mover,
    seatsOn: Number(after.player !== mover),
    risk: odds(others, squaresOf([mover])),
    tokenRisk: odds(others, [landed]),
    attack: odds([mover], squaresOf(others)),
    endsGame,
    ...(endsGame && { result: "win" as const }),
  } as const;
}
