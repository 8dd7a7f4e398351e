import type { Exercise, Rule } from "../../index";
import {
  CAN_PLAY_ANY_BOARD,
  COURSE,
  getCompletedLessons,
  getCourseProgress,
  nameExercise,
  RULES,
} from "../../index";
import { h, link } from "../dom";
import { listItem, pathOf, progressBar } from "../lists";
import type { Context, Page } from "../page";
import { storage } from "../storage";
import { exercisesToReview } from "./lesson";

/** The progress bar, with a link to the next lesson or a message that the course is finished. */
export function courseState(context: Context): HTMLElement {
  const { t } = context;
  const { done, total, next } = getCourseProgress(storage);
  return h(
    "div",
    { class: "course" },
    progressBar(context, done, total),
    next
      ? link("button", pathOf(next), t(done > 0 ? "CourseContinue" : "StartTutorial"))
      : h("p", { class: "finished" }, t("CourseFinished")),
  );
}

function ruleItem(context: Context, rule: Rule, index: number, done: Set<string>): HTMLElement {
  const { t } = context;
  const exercises = COURSE.filter((each) => each.rule === rule);
  const first = exercises[0] as Exercise;
  const practice = exercises
    .filter(({ number }) => number > 0)
    .map((each) => {
      const isDone = done.has(each.lesson.id);
      return link(
        isDone ? "exercise done" : "exercise",
        pathOf(each),
        h("span", { class: "unseen" }, `${t(rule.titleKey)}: `),
        t("CourseExercise", { number: each.number }),
        isDone && h("span", { class: "unseen" }, `: ${t("LessonDone")}`),
      );
    });
  return listItem(
    context,
    {
      path: pathOf(first),
      mark: context.number(index + 1),
      title: t(rule.titleKey),
      text: t(first.lesson.taskKey),
      isDone: done.has(first.lesson.id),
    },
    practice.length > 0 && h("div", { class: "exercises" }, ...practice),
  );
}

function reviewSection(context: Context, exercises: Exercise[]): HTMLElement {
  const { t } = context;
  const items = exercises.map((each) =>
    listItem(context, {
      path: `review/${each.lesson.id}`,
      mark: "↻",
      title: nameExercise(each, t),
      text: t(each.lesson.taskKey),
    }),
  );
  return h(
    "section",
    { class: "level review" },
    h("h2", {}, t("ReviewTitle")),
    h("p", { class: "lead" }, t("ReviewText")),
    h("ol", { class: "items" }, ...items),
  );
}

export async function learnPage(context: Context): Promise<Page> {
  const { t } = context;
  const done = new Set(getCompletedLessons(storage));
  const toReview = await exercisesToReview();
  const items = RULES.filter(({ lesson, practice }) => lesson || practice.length > 0).map(
    (rule, i) => ruleItem(context, rule, i, done),
  );
  const game = listItem(context, {
    path: "practice",
    mark: "★",
    title: t("PracticeGame"),
    text: t("PracticeGameText"),
  });
  return {
    title: t("Learn"),
    content: [
      h("h1", {}, t("Learn")),
      COURSE.length > 0 && courseState(context),
      h("ol", { class: "items" }, ...items, CAN_PLAY_ANY_BOARD && game),
      toReview.length > 0 && reviewSection(context, toReview),
    ],
  };
}
