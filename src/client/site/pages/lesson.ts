import { CAN_PLAY_ANY_BOARD } from "tutorial";
import { h, link } from "../dom";
import { exercise } from "../exercise";
import type { Context, Page } from "../page";
import { isDone, TAUGHT } from "./learn";

function steps(context: Context, current: number): HTMLElement {
  const links = TAUGHT.map(({ rule, lesson }, i) => {
    const element = link(
      isDone(lesson) ? "done" : "",
      `learn/${rule.id}`,
      h("span", { class: "unseen" }, context.t(rule.titleKey)),
    );
    element.title = context.t(rule.titleKey);
    if (i === current) element.setAttribute("aria-current", "step");
    return element;
  });
  return h("nav", { class: "steps", "aria-label": context.t("Learn") }, ...links);
}

/** Undefined if no rule of that id has a lesson. */
export function lessonPage(context: Context, id: string | undefined): Page | undefined {
  const { t } = context;
  const index = TAUGHT.findIndex(({ rule }) => rule.id === id);
  const [current, next] = [TAUGHT[index], TAUGHT[index + 1]];
  if (!current) return undefined;
  const [path, key] = CAN_PLAY_ANY_BOARD ? ["practice", "PracticeGame"] : ["learn", "Learn"];
  const onward = next
    ? link("button", `learn/${next.rule.id}`, t("NextLesson"))
    : link("button", path, t(key));
  const title = t(current.rule.titleKey);
  return {
    title,
    content: [
      steps(context, index),
      h("h1", {}, title),
      ...exercise(context, current.lesson, onward),
    ],
  };
}
