import { awaitsChance } from "./chance";
import type { Facts } from "./description";
import type { Board, Move, MoveOutcome } from "./engine";
import type { LessonTurn } from "./lessons";
import { playLesson, startLesson } from "./lessons";
import { getLegalMoves, getMoveOutcome } from "./moves";
import { PACK } from "./pack_data";
import { getView } from "./secrets";
import { factsOf, holds, testsFact } from "./tasks";
import type { AnyTranslator } from "./translator";
import { say } from "./translator";
import { twin } from "./twin";
import type { Lesson, Player } from "./types";

const measure = (board: Readonly<Board>, move: Move, player?: Player): Facts =>
  twin.measure?.(PACK.options, board, move) ?? getMoveOutcome(board, move, player);

const rankOf = (facts: ReturnType<typeof factsOf>) =>
  PACK.hints.findIndex(({ when }) => holds(when, facts));

export const banKey = (ban: string): string =>
  `Forbidden${ban.charAt(0).toUpperCase()}${ban.slice(1)}`;

/** As players know the move, such as "pit 3". */
export function nameMove(move: Move, t: AnyTranslator): string {
  const cell = PACK.layout.movesAreCells ? PACK.layout.cells[Number(move)] : undefined;
  const isIndex = PACK.layout.movesAreIndices && typeof move === "number";
  const name = isIndex ? Number(move) + 1 : (cell?.number ?? move);
  const [verb = "", ...rest] = `${name}`.split(" ");
  return say(t, "MoveName", { move: name, verb, rest: rest.join(" ") });
}

/** How to read those names, if the pack says. */
export const explainNotation = (t: AnyTranslator): string | undefined =>
  PACK.notationKey && say(t, PACK.notationKey);

/**
 * What the move did and why, in sentences. `player` is for people who share a screen: it is `you`,
 * less the sentences that say who has won, or that tell a secret.
 */
export function explainMove(
  outcome: MoveOutcome,
  mover: "you" | "bot" | "player",
  t: AnyTranslator,
): string {
  const facts = factsOf(outcome);
  return PACK.explanations
    .filter(({ when }) => holds(when, facts))
    .filter(
      ({ when, isPrivate }) => mover !== "player" || !(isPrivate || testsFact(when, "result")),
    )
    .map((remark) => (mover === "bot" ? remark.bot : remark.you))
    .filter((key) => key !== undefined)
    .map((key) => say(t, key as string, facts))
    .join(" ");
}

/** Praise for a first move that passes the lesson, or else why it missed. */
export function explainAttempt(lesson: Lesson, outcome: MoveOutcome, t: AnyTranslator): string {
  return explainTurn(playLesson(startLesson(lesson), outcome.move), t);
}

/** The same for any turn of a longer lesson. */
export function explainTurn(turn: LessonTurn, t: AnyTranslator): string {
  return say(t, turn.verdictKey, factsOf(turn.outcome));
}

/** A word or two, such as "Extra turn"; undefined for a plain move. */
export function describeMove(outcome: Facts, t: AnyTranslator): string | undefined {
  const facts = factsOf(outcome);
  const hint = PACK.hints[rankOf(facts)];
  return hint && say(t, hint.key, facts);
}

/** The place of the move's hint among the game's, which come the best first. -1 for a plain move. */
export function getHintRank(board: Readonly<Board>, move: Move, player?: Player): number {
  return rankOf(factsOf(measure(board, move, player)));
}

/** `describeMove` for each of the player's moves. A plain move has no entry. It goes by their view. */
export function getHints(
  whole: Readonly<Board>,
  player: Player,
  t: AnyTranslator,
): Partial<Record<Move, string>> {
  const board = getView(whole, player);
  const hints: Partial<Record<Move, string>> = {};
  for (const move of awaitsChance(board) ? [] : getLegalMoves(board, player)) {
    const hint = describeMove(measure(board, move, player), t);
    if (hint !== undefined) hints[move] = hint;
  }
  return hints;
}
