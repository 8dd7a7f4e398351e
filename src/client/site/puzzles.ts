// Loads puzzles by page. pack.js holds the first page, and puzzles/ has a script per later page.
import type { Exercise, Lesson } from "../index";
import { COURSE, PUZZLES } from "../index";
import { loadScript } from "./scripts";

declare const MANGALA_PACK: { puzzleCount: number; answers?: string[] };

/** The scripts in puzzles/ add their data here. `ids[0]` lists the puzzle ids of page 2. */
const loaded: {
  pages: Record<number, { puzzles: Lesson[]; answers?: string[] }>;
  ids: string[][];
} = {
  pages: { 1: { puzzles: PUZZLES } },
  ids: [],
};
Object.assign(globalThis, { MANGALA_PUZZLES: loaded });

export const PAGES = PUZZLES.length && Math.ceil(MANGALA_PACK.puzzleCount / PUZZLES.length);

export const pageOf = ({ number }: Exercise) => Math.ceil(number / PUZZLES.length);
export const pathOfPage = (page: number) => (page > 1 ? `puzzles/page/${page}` : "puzzles");

/** Returns the puzzles of a page. Rejects if the page's script cannot be loaded. */
export async function puzzlesOn(page: number): Promise<Exercise[]> {
  if (!loaded.pages[page]) await loadScript(`puzzles/${page}`);
  const { puzzles = [], answers = [] } = loaded.pages[page] ?? {};
  for (const answer of answers.splice(0)) MANGALA_PACK.answers?.push(answer);
  return puzzles.map((lesson, i) => ({ lesson, number: (page - 1) * PUZZLES.length + i + 1 }));
}

/** The page that has the puzzle, or 0. It loads only the list of ids, and that only if it must. */
async function pageWith(id: string): Promise<number> {
  if (PUZZLES.some((each) => each.id === id)) return 1;
  if (PAGES > 1 && loaded.ids.length === 0) await loadScript("puzzles/ids");
  const index = loaded.ids.findIndex((ids) => ids.includes(id));
  return index < 0 ? 0 : index + 2;
}

const inCourse = (id: string) => COURSE.find(({ lesson }) => lesson.id === id);

/** Leaves out the ids that are no longer in the pack. */
export async function knownIds(ids: string[]): Promise<string[]> {
  const known: string[] = [];
  for (const id of ids) if (inCourse(id) || (await pageWith(id))) known.push(id);
  return known;
}

/** The lesson, exercise or puzzle with the given id. */
export async function loadExercise(id: string): Promise<Exercise | undefined> {
  const page = inCourse(id) ? 0 : await pageWith(id);
  return page ? (await puzzlesOn(page)).find(({ lesson }) => lesson.id === id) : inCourse(id);
}
