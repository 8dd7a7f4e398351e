import type { Lesson, Move } from "tutorial";
import {
  completeLesson,
  explainAttempt,
  explainMove,
  fulfilsTask,
  getLegalMoves,
  getMoveOutcome,
} from "tutorial";
import { LiveBoard } from "./board";
import { button, fill, h } from "./dom";
import type { Visit } from "./page";
import { expectSaved, storage } from "./storage";

/** A task, a live board, and the verdict on each attempt. `onward` is offered after a pass. */
export function exercise(visit: Visit, lesson: Lesson, onward: HTMLElement): HTMLElement[] {
  const { t } = visit;
  const board = new LiveBoard(visit, (player) => t(player === lesson.player ? "You" : "Bot"));
  const feedback = h("div", { class: "feedback" });

  function reset(): void {
    feedback.className = "feedback";
    fill(feedback);
    board.show(lesson.board, undefined, {
      moves: getLegalMoves(lesson.board, lesson.player),
      onMove: attempt,
    });
  }

  function conclude(passes: boolean, verdict: string, explanation: string): void {
    const retry = button(passes ? "button quiet" : "button", t("TryAgain"), () => {
      reset();
      board.focus();
    });
    feedback.className = `feedback ${passes ? "passed" : "failed"}`;
    fill(
      feedback,
      h("div", {}, h("strong", {}, verdict), h("p", {}, explanation)),
      h("div", { class: "actions" }, passes && onward, retry),
    );
    visit.announce(`${explanation} ${verdict}`);
    if (!document.activeElement?.closest("header")) (passes ? onward : retry).focus();
  }

  async function attempt(move: Move): Promise<void> {
    const outcome = getMoveOutcome(lesson.board, move);
    const passes = fulfilsTask(lesson.task, outcome);
    if (passes) expectSaved(completeLesson(storage, lesson.id));
    await board.animate(lesson.board, outcome);
    conclude(passes, explainAttempt(lesson, outcome, t), explainMove(outcome, "you", t));
  }

  reset();
  return [
    h("p", { class: "task" }, h("span", { class: "eyebrow" }, t("YourTask")), t(lesson.taskKey)),
    board.element,
    feedback,
  ];
}
