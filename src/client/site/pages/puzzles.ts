import { DIFFICULTY_KEYS, getCompletedLessons } from "../../index";
import { h, link } from "../dom";
import { exercisePage } from "../exercise";
import { listItem, pathOf, progressBar } from "../lists";
import type { Context, Page } from "../page";
import { findPuzzle, PAGES, pageOf, pathOfPage, puzzlesOn } from "../puzzles";
import { storage } from "../storage";

/** Returns undefined if no puzzle has this id. */
export async function puzzlePage(context: Context, id: string): Promise<Page | undefined> {
  const { t } = context;
  const puzzle = await findPuzzle(id);
  if (!puzzle) return undefined;
  const following = pageOf({ ...puzzle, number: puzzle.number + 1 });
  const later = following > PAGES ? [] : await puzzlesOn(following);
  const next = later.find(({ number }) => number === puzzle.number + 1);
  const puzzlesPath = pathOfPage(pageOf(puzzle));
  const page = exercisePage(context, puzzle, {
    aside: () => h("span", { class: "eyebrow" }, t(DIFFICULTY_KEYS[puzzle.lesson.difficulty])),
    onward: () => ({
      link: next
        ? link("button", pathOf(next), t("NextPuzzle"))
        : link("button", puzzlesPath, t("Puzzles")),
    }),
  });
  return { ...page, puzzlesPath };
}

function pager(context: Context, page: number): HTMLElement {
  const { t } = context;
  const label = t("PageOf", { page, pages: PAGES });
  const field = h("input", {
    type: "number",
    min: "1",
    max: `${PAGES}`,
    value: `${page}`,
    required: true,
    "aria-label": label,
  });
  const form = h("form", {}, h("span", { "aria-hidden": "true" }, label), field);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = `#/${pathOfPage(field.valueAsNumber)}`;
  });
  return h(
    "div",
    { class: "pager" },
    page > 1 && link("button quiet", pathOfPage(page - 1), t("PagePrevious")),
    form,
    page < PAGES && link("button quiet", pathOfPage(page + 1), t("PageNext")),
  );
}

export async function puzzlesPage(context: Context, wanted: number): Promise<Page> {
  const { t } = context;
  const page = Math.min(Math.max(Math.floor(wanted) || 1, 1), PAGES);
  const puzzles = await puzzlesOn(page);
  const done = new Set(getCompletedLessons(storage));
  const sections = Object.entries(DIFFICULTY_KEYS).map(([level, key]) => {
    const items = puzzles
      .filter(({ lesson }) => lesson.difficulty === level)
      .map(({ lesson, number }) =>
        listItem(context, {
          path: pathOf({ lesson, number }),
          mark: context.number(number),
          title: t(lesson.taskKey),
          text: t("MoveCount", { count: lesson.within ?? lesson.par }),
          isDone: done.has(lesson.id),
        }),
      );
    return (
      items.length > 0 &&
      h("section", { class: "level" }, h("h2", {}, t(key)), h("ol", { class: "items" }, ...items))
    );
  });
  const solved = puzzles.filter(({ lesson }) => done.has(lesson.id)).length;
  return {
    title: t("Puzzles"),
    content: [
      h("h1", {}, t("Puzzles")),
      progressBar(context, solved, puzzles.length),
      ...sections,
      PAGES > 1 && pager(context, page),
    ],
  };
}
