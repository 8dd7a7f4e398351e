import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import { teamOf } from "../pack/teams";
import type { Board, Facts, Move, MoveOutcome } from "../pack/types";
import { moversOn } from "./bans";
import { awaitsChance, HAS_CHANCE } from "./chance";
import { lookUp } from "./json";
import type { LessonTurn } from "./lessons";
import { playLesson, startLesson } from "./lessons";
import { getLegalMoves, getMoveOutcome } from "./moves";
import type { Speaker } from "./seat_words";
import { getView, HAS_SECRETS } from "./secrets";
import type { FactValues } from "./tasks";
import { factsOf, holds, testsFact } from "./tasks";
import type { AnyTranslator } from "./translator";
import { say } from "./translator";
import type { Lesson, Player } from "./types";

function hintFacts(board: Readonly<Board>, move: Move, player?: Player): FactValues {
  const mover = engine.getHintFacts && (player ?? moversOn(board)[0]);
  const facts = mover && engine.getHintFacts?.(board, move, mover, PACK.options);
  return factsOf(facts || getMoveOutcome(board, move, player));
}

const rankOf = (facts: FactValues) => PACK.hints.findIndex(({ when }) => holds(when, facts));

function hintText(facts: FactValues, t: AnyTranslator): string | undefined {
  const hint = PACK.hints[rankOf(facts)];
  return hint && say(t, hint.key, facts);
}

/** The move's name for players, such as "pit 3". */
export function nameMove(move: Move, t: AnyTranslator): string {
  const cell = PACK.layout.movesAreCells ? PACK.layout.cells[Number(move)] : undefined;
  const isIndex = PACK.layout.movesAreIndices && typeof move === "number";
  const name = isIndex ? Number(move) + 1 : (cell?.number ?? move);
  const [verb = "", ...rest] = `${name}`.split(" ");
  return say(t, "MoveName", { move: name, verb, rest: rest.join(" ") });
}

/** How to read the names of moves, if the pack explains them. */
export const explainNotation = (t: AnyTranslator): string | undefined =>
  PACK.notationKey && say(t, PACK.notationKey);

/**
 * What the move did and why, in sentences. `player` is for people who share a screen. It gives the
 * sentences of `you`, except any that say who has won or that reveal a secret. `named` also says
 * who has won, so show the mover's name beside it. `partner` may give nothing, because a pack need
 * not have those sentences.
 */
export function explainMove(outcome: MoveOutcome, mover: Speaker, t: AnyTranslator): string {
  const facts = factsOf(outcome);
  const isShared = mover === "player" || mover === "named";
  return PACK.explanations
    .filter(({ when }) => holds(when, facts))
    .filter(({ isPrivate }) => !isPrivate || !isShared)
    .filter(({ when }) => mover !== "player" || !testsFact(when, "result"))
    .map((remark) => remark[isShared ? "you" : mover])
    .filter((key) => key !== undefined)
    .map((key) => say(t, key as string, facts))
    .join(" ");
}

/** Praise for a first move that passes the lesson, or else why the move failed. */
export function explainAttempt(lesson: Lesson, outcome: MoveOutcome, t: AnyTranslator): string {
  return explainTurn(playLesson(startLesson(lesson), outcome.move), t);
}

/** Like `explainAttempt`, for any turn of a lesson. */
export function explainTurn(turn: LessonTurn, t: AnyTranslator): string {
  return say(t, turn.verdictKey, factsOf(turn.outcome));
}

/** A word or two, such as "Extra turn"; undefined for a plain move. */
export function describeMove(outcome: Facts, t: AnyTranslator): string | undefined {
  return hintText(factsOf(outcome), t);
}

/** Every hint that fits the move, such as "Takes" and "Check". `describeMove` gives the first. */
export function describeMoveFully(outcome: Facts, t: AnyTranslator): string[] {
  const facts = factsOf(outcome);
  return PACK.hints.filter(({ when }) => holds(when, facts)).map(({ key }) => say(t, key, facts));
}

/** The index of the move's hint in the pack's hints, which are listed best first. -1 for no hint. */
export function getHintRank(board: Readonly<Board>, move: Move, player?: Player): number {
  return rankOf(hintFacts(board, move, player));
}

/**
 * Whether a hint is checked against the opponent's replies: only where they are certain, few and
 * quick to play. An engine has `getHintFacts` because its moves are slow to play.
 */
const TRIES_REPLIES =
  !HAS_CHANCE && !HAS_SECRETS && !PACK.hasManyMoves && !PACK.answers && !engine.getHintFacts;

function letsOpponentWin(board: Readonly<Board>, move: Move, player: Player): boolean {
  const { board: after, nextPlayer: next = player } = getMoveOutcome(board, move, player);
  const wins = (reply: Move) => getMoveOutcome(after, reply, next).winner === teamOf(next);
  return teamOf(next) !== teamOf(player) && getLegalMoves(after, next).some(wins);
}

/**
 * `describeMove` for each of the player's moves that has a hint, using only what the player sees.
 * A hint reads as advice, so a move that loses at once gets none.
 */
export function getHints(
  fullBoard: Readonly<Board>,
  player: Player,
  t: AnyTranslator,
): Partial<Record<Move, string>> {
  const board = getView(fullBoard, player);
  const hints: Partial<Record<Move, string>> = {};
  for (const move of awaitsChance(board) ? [] : getLegalMoves(board, player)) {
    const facts = hintFacts(board, move, player);
    const hint = lookUp(facts, "result") === "loss" ? undefined : hintText(facts, t);
    if (hint !== undefined && !(TRIES_REPLIES && letsOpponentWin(board, move, player)))
      hints[move] = hint;
  }
  return hints;
}
