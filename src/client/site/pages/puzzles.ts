import { PUZZLES } from "tutorial";
import { h, link } from "../dom";
import { exercise } from "../exercise";
import type { Page, Visit } from "../page";
import { doneIds, listItem, progress } from "./learn";

const LEVELS = { easy: "PuzzlesEasy", medium: "PuzzlesMedium", hard: "PuzzlesHard" };

/** The easy ones first, and otherwise in the pack's order. */
const GRADED = Object.keys(LEVELS).flatMap((level) =>
  PUZZLES.filter(({ difficulty }) => difficulty === level),
);

/** Undefined if no puzzle has that id. */
export function puzzlePage(visit: Visit, id: string | undefined): Page | undefined {
  const { t } = visit;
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
      ...exercise(visit, puzzle, onward),
    ],
  };
}

export function puzzlesPage(visit: Visit): Page {
  const { t } = visit;
  const done = doneIds();
  const sections = Object.entries(LEVELS).map(([level, key]) => {
    const items = GRADED.flatMap(({ id, difficulty, taskKey, par, within }, i) =>
      difficulty === level
        ? [
            listItem(visit, {
              path: `puzzles/${id}`,
              mark: visit.number(i + 1),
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
    content: [h("h1", {}, t("Puzzles")), progress(visit, GRADED), ...sections],
  };
}
