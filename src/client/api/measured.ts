// The facts of `measured` in game.yaml. The TypeScript version of src/engine/measured/facts.cpp.

import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import { readPieces } from "../pack/piece_facts";
import { teamOf } from "../pack/teams";
import type { Board, MoveOutcome, Options } from "../pack/types";
import { getChances } from "./chance";
import type { AnyStep, Value } from "./outcome";
import { isPass } from "./outcome";
import type { Player } from "./types";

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
  const others = score.filter((_, index) => teamOf(index + 1) !== teamOf(mover));
  const ofTurn: Record<string, (() => Value) | undefined> = {
    playsAgain: () => !outcome.byChance && nextPlayer === mover,
    isPass: () => isPass(outcome.move),
    scoreGain: () => own - (engine.getScore(board, options)[mover - 1] ?? 0),
    lead: () => own - (others.length > 0 ? Math.max(...others) : 0),
    opponentStuck() {
      const opponent = (mover % score.length) + 1;
      if (opponent !== mover && teamOf(opponent) === teamOf(mover)) return false;
      const player = engine.getPlayer?.(outcome.board, options) ?? opponent;
      const isRolling = getChances(outcome.board, options) !== undefined;
      return nextPlayer !== opponent && !isRolling && movesOn(outcome.board, player) === 0;
    },
    choices: () => movesOn(board, mover),
    replies: () => (nextPlayer === undefined ? 0 : movesOn(outcome.board, nextPlayer)),
  };
  const ofPieces = PACK.measured.some((fact) => !ofTurn[fact])
    ? readPieces(engine.getPieces(board, options), engine.getPieces(outcome.board, options), mover)
    : undefined;
  const measured: Record<string, unknown> & { steps: unknown } = { ...outcome };
  // Guessed steps show a promoted piece as put down. Make that step a move, for the player to tap.
  const [first, ...later] = outcome.steps as AnyStep[];
  if (
    PACK.measured.includes("newKind") &&
    ofPieces?.newKind &&
    ofPieces.from !== undefined &&
    first?.kind === "place"
  )
    measured.steps = [{ kind: "move", from: ofPieces.from, cells: [ofPieces.to] }, ...later];
  for (const fact of PACK.measured) {
    measured[fact] = ofTurn[fact]?.() ?? ofPieces?.[fact as keyof typeof ofPieces];
    if (measured[fact] === undefined) delete measured[fact];
  }
  return measured as unknown as MoveOutcome;
}
