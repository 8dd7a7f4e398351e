import view from "game-view";
import type { RuleExample } from "tutorial";
import { explainMove, getMoveOutcome, RULES } from "tutorial";
import { stillBoard } from "../board";
import { h, link } from "../dom";
import type { Page, Visit } from "../page";

function example(visit: Visit, { board, pit }: RuleExample): HTMLElement {
  const outcome = getMoveOutcome(board, pit);
  const side = (key: string, isDone: boolean) =>
    h(
      "div",
      {},
      h("span", { class: "eyebrow", "aria-hidden": "true" }, visit.t(key)),
      stillBoard(visit, isDone ? outcome.board : board, view.marks(outcome, isDone), visit.t(key)),
    );
  return h(
    "figure",
    { class: "example" },
    side("Before", false),
    side("After", true),
    h("figcaption", {}, explainMove(outcome, "you", visit.t)),
  );
}

export function ruleSections(visit: Visit, withLessons: boolean): HTMLElement[] {
  const { t } = visit;
  return RULES.map((rule, i) =>
    h(
      "section",
      { class: "rule" },
      h("h2", {}, h("span", { class: "number" }, visit.number(i + 1)), t(rule.titleKey)),
      h("p", {}, rule.textKeys.map((key) => t(key)).join(" ")),
      ...rule.examples.map((each) => example(visit, each)),
      withLessons &&
        rule.lesson &&
        link(
          "button",
          `learn/${rule.id}`,
          t("TryIt"),
          h("span", { class: "unseen" }, `: ${t(rule.titleKey)}`),
        ),
    ),
  );
}

export function rulesPage(visit: Visit): Page {
  const title = visit.t("HowToPlay");
  return { title, content: [h("h1", {}, title), ...ruleSections(visit, true)] };
}
