// Rows and bars for the lists of lessons and puzzles.
import type { Exercise } from "../index";
import type { Child } from "./dom";
import { h, link } from "./dom";
import type { Context } from "./page";

export const pathOf = ({ lesson, rule }: Exercise) => `${rule ? "learn" : "puzzles"}/${lesson.id}`;

export function progressBar({ t }: Context, done: number, total: number): HTMLElement {
  return h(
    "label",
    { class: "progress" },
    t("LessonProgress", { done, total }),
    h("progress", { value: String(done), max: String(total) }),
  );
}

export function listItem(
  { t }: Context,
  item: { path: string; mark: string; title: string; text: string; isDone?: boolean },
  below?: Child,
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
    below,
  );
}
