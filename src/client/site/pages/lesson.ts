import type { Exercise } from "../../index";
import {
  CAN_PLAY_ANY_BOARD,
  COURSE,
  getCompletedLessons,
  getCourseProgress,
  getLessonsToReview,
  getNextExercise,
  nameExercise,
} from "../../index";
import { h, link } from "../dom";
import { exercisePage } from "../exercise";
import { pathOf } from "../lists";
import type { Context, Page } from "../page";
import { findPuzzle } from "../puzzles";
import { storage } from "../storage";

const MOST_TO_REVIEW = 20;

const inCourse = (id: string | undefined) => COURSE.find(({ lesson }) => lesson.id === id);

/** A row of dots that link to each exercise of the current rule. */
function steps({ t }: Context, current: Exercise): HTMLElement {
  const done = getCompletedLessons(storage);
  const links = COURSE.filter(({ rule }) => rule === current.rule).map((each) => {
    const isDone = done.includes(each.lesson.id);
    const name = nameExercise(each, t) + (isDone ? `: ${t("LessonDone")}` : "");
    const element = link(isDone ? "done" : "", pathOf(each), h("span", { class: "unseen" }, name));
    element.title = name;
    if (each === current) element.setAttribute("aria-current", "step");
    return element;
  });
  return h("nav", { class: "steps", "aria-label": t("Learn") }, ...links);
}

/** Returns undefined if the course has no lesson or exercise with this id. */
export function lessonPage(context: Context, id: string | undefined): Page | undefined {
  const { t } = context;
  const exercise = inCourse(id);
  if (!exercise) return undefined;
  const wasFinished = getCourseProgress(storage).isFinished;
  return exercisePage(context, exercise, {
    aside: () => steps(context, exercise),
    onward() {
      const { isFinished, next: skipped } = getCourseProgress(storage);
      const following = getNextExercise(exercise);
      const next = isFinished && !wasFinished ? undefined : (following ?? skipped);
      if (next) return { link: link("button", pathOf(next), t("NextLesson")) };
      const [path, key] = CAN_PLAY_ANY_BOARD ? ["practice", "PracticeGame"] : ["learn", "Learn"];
      const news = h("p", { class: "finished", role: "status" }, t("CourseFinished"));
      return { link: link("button", path, t(key)), news };
    },
  });
}

/** The exercises that have waited longest for review. Skips ids that are no longer in the pack. */
export async function exercisesToReview(): Promise<Exercise[]> {
  const found: Exercise[] = [];
  for (const id of getLessonsToReview(storage)) {
    const exercise = inCourse(id) ?? (await findPuzzle(id).catch(() => undefined));
    if (exercise && found.push(exercise) === MOST_TO_REVIEW) break;
  }
  return found;
}

/** The page for reviewing a lesson or puzzle. Links to the next exercise that needs review. */
export async function reviewPage(context: Context, id: string): Promise<Page | undefined> {
  const { t } = context;
  const exercise = inCourse(id) ?? (await findPuzzle(id));
  if (!exercise) return undefined;
  const waiting = (await exercisesToReview()).map(({ lesson }) => lesson.id);
  const next = waiting[waiting.indexOf(id) + 1];
  return exercisePage(context, exercise, {
    aside: () => h("span", { class: "eyebrow" }, t("ReviewTitle")),
    onward: () => ({
      link: next
        ? link("button", `review/${next}`, t("NextLesson"))
        : link("button", "learn", t("Learn")),
    }),
  });
}
