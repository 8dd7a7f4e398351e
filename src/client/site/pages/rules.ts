import type { Figure } from "../../index";
import { COURSE, displayRule, explainNotation, RULES } from "../../index";
import { legendEntries, stillBoard } from "../board";
import { h, link } from "../dom";
import { pathOf } from "../lists";
import type { Context, Page } from "../page";

function figure({ boards, legend, text }: Figure): HTMLElement {
  const sides = boards.map((board) =>
    h(
      "div",
      {},
      h("span", { class: "eyebrow", "aria-hidden": "true" }, board.caption),
      stillBoard(board),
    ),
  );
  const signs = h("p", { class: "legend", "aria-hidden": "true" }, ...legendEntries(legend));
  return h("figure", { class: "example" }, ...sides, h("figcaption", {}, signs, text));
}

export function ruleSections(context: Context, withLessons: boolean): HTMLElement[] {
  const { t } = context;
  const notation = explainNotation(t);
  const sections = RULES.map((rule, i) => {
    const { title, text, figures } = displayRule(rule, context);
    const first = withLessons && COURSE.find((each) => each.rule === rule);
    return h(
      "section",
      { class: "rule" },
      h("h2", {}, h("span", { class: "number" }, context.number(i + 1)), title),
      h("p", {}, text),
      ...figures.map(figure),
      first &&
        link("button", pathOf(first), t("TryIt"), h("span", { class: "unseen" }, `: ${title}`)),
    );
  });
  return notation ? [...sections, h("p", { class: "lead notation" }, notation)] : sections;
}

export function rulesPage(context: Context): Page {
  const title = context.t("HowToPlay");
  return { title, content: [h("h1", {}, title), ...ruleSections(context, true)] };
}
