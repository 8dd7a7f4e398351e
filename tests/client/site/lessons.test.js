import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  expectAccessible,
  expectOnScreen,
  marked,
  open,
  PHONE,
  shows,
  siteOf,
  watchBoard,
} from "../../support/browser.js";
import { quickPack } from "../../support/editing.js";
import { releaseFolder } from "../../support/releases.js";
import { edit, output, readJson } from "../../support/run.js";

const site = siteOf("mangala");

test("the banner starts the tutorial, and stays away after Not now", async (t) => {
  const page = await open(t, site);
  await control(page, "Start tutorial").click();
  await shows(page, "Your task");
  await page.goBack();
  await control(page, "Not now").click();
  assert.equal(await page.locator(".mangala-banner").count(), 0);
  await page.reload();
  await shows(page, "Practice game");
  assert.equal(await page.locator(".mangala-banner").count(), 0);
});

test("progress of the first release still counts, and the course goes on from it", async (t) => {
  const stored = readJson(releaseFolder(1), "progress.json");
  const store = (items) => localStorage.length || Object.assign(localStorage, items);
  const page = await open(t, site, {
    route: "learn",
    before: (p) => p.addInitScript(store, stored),
  });
  await shows(page, "Tamamlanan: 2 / 22");
  assert.equal(await page.locator(".mangala-item.mangala-done").count(), 2);
  await control(page, "Devam et").click();
  await cell(page, 3).click();
  await shows(page, "Aferin!");
  const then = JSON.parse(stored["mangala:mangala"]);
  assert.deepEqual(JSON.parse(await page.evaluate(() => localStorage["mangala:mangala"])), {
    ...then,
    completed: [...then.completed, "reachStore"],
  });
});

test("the extra turn lesson does not print its answer", async (t) => {
  const page = await open(t, site, { route: "learn/extraTurn" });
  assert.doesNotMatch(
    await page.locator(".mangala-task-text, .mangala-rule-text").allTextContents().then(String),
    /\d/,
  );
});

test("a hint gives the rule, then where to look, then the move", async (t) => {
  // Pit 4's six stones end in the opponent's second pit, and make it 6.
  const page = await open(t, site, { route: "learn/whichIsEven", viewport: PHONE });
  await control(page, "Hint").click();
  await shows(page, "Think of the rule “Making a pit even”. If your last stone lands");
  assert.deepEqual(await marked(page, "look"), []);
  await page.keyboard.press("Enter");
  await shows(page, "its effect on what is marked");
  assert.deepEqual([await marked(page, "look"), await marked(page, "played")], [["8"], []]);
  assert.match(
    await page.getByRole("status").last().textContent(),
    /Look here: Opponent: Pit 2, 5 stones/,
  );
  await expectAccessible(page);
  await control(page, "Hint").click();
  await shows(page, "Play pit 4.");
  await expectOnScreen(page, ".mangala-hint:first-child");
  assert.deepEqual(
    [await marked(page, "played"), await control(page, "Hint").isDisabled()],
    [["3"], true],
  );
  await cell(page, 3).click();
  await shows(page, "Well done!");
});

test("what was failed or helped waits for review, until it is solved at the first try", async (t) => {
  const page = await open(t, site, { route: "learn/fullLap" });
  await control(page, "Hint").click();
  await cell(page, 3).click();
  await control(page, "Next lesson").click();
  await shows(page, "left empty");
  await cell(page, 4).click();
  // Trying things out after a pass is no failure.
  await control(page, "Try again").click();
  await cell(page, 0).click();
  await page.goto(`${site}#/puzzles/extraTurn-c96ff400`);
  await control(page, "Show solution").click();
  await control(page, "Learn").click();
  await page.reload();
  const waiting = () => page.locator(".mangala-review .mangala-item-title").allTextContents();
  await shows(page, "2 of 22 done");
  await control(page, "To review: 2").click();
  await page.locator(".mangala-review").waitFor();
  assert.deepEqual(await waiting(), ["Sowing · Exercise 2", "Puzzle 1"]);
  await page.locator(".mangala-review .mangala-item").first().click();
  await cell(page, 3).click();
  await control(page, "Next lesson").click();
  await shows(page, "Puzzle 1");
  await control(page, "Learn").click();
  await shows(page, "2 of 22 done");
  for (const route of ["", "puzzles"]) {
    await page.goto(`${site}#/${route}`);
    await control(page, "To review: 1").click();
    await page.locator(".mangala-review").waitFor();
    assert.deepEqual(await waiting(), ["Puzzle 1"]);
  }
});

test("a lesson leaves out a sentence about another board, which the rules keep", async (t) => {
  const pack = quickPack();
  edit(
    pack,
    "rules.yaml",
    "start, task: extraTurn",
    "[4,4,5,3,4,4,0,4,4,4,4,4,4,0], task: extraTurn",
  );
  for (const language of ["en", "tr"])
    edit(pack, `texts/${language}.yaml`, /^LessonTextExtraTurn.*\n/m, "");
  output(["accept", pack, "extraTurn"]);
  const page = await open(t, siteOf(pack), { route: "learn/extraTurn" });
  assert.equal(
    await page.locator(".mangala-rule-text").textContent(),
    "If your last stone lands in your store, you play again.",
  );
  await control(page, "How to play").click();
  await shows(page, "the 4 stones in pit 4 just reach the store");
});

test("pointing previews the path, and the move is shown stone by stone", async (t) => {
  const page = await open(t, site, { route: "learn/extraTurn", reducedMotion: "no-preference" });
  await cell(page, 3).hover();
  assert.deepEqual(await marked(page, "path"), ["3", "4", "5", "6"]);
  const seen = await watchBoard(page, (board) =>
    [...board.querySelectorAll(".mangala-art-count")]
      .slice(3, 7)
      .map((count) => count.textContent)
      .join(""),
  );
  await cell(page, 3).click();
  await shows(page, "Well done!");
  assert.deepEqual(await seen(), ["0440", "1440", "1540", "1550", "1551"]);
});

test("a lesson can be done by keyboard, and is announced", async (t) => {
  const page = await open(t, site, { route: "learn/extraTurn" });
  const isOnBoard = () => page.evaluate(() => document.activeElement.matches(".mangala-cell"));
  for (let tabs = 0; tabs < 30 && !(await isOnBoard()); tabs++) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await shows(page, "Well done!");
  assert.match(await page.getByRole("status").last().textContent(), /so you play again/);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Extra turn · Exercise 1" }).waitFor();
});

test("Turkish comes from the browser, and a chosen language is kept", async (t) => {
  const page = await open(t, site, { route: "learn/extraTurn", locale: "tr-TR" });
  await cell(page, 3).click();
  await shows(page, "Aferin!");
  await page.getByLabel("Dil").selectOption("en");
  await page.reload();
  await shows(page, "Earn an extra turn");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});
