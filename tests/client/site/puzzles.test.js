import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  counts,
  expectAccessible,
  followHeader,
  holdTime,
  marked,
  open,
  PHONE,
  play,
  shows,
  siteOf,
} from "../../support/browser.js";
import { copyOfPack, generate, output, readJson, write } from "../../support/run.js";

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
  await page.locator(".mangala-failed").waitFor();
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
  assert.equal(await page.locator(".mangala-item").count(), 30);
  await expectAccessible(page);
});

test("the count of moves goes with the last, and a failing extra turn says that the try stops", async (t) => {
  const puzzle = puzzles.find(
    ({ within, moves }) => within && moves.some((each) => !each.passes && each.outcome.extraTurn),
  );
  const page = await open(t, site, { route: `puzzles/${puzzle.id}` });
  await cell(
    page,
    puzzle.moves.find((each) => !each.passes && each.outcome.extraTurn).move,
  ).click();
  await shows(page, "but this try stops here");
  assert.equal(
    await page.locator(".mangala-task .mangala-caption").first().textContent(),
    "Your task",
  );
  await control(page, "Try again").click();
  for (const move of linesOf(puzzle)[0]) await play(page, move);
  await shows(page, "Well done!");
  assert.equal(
    await page.locator(".mangala-task .mangala-caption").first().textContent(),
    "Your task",
  );
});

test("a change of language keeps a puzzle where it is", async (t) => {
  const puzzle = puzzles.find(({ par }) => par === 2);
  const [first, second] = linesOf(puzzle)[0];
  const page = await open(t, site, { route: `puzzles/${puzzle.id}` });
  await cell(page, first).click();
  await shows(page, "Good move");
  const board = await counts(page);
  await page.getByLabel("Language").selectOption("tr");
  await shows(page, "1 hamle kaldı");
  assert.deepEqual(await counts(page), board);
  await cell(page, second).click();
  await shows(page, "Aferin!");
});

test("a solution is played out, the others are offered, and neither counts as solving it", async (t) => {
  const puzzle = puzzles.find((each) => each.par > 1 && linesOf(each).length === 2);
  const endOf = ([move, ...rest], { moves } = puzzle) => {
    const { next, outcome, replies = [] } = moves.find((each) => each.move === move);
    return next ? endOf(rest, next) : [outcome, ...replies].at(-1).board;
  };
  const names = (line) => line.map((move) => `pit ${move + 1}`).join(", ");
  const [first, other] = linesOf(puzzle).sort((a, b) => a.length - b.length);
  const page = await open(t, site, { route: `puzzles/${puzzle.id}` });
  for (const [button, line] of [
    ["Show solution", first],
    [names(other), other],
  ]) {
    await control(page, button).click();
    await page
      .locator(".mangala-shown")
      .getByText(`Solution: ${names(line)}`)
      .waitFor();
    assert.deepEqual(await counts(page), endOf(line));
  }
  await expectAccessible(page);
  await control(page, "Now you try").click();
  assert.deepEqual(await counts(page), puzzle.board);
  await control(page, "Puzzles").click();
  await shows(page, "0 of 30 done");
});

test("a `best` puzzle refutes a wrong move, and shows the line and the score that `solve` proves", async (t) => {
  const puzzle = puzzles.find(({ id }) => id === "best-2d29d119");
  const solved = JSON.parse(
    output(["solve", `${puzzle.board}`, "--game", "mangala", "--all-moves", "--json"]),
  );
  const scoreOf = (move) => {
    const { value } = solved.moves.find((each) => each.move === move);
    return [24 + value / 2, 24 - value / 2];
  };
  const said = ([own, other]) => `you end on ${own} and your opponent on ${other}`;
  const wrong = puzzle.moves.find(({ passes, outcome }) => !passes && outcome.nextPlayer === 2);
  const right = puzzle.moves.find(({ passes }) => passes);
  const page = await open(t, site, { route: `puzzles/${puzzle.id}`, before: holdTime });
  await cell(page, wrong.move).click();
  await page.clock.runFor(5000);
  await shows(page, "The bot sowed");
  await shows(page, said(scoreOf(wrong.move)));
  await shows(page, `The best move gets you ${scoreOf(right.move)[0]}.`);
  assert.ok(Number((await marked(page, "played"))[0]) > 6);
  await control(page, "Try again").click();
  await cell(page, right.move).click();
  await shows(page, said(scoreOf(right.move)));
  await shows(page, "Best play from here: Opponent: pit");
  await control(page, "Play it out").click();
  await page.clock.runFor(60_000);
  await shows(page, "Well done!");
  const end = await counts(page);
  assert.deepEqual([end[6], end[13]], scoreOf(right.move));
});

test("no pit answers more than a third of the harder puzzles", () => {
  const harder = puzzles.filter(({ difficulty }) => difficulty !== "easy");
  for (let pit = 0; pit < 6; pit++) {
    const answered = harder.filter(({ moves }) =>
      moves.some(({ move, passes }) => passes && move === pit),
    );
    assert.ok(3 * answered.length <= harder.length, `pit ${pit + 1} answers ${answered.length}`);
  }
});

test("coming back from a lesson or a puzzle, the reader is where they were", async (t) => {
  const page = await open(t, site, { viewport: PHONE });
  for (const [route, selector, goBack] of [
    ["rules", ".mangala-rule .mangala-button", () => page.goBack()],
    ["rules", ".mangala-rule .mangala-button", () => followHeader(page, "How to play")],
    ["puzzles", ".mangala-item", () => followHeader(page, "Puzzles")],
  ]) {
    await page.goto(`${site}#/${route}`);
    const link = page.locator(selector).last();
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await link.click();
    await shows(page, "Your task");
    await goBack();
    await link.and(page.locator(":focus")).waitFor();
    assert.ok(top > 1000);
    assert.equal(await page.evaluate(() => scrollY), top);
  }
});

test("many puzzles come a page at a time, and any of them opens by its address", async (t) => {
  const pack = copyOfPack();
  write(
    pack,
    "puzzles.yaml",
    output([
      "find",
      "--game",
      "mangala",
      "--task",
      "evenCapture",
      "--difficulty",
      "easy",
      "--count",
      "130",
    ]),
  );
  const many = readJson(generate(pack, "--target", "json"), "tutorial.json").puzzles;
  const url = siteOf(pack);
  const loaded = [];
  const before = (page) =>
    page.on("request", (request) => loaded.push(request.url().split("/site/")[1]));
  const page = await open(t, url, { route: "puzzles", before });
  await shows(page, "Page 1 of 4");
  assert.equal(await page.locator(".mangala-item").count(), 40);
  assert.deepEqual(
    loaded.filter((name) => name.startsWith("puzzles/")),
    [],
  );
  await expectAccessible(page);
  await page.getByLabel("Go to page").fill("4");
  await page.keyboard.press("Enter");
  await shows(page, "0 of 10 done");
  await page.goto(`${url}#/puzzles/${many[79].id}`);
  await page.reload();
  await shows(page, "Puzzle 80");
  await cell(page, linesOf(many[79])[0][0]).click();
  await control(page, "Next puzzle").click();
  await shows(page, "Puzzle 81");
  assert.deepEqual(await counts(page), many[80].board);
  await control(page, "Puzzles").click();
  await control(page, "Previous").click();
  await shows(page, "1 of 40 done");
});
