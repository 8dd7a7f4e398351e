// The page of a lesson, exercise or puzzle. Renders `displayLesson` and times the animations.
import type { Exercise, LessonAction, LessonButton, LessonDisplay, LessonRun } from "../index";
import { advanceRun, displayLesson, nameExercise, recordRun, startRun } from "../index";
import type { Child } from "./dom";
import { button, fill, h } from "./dom";
import { isMotionReduced, LiveBoard } from "./live_board";
import type { Context, Page } from "./page";
import { expectSaved, storage } from "./storage";

/** The current run, kept outside the page so that a change of language does not restart it. */
let kept: LessonRun | undefined;

export interface Surroundings {
  /** The content to show beside the title. */
  aside(): Child;
  /** What to show once the exercise is passed: a link to the next page, and an optional message. */
  onward(): { link: HTMLElement; news?: Child };
}

function notesOf({ t }: Context, display: LessonDisplay, small: (each: LessonButton) => Node) {
  const { verdict, ending, story, hints, line, otherSolutions, text } = display;
  if (hints.length > 0) return hints.map(({ text }) => h("p", { class: "hint" }, text)).reverse();
  if (!verdict && story.length === 0) return [text && h("p", { class: "lead" }, text)];
  return [
    verdict && h("strong", {}, verdict),
    ending && h("p", {}, `${ending} `, line && small(line)),
    ...story.map((paragraph) => h("p", {}, paragraph)),
    otherSolutions.length > 0 &&
      h("p", { class: "others" }, t("HelpOtherSolutions"), ...otherSolutions.map(small)),
  ];
}

export function exercisePage(context: Context, exercise: Exercise, around: Surroundings): Page {
  const { t } = context;
  const { lesson } = exercise;
  const title = nameExercise(exercise, t);
  const board = new LiveBoard(context, lesson.player);
  const aside = h("div", { class: "aside" });
  const task = h("p", { class: "task" });
  const notes = h("div", { tabindex: "0", role: "group", "aria-label": title });
  const actions = h("div", { class: "actions" });
  let run = context.isRedrawn && kept?.state.lesson === lesson ? kept : startRun(lesson);

  function draw(): LessonDisplay {
    const display = displayLesson(run, t);
    const { status, moves, buttons } = display;
    const [shot, onward] = [run.shots[0], status === "passed" ? around.onward() : undefined];
    const make = (kind: string) => (each: LessonButton) => {
      const element = button(kind, each.label, () => act(each.action));
      element.setAttribute("data-action", each.action.type);
      return element;
    };
    const onMove = (move: (typeof moves)[number]) => act({ type: "move", move });
    const offer = { board: run.state.board, player: lesson.player, moves: () => moves, onMove };
    if (shot) board.showShot(shot);
    else board.show(display.diagram, status === "asking" ? offer : undefined);
    fill(aside, around.aside());
    fill(task, h("span", { class: "eyebrow" }, display.heading), display.task);
    notes.className = `notes ${display.verdict || display.hints[0] ? "feedback " : ""}${status}`;
    fill(notes, onward?.news, ...notesOf(context, display, make("button quiet small")));
    notes.scrollTop = 0;
    const isChief = (i: number) => i === 0 && (status === "failed" || status === "shown");
    // The button is not rebuilt between animation frames, since that would swallow a click.
    if (!(shot && actions.classList.contains("moving")))
      fill(
        actions,
        onward?.link,
        ...buttons.map((each, i) => make(isChief(i) ? "button" : "button quiet")(each)),
      );
    actions.classList.toggle("moving", shot !== undefined);
    if (shot)
      void context
        .sleep(shot.milliseconds)
        .then(() => run.shots[0] === shot && act({ type: "tick" }));
    return display;
  }

  function act(action: LessonAction): void {
    run = advanceRun(run, action, isMotionReduced());
    kept = run;
    if (action.type !== "tick") expectSaved(recordRun(storage, run));
    const { status, announcement } = draw();
    if (announcement) context.announce(announcement);
    if (status === "moving" || document.activeElement?.closest("header")) return;
    const hint =
      action.type === "hint" && actions.querySelector<HTMLElement>('[data-action="hint"]');
    if (hint) hint.focus();
    else if (status !== "asking") actions.querySelector<HTMLElement>(".button")?.focus();
    else if (action.type === "retry" || action.type === "hint") board.focus();
  }

  kept = run;
  draw();
  const brief = h(
    "div",
    { class: "brief" },
    h("div", { class: "title-row" }, h("h1", {}, title), aside),
    task,
  );
  const side = h("div", { class: "side" }, notes, actions);
  return { title, isFitted: true, content: [brief, board.element, side] };
}
