import type { Lesson, LessonState, LessonTurn, Move } from "tutorial";
import {
  completeLesson,
  explainMove,
  explainTurn,
  getLegalMoves,
  PUZZLES,
  playLesson,
  startLesson,
} from "tutorial";
import { button, fill, h } from "./dom";
import { LiveBoard } from "./live_board";
import type { Context } from "./page";
import { expectSaved, storage } from "./storage";

const REPLY_MILLISECONDS = 600;

/** The lesson's texts, its task, a live board, and the verdict on each move. `onward` is offered after a pass. */
export function exercise(context: Context, lesson: Lesson, onward: HTMLElement): HTMLElement[] {
  const { t } = context;
  const board = new LiveBoard(context, lesson.player, (player) =>
    t(player === lesson.player ? "You" : "Bot"),
  );
  const task = h("p", { class: "task" });
  const feedback = h("div", { class: "feedback" });
  const showsLimit = PUZZLES.includes(lesson) || startLesson(lesson).movesLeft > 1;

  function ask(state: LessonState, turn?: LessonTurn): void {
    const heading = showsLimit
      ? `${t("YourTask")} · ${t("MovesLeft", { count: state.movesLeft })}`
      : t("YourTask");
    fill(task, h("span", { class: "eyebrow" }, heading), t(state.taskKey));
    const last = turn && (turn.replies[turn.replies.length - 1] ?? turn.outcome);
    board.show(state.board, last, {
      player: lesson.player,
      moves: getLegalMoves(state.board, lesson.player),
      onMove: (move) => attempt(state, move),
    });
  }

  function reset(): void {
    feedback.className = "feedback";
    fill(feedback);
    ask(startLesson(lesson));
  }

  function comment(turn: LessonTurn): void {
    const isPassed = turn.passes && !turn.next;
    const verdict = explainTurn(turn, t);
    const story = [
      explainMove(turn.outcome, "you", t),
      ...turn.replies.map((reply) => explainMove(reply, "bot", t)),
    ];
    const retry = button(turn.passes ? "button quiet" : "button", t("TryAgain"), () => {
      reset();
      board.focus();
    });
    feedback.className = `feedback${isPassed ? " passed" : ""}${turn.passes ? "" : " failed"}`;
    fill(
      feedback,
      h("div", {}, h("strong", {}, verdict), ...story.map((text) => h("p", {}, text))),
      !turn.next && h("div", { class: "actions" }, isPassed && onward, retry),
    );
    context.announce([...story, verdict, turn.next ? t(turn.next.taskKey) : ""].join(" "));
    if (!turn.next && !document.activeElement?.closest("header"))
      (isPassed ? onward : retry).focus();
  }

  async function attempt(state: LessonState, move: Move): Promise<void> {
    const turn = playLesson(state, move);
    if (turn.passes && !turn.next) expectSaved(completeLesson(storage, lesson.id));
    fill(feedback);
    await board.animate(state.board, turn.outcome);
    let before = turn.outcome.board;
    for (const reply of turn.replies) {
      await context.sleep(REPLY_MILLISECONDS);
      await board.animate(before, reply);
      before = reply.board;
    }
    if (turn.next) ask(turn.next, turn);
    comment(turn);
  }

  reset();
  const texts = lesson.textKeys.map((key) => t(key)).join(" ");
  return [...(texts ? [h("p", { class: "lead" }, texts)] : []), task, board.element, feedback];
}
