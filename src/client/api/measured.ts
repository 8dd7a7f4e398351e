// The facts of `measured` in game.yaml. The TypeScript version of src/engine/measured/facts.cpp.
import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, MoveOutcome, Options } from "../pack/types";
import { getChances } from "./chance";
import type { Value } from "./outcome";
import { changesBetween, longestLineThrough, wayBetween } from "./piece_changes";
import type { Player } from "./types";

type Readings = Record<string, Value | undefined>;

function readPieces(board: Readonly<Board>, outcome: MoveOutcome, options: Options): Readings {
  const pieces = engine.getPieces(outcome.board, options);
  const changes = changesBetween(engine.getPieces(board, options), pieces, outcome.mover);
  const { from, to } = changes;
  const way = from !== undefined && to !== undefined ? wayBetween(from, to) : undefined;
  const [across = 0, rows = 0] = way?.map(Math.abs) ?? [];
  const down = way?.[1] ?? 0;
  const held = new Set(pieces.filter(({ count }) => count !== 0).map(({ cell }) => cell));
  return {
    ...changes,
    direction: way && (across * rows === 0 ? "straight" : across === rows ? "diagonal" : "leap"),
    distance: Math.max(across, rows),
    forward: outcome.mover === PACK.sides?.atTop ? down : 0 - down,
    inLine: to === undefined ? 0 : longestLineThrough(pieces, to),
    emptyCells: PACK.layout.cells.length - held.size,
  };
}

/** Adds the pack's measured facts to the outcome of a move on this board. */
export function withMeasuredFacts(
  board: Readonly<Board>,
  outcome: MoveOutcome,
  options: Options,
): MoveOutcome {
  if (!PACK.measured) return outcome;
  const { mover, nextPlayer, score } = outcome;
  const movesOn = (at: Readonly<Board>, player: Player) =>
    (getChances(at, options) ?? engine.getValidMoves(at, player, options)).length;
  const own = score[mover - 1] ?? 0;
  const others = score.filter((_, index) => index !== mover - 1);
  const ofTurn: Record<string, (() => Value) | undefined> = {
    playsAgain: () => !outcome.byChance && nextPlayer === mover,
    scoreGain: () => own - (engine.getScore(board, options)[mover - 1] ?? 0),
    lead: () => own - (others.length > 0 ? Math.max(...others) : 0),
    opponentStuck() {
      const opponent = (mover % score.length) + 1;
      const player = engine.getPlayer?.(outcome.board, options) ?? opponent;
      const isRolling = getChances(outcome.board, options) !== undefined;
      return nextPlayer !== opponent && !isRolling && movesOn(outcome.board, player) === 0;
    },
    choices: () => movesOn(board, mover),
    replies: () => (nextPlayer === undefined ? 0 : movesOn(outcome.board, nextPlayer)),
  };
  const needsPieces = PACK.measured.some((fact) => !ofTurn[fact]);
  const ofPieces = needsPieces ? readPieces(board, outcome, options) : {};
  const measured: Record<string, unknown> = { ...outcome };
  for (const fact of PACK.measured) {
    measured[fact] = ofTurn[fact]?.() ?? ofPieces[fact];
    if (measured[fact] === undefined) delete measured[fact];
  }
  return measured as unknown as MoveOutcome;
}
