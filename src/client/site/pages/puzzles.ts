import { PUZZLES } from "tutorial";
import { h, link } from "../dom";
import { exercise } from "../exercise";
import type { Context, Page } from "../page";
import { doneIds, listItem, progress } from "./learn";

const LEVELS = { easy: "PuzzlesEasy", medium: "PuzzlesMedium", hard: "PuzzlesHard" };

/** The easy ones first, and otherwise in the pack's order. */
const GRADED = Object.keys(LEVELS).flatMap((level) =>
  PUZZLES.filter(({ difficulty }) => difficulty === level),
);

/** Undefined if no puzzle has that id. */
export function puzzlePage(context: Context, id: string | undefined): Page | undefined {
  const { t } = context;
  const index = GRADED.findIndex((puzzle) => puzzle.id === id);
  const [puzzle, next] = [GRADED[index], GRADED[index + 1]];
  if (!puzzle) return undefined;
  const onward = next
    ? link("button", `puzzles/${next.id}`, t("NextPuzzle"))
    : link("button", "puzzles", t("Puzzles"));
  const title = t("PuzzleNumber", { number: index + 1 });
  return {
    title,
    content: [
      h("h1", {}, title),
      h("p", { class: "lead" }, t(LEVELS[puzzle.difficulty])),
      ...exercise(context, puzzle, onward),
    ],
  };
}

export function puzzlesPage(context: Context): Page {
  const { t } = context;
  const done = doneIds();
  const sections = Object.entries(LEVELS).map(([level, key]) => {
    const items = GRADED.flatMap(({ id, difficulty, taskKey, par, within }, i) =>
      difficulty === level
        ? [
            listItem(context, {
              path: `puzzles/${id}`,
              mark: context.number(i + 1),
              title: t(taskKey),
              text: t("MoveCount", { count: within ?? par }),
              isDone: done.has(id),
            }),
          ]
        : [],
    );
    return (
      items.length > 0 &&
      h("section", { class: "level" }, h("h2", {}, t(key)), h("ol", { class: "items" }, ...items))
    );
  });
  return {
    title: t("Puzzles"),
    content: [h("h1", {}, t("Puzzles")), progress(context, GRADED), ...sections],
  };
}
