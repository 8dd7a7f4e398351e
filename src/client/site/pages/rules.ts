import type { ForbiddenExample, RuleExample } from "tutorial";
import { explainMove, getDiagram, getLegalMoves, getMoveOutcome, getScene, RULES } from "tutorial";
import { legend, stillBoard } from "../board";
import { h, link } from "../dom";
import { PLAYERS } from "../match";
import type { Context, Page } from "../page";

function example(context: Context, { board, move, player }: RuleExample): HTMLElement {
  const outcome = getMoveOutcome(board, move, player);
  const scenes = [false, true].map((after) =>
    getScene(getDiagram({ board, move, player, after }), outcome.mover),
  );
  const sides = scenes.map((scene, i) => {
    const caption = context.t(i === 0 ? "Before" : "After");
    return h(
      "div",
      {},
      h("span", { class: "eyebrow", "aria-hidden": "true" }, caption),
      stillBoard(context, scene, caption),
    );
  });
  return h(
    "figure",
    { class: "example" },
    ...sides,
    h("figcaption", {}, legend(context, scenes), explainMove(outcome, "you", context.t)),
  );
}

function forbiddenExample(
  context: Context,
  { board, move, player, textKey }: ForbiddenExample,
): HTMLElement {
  const mover = player ?? PLAYERS.find((each) => getLegalMoves(board, each).length > 0) ?? 1;
  const scene = getScene(getDiagram({ board, move, player: mover }), mover);
  return h(
    "figure",
    { class: "example" },
    stillBoard(context, scene, context.t(textKey)),
    h("figcaption", {}, legend(context, [scene]), context.t(textKey)),
  );
}

export function ruleSections(context: Context, withLessons: boolean): HTMLElement[] {
  const { t } = context;
  return RULES.map((rule, i) =>
    h(
      "section",
      { class: "rule" },
      h("h2", {}, h("span", { class: "number" }, context.number(i + 1)), t(rule.titleKey)),
      h("p", {}, rule.textKeys.map((key) => t(key)).join(" ")),
      ...(rule.forbidden ?? []).map((each) => forbiddenExample(context, each)),
      ...rule.examples.map((each) => example(context, each)),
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

export function rulesPage(context: Context): Page {
  const title = context.t("HowToPlay");
  return { title, content: [h("h1", {}, title), ...ruleSections(context, true)] };
}
