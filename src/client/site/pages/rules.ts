import view from "game-view";
import type { ForbiddenExample, RuleExample } from "tutorial";
import { explainMove, getMoveOutcome, RULES } from "tutorial";
import { h, link } from "../dom";
import type { Page, Visit } from "../page";

function example(visit: Visit, { board, pit }: RuleExample): HTMLElement {
  const outcome = getMoveOutcome(board, pit);
  const side = (key: string, isDone: boolean) =>
    h(
      "div",
      {},
      h("span", { class: "eyebrow", "aria-hidden": "true" }, visit.t(key)),
      view.stillBoard(visit, { board, outcome, isDone }, visit.t(key)),
    );
  return h(
    "figure",
    { class: "example" },
    side("Before", false),
    side("After", true),
    h("figcaption", {}, explainMove(outcome, "you", visit.t)),
  );
}

function forbiddenExample(visit: Visit, { board, move, textKey }: ForbiddenExample): HTMLElement {
  return h(
    "figure",
    { class: "example" },
    view.stillBoard(visit, { board, forbidden: move }, visit.t(textKey)),
    h("figcaption", {}, visit.t(textKey)),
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
      ...(rule.forbidden ?? []).map((each) => forbiddenExample(visit, each)),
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
