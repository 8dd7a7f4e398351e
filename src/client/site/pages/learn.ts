import type { Lesson } from "tutorial";
import { CAN_PLAY_ANY_BOARD, getCompletedLessons, RULES } from "tutorial";
import { h, link } from "../dom";
import type { Context, Page } from "../page";
import { storage } from "../storage";

export const TAUGHT = RULES.flatMap((rule) => (rule.lesson ? [{ rule, lesson: rule.lesson }] : []));

export const doneIds = () => new Set(getCompletedLessons(storage));
export const isDone = (lesson: Lesson) => doneIds().has(lesson.id);

/** The first lesson that is not done, or else the list. */
export function nextLessonPath(): string {
  const next = TAUGHT.find(({ lesson }) => !isDone(lesson));
  return next ? `learn/${next.lesson.id}` : "learn";
}

export function progress({ t }: Context, lessons: Lesson[]): HTMLElement {
  const ids = doneIds();
  const done = lessons.filter(({ id }) => ids.has(id)).length;
  return h(
    "label",
    { class: "progress" },
    t("LessonProgress", { done, total: lessons.length }),
    h("progress", { value: String(done), max: String(lessons.length) }),
  );
}

export function listItem(
  { t }: Context,
  item: { path: string; mark: string; title: string; text: string; isDone?: boolean },
): HTMLElement {
  return h(
    "li",
    {},
    link(
      item.isDone ? "item done" : "item",
      item.path,
      h("span", { class: "number", "aria-hidden": "true" }, item.isDone ? "✓" : item.mark),
      h("span", { class: "item-text" }, h("strong", {}, item.title), h("span", {}, item.text)),
      item.isDone && h("span", { class: "state" }, t("LessonDone")),
    ),
  );
}

export function learnPage(context: Context): Page {
  const { t } = context;
  const items = TAUGHT.map(({ rule, lesson }, i) =>
    listItem(context, {
      path: `learn/${rule.id}`,
      mark: context.number(i + 1),
      title: t(rule.titleKey),
      text: t(lesson.taskKey),
      isDone: isDone(lesson),
    }),
  );
  const practice = listItem(context, {
    path: "practice",
    mark: "★",
    title: t("PracticeGame"),
    text: t("PracticeGameText"),
  });
  return {
    title: t("Learn"),
    content: [
      h("h1", {}, t("Learn")),
      TAUGHT.length > 0 &&
        progress(
          context,
          TAUGHT.map(({ lesson }) => lesson),
        ),
      h("ol", { class: "items" }, ...items, CAN_PLAY_ANY_BOARD && practice),
    ],
  };
}
