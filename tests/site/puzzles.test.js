import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, control, expectAccessible, open, shows, siteOf } from "../support/browser.js";
import { generate, readJson } from "../support/run.js";

const site = siteOf("mangala");
const { puzzles } = readJson(generate("mangala", "--target", "json"), "tutorial.json");
const linesOf = ({ moves }) =>
  moves
    .filter(({ passes }) => passes)
    .flatMap(({ move, next }) => (next ? linesOf(next).map((line) => [move, ...line]) : [[move]]));

test("a several-move puzzle is solved by two different right lines, and a wrong move is refuted", async (t) => {
  const puzzle = puzzles.find(
    (each) => each.par > 1 && linesOf(each).length > 1 && each.moves.some(({ passes }) => !passes),
  );
  const lines = linesOf(puzzle);
  const page = await open(t, site, { route: `puzzles/${puzzle.id}` });
  await cell(page, puzzle.moves.find(({ passes }) => !passes).move).click();
  await page.locator(".feedback.failed").waitFor();
  for (const line of [lines[0], lines.at(-1)]) {
    await control(page, "Try again").click();
    for (const [i, move] of line.entries()) {
      await shows(page, `${puzzle.within - i} move`);
      await cell(page, move).click();
      await shows(page, i === line.length - 1 ? "Well done!" : "Good move");
    }
  }
  await expectAccessible(page);
  await control(page, "Puzzles").click();
  await shows(page, "1 of 30 done");
  assert.equal(await page.locator(".item").count(), 30);
  await expectAccessible(page);
});
