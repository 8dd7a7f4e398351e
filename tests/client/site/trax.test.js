import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  choice,
  control,
  expectAccessible,
  expectOnScreen,
  LAPTOP,
  marked,
  open,
  PHONE,
  play,
  screenshot,
  shows,
  siteOf,
  watchBoard,
} from "../../support/browser.js";
import { generate, ROOT, read, readJson } from "../../support/run.js";

const site = siteOf("trax");

const { rules, puzzles } = readJson(generate("trax", "--target", "json"), "tutorial.json");

/** A game of these moves, as the site stores it. */
const storing = (mode, moves) => (page) =>
  page.addInitScript(
    (settings) => localStorage.setItem("mangala:trax", JSON.stringify({ settings })),
    { [`game:${mode}`]: JSON.stringify({ moves, spent: [] }) },
  );

test("after a move that lets the opponent win, they do", async (t) => {
  const lessons = [...puzzles, ...rules.flatMap(({ lesson, practice }) => [lesson, ...practice])];
  const attemptsIn = ({ moves }) =>
    moves.flatMap((each) => [each, ...(each.next ? attemptsIn(each.next) : [])]);
  const risky = lessons
    .flatMap(attemptsIn)
    .filter(({ passes, outcome }) => !passes && outcome.underThreat);
  assert.ok(risky.length > 100);
  for (const { replies = [], line = [] } of risky)
    assert.equal([...replies, ...line][0].result, "win");
  const puzzle = puzzles.find(
    ({ within, moves }) => within && moves.some((each) => risky.includes(each)),
  );
  const page = await open(t, site, { route: `puzzles/${puzzle.id}` });
  await play(page, puzzle.moves.find((each) => risky.includes(each)).move);
  await shows(page, "your opponent can win now");
  await shows(page, "The bot wins.");
  assert.ok((await marked(page, "black-wins")).length > 0);
});

test("the cave lesson praises no move that hands over the game", async (t) => {
  const praised = rules
    .find(({ id }) => id === "caves")
    .lesson.moves.filter(({ passes }) => passes);
  assert.deepEqual(
    praised.filter(({ outcome }) => outcome.underThreat),
    [],
  );
  const page = await open(t, site, { route: "learn/caves" });
  await play(page, "B3+");
  await shows(page, "Well done!");
  assert.doesNotMatch(await page.locator(".mangala-feedback").textContent(), /Watch out/);
});

test("the cave warning goes when a legal tile is tried", async (t) => {
  const page = await open(t, site, { route: "learn/caves" });
  await play(page, "B3\\");
  await shows(page, "Not allowed: 3 tracks");
  await choice(page, "B3/").hover();
  await shows(page, "Choose a tile for B3");
  assert.deepEqual(
    [await page.locator(".mangala-tray .mangala-forbidden").count(), await marked(page, "cave")],
    [0, []],
  );
});

test("on a wide layout no hints overlap, and a cue shows that it scrolls", async (t) => {
  const moves = read(ROOT, "tests/bench/trax-500.txt").split(/\s+/).slice(0, 60);
  const page = await open(t, site, {
    route: "practice",
    viewport: PHONE,
    before: storing("practice", moves),
  });
  await shows(page, "Your turn");
  const chips = await page
    .locator(".mangala-signs .mangala-sign")
    .evaluateAll((all) => all.map((chip) => chip.getBoundingClientRect().toJSON()));
  assert.ok(chips.length > 5);
  for (const [i, a] of chips.entries())
    for (const b of chips.slice(i + 1))
      assert.ok(a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top);
  assert.match(
    await page.locator(".mangala-board .mangala-legend").innerText(),
    /\d\s+(Attacks|Blocks|Wins)/,
  );
  await page.locator(".mangala-scroller").evaluate((felt) => felt.scrollTo(9999, 0));
  await page.locator(".mangala-left").waitFor();
  await screenshot(page, "trax-wide");
  await page.locator(".mangala-scroller").evaluate((felt) => felt.scrollTo(0, 0));
  await page.locator(".mangala-right").waitFor();
  assert.equal(await page.locator(".mangala-left").isVisible(), false);
  await control(page, "Moves and settings").click();
  await shows(page, "A move is named by its column");
});

test("a cave is shown and not played, on a phone", async (t) => {
  const page = await open(t, site, { route: "learn/caves", viewport: PHONE });
  await play(page, "B3\\");
  await shows(page, "Not allowed");
  assert.equal(await page.locator(".mangala-mark-cave").count(), 1);
  assert.equal(await page.locator(".mangala-board .mangala-art-piece").count(), 10);
  await expectAccessible(page);
});

test("a wide layout scrolls to the tile just played", async (t) => {
  const page = await open(t, site, { route: "two-players", viewport: PHONE });
  await play(page, "@0/");
  // These curves lead no track across.
  for (let i = 1; i <= 14; i++) await play(page, `${"ABCDEFGHIJKLMNO"[i]}1/`);
  await control(page, "Moves and settings").click();
  await page.locator(".mangala-move").nth(12).click();
  await page.locator(".mangala-scroller").evaluate((felt) => felt.scrollTo(0, 0));
  await control(page, "Back to the game").click();
  const { x, width } = await page.locator(".mangala-board .mangala-mark-played").boundingBox();
  assert.ok(x > 0 && x + width < 360, `the tile is at ${x}`);
});

test("forced tiles drop one by one", async (t) => {
  const page = await open(t, site, { route: "learn/caves", reducedMotion: "no-preference" });
  const seen = await watchBoard(
    page,
    (board) => board.querySelectorAll(".mangala-art-tried").length,
  );
  await play(page, "B3+");
  await shows(page, "It forced 3 more tiles");
  assert.deepEqual((await seen()).sort(), [0, 1, 2, 3, 4]);
});

test("two people play a game by keyboard and pointer", async (t) => {
  const page = await open(t, site, { route: "two-players" });
  await cell(page, "@0").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await shows(page, "You are Black");
  await play(page, "A0\\");
  await shows(page, "You are White");
  await play(page, "@1/");
  await shows(page, /wins!/);
  for (const viewport of [PHONE, LAPTOP]) {
    await page.setViewportSize(viewport);
    await expectOnScreen(page, ".mangala-status, .mangala-frame, .mangala-log");
  }
  assert.equal(await page.locator(".mangala-board .mangala-mark-white-wins").count(), 4);
  await expectAccessible(page);
});
