import type { Board, Move, MoveOutcome } from "./engine";
import type { LessonTurn } from "./lessons";
import { playLesson, startLesson } from "./lessons";
import { getLegalMoves, getMoveOutcome } from "./moves";
import { PACK } from "./pack";
import { factsOf, holds } from "./tasks";
import type { OwnTranslator, Translator } from "./translator";
import type { Lesson, Player } from "./types";

type AnyTranslator = Translator | OwnTranslator;

/** What the move did and why, in sentences. */
export function explainMove(outcome: MoveOutcome, mover: "you" | "bot", t: AnyTranslator): string {
  const facts = factsOf(outcome);
  return PACK.explanations
    .filter((remark) => holds(remark.when, facts))
    .map((remark) => (t as OwnTranslator)(remark[mover], facts))
    .join(" ");
}

/** Praise for a first move that passes the lesson, or else why it missed. */
export function explainAttempt(lesson: Lesson, outcome: MoveOutcome, t: AnyTranslator): string {
  return explainTurn(playLesson(startLesson(lesson), outcome.move), t);
}

/** The same for any turn of a longer lesson. */
export function explainTurn(turn: LessonTurn, t: AnyTranslator): string {
  return (t as OwnTranslator)(turn.verdictKey, factsOf(turn.outcome));
}

/** A word or two, such as "Extra turn"; undefined for a plain move. */
export function describeMove(outcome: MoveOutcome, t: AnyTranslator): string | undefined {
  const facts = factsOf(outcome);
  const hint = PACK.hints.find((remark) => holds(remark.when, facts));
  return hint && (t as OwnTranslator)(hint.key, facts);
}

/** `describeMove` for each of the player's moves. A plain move has no entry. */
export function getHints(
  board: Readonly<Board>,
  player: Player,
  t: AnyTranslator,
): Partial<Record<Move, string>> {
  const hints: Partial<Record<Move, string>> = {};
  for (const move of getLegalMoves(board, player)) {
    const hint = describeMove(getMoveOutcome(board, move, player), t);
    if (hint !== undefined) hints[move] = hint;
  }
  return hints;
}
