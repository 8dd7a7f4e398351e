import { h, link } from "../dom";
import { exercise } from "../exercise";
import type { Page, Visit } from "../page";
import { isDone, TAUGHT } from "./learn";

function steps(visit: Visit, current: number): HTMLElement {
  const links = TAUGHT.map(({ rule, lesson }, i) => {
    const element = link(
      isDone(lesson) ? "done" : "",
      `learn/${rule.id}`,
      h("span", { class: "unseen" }, visit.t(rule.titleKey)),
    );
    element.title = visit.t(rule.titleKey);
    if (i === current) element.setAttribute("aria-current", "step");
    return element;
  });
  return h("nav", { class: "steps", "aria-label": visit.t("Learn") }, ...links);
}

/** Undefined if no rule of that id has a lesson. */
export function lessonPage(visit: Visit, id: string | undefined): Page | undefined {
  const { t } = visit;
  const index = TAUGHT.findIndex(({ rule }) => rule.id === id);
  const [current, next] = [TAUGHT[index], TAUGHT[index + 1]];
  if (!current) return undefined;
  const onward = next
    ? link("button", `learn/${next.rule.id}`, t("NextLesson"))
    : link("button", "practice", t("PracticeGame"));
  const title = t(current.rule.titleKey);
  return {
    title,
    content: [steps(visit, index), h("h1", {}, title), ...exercise(visit, current.lesson, onward)],
  };
}
