// Loads puzzles by page. pack.js holds the first page, and puzzles/ has a script per later page.
import type { Exercise, Lesson } from "../index";
import { PUZZLES } from "../index";
import { h } from "./dom";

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

function load(name: string | number): Promise<unknown> {
  const script = h("script", { src: `puzzles/${name}.js` });
  return new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Returns the puzzles of a page. Rejects if the page's script cannot be loaded. */
export async function puzzlesOn(page: number): Promise<Exercise[]> {
  if (!loaded.pages[page]) await load(page);
  const { puzzles = [], answers = [] } = loaded.pages[page] ?? {};
  for (const answer of answers.splice(0)) MANGALA_PACK.answers?.push(answer);
  return puzzles.map((lesson, i) => ({ lesson, number: (page - 1) * PUZZLES.length + i + 1 }));
}

export async function findPuzzle(id: string | undefined): Promise<Exercise | undefined> {
  const [known] =
    Object.entries(loaded.pages).find(([, { puzzles }]) =>
      puzzles.some((each) => each.id === id),
    ) ?? [];
  if (!known && PAGES > 1 && loaded.ids.length === 0) await load("ids");
  const page = known ? Number(known) : loaded.ids.findIndex((ids) => ids.includes(id ?? "")) + 2;
  return (await puzzlesOn(page)).find(({ lesson }) => lesson.id === id);
}
