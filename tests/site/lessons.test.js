import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  counts,
  expectAccessible,
  open,
  shows,
  siteOf,
} from "../support/browser.js";
import { quickPack } from "../support/editing.js";
import { edit, output } from "../support/run.js";

const site = siteOf("mangala");

test("the banner starts the tutorial, and stays away after Not now", async (t) => {
  const page = await open(t, site);
  await control(page, "Start tutorial").click();
  await shows(page, "Your task");
  await page.goBack();
  await control(page, "Not now").click();
  assert.equal(await page.locator(".banner").count(), 0);
  await page.reload();
  await shows(page, "Practice game");
  assert.equal(await page.locator(".banner").count(), 0);
});

test("all six lessons, wrong and then right, are still done after a reload", async (t) => {
  const page = await open(t, site, { route: "learn/board" });
  for (const [title, right, wrong, reason] of [
    ["The board", 0],
    ["Sowing", 2],
    ["Extra turn", 3, 5, "went too far"],
    ["Making a pit even", 5, 4, "made 5, which is odd"],
    ["The empty pit", 0, 2, "This pit was not empty"],
    ["The end of the game", 5],
  ]) {
    await page.getByRole("heading", { name: title }).waitFor();
    if (reason) {
      const before = await counts(page);
      await cell(page, wrong).click();
      await shows(page, reason);
      assert.notDeepEqual(await counts(page), before);
      await expectAccessible(page);
      await control(page, "Try again").click();
      assert.deepEqual(await counts(page), before);
    }
    await cell(page, right).click();
    await shows(page, "Well done!");
    if (title !== "The end of the game") await control(page, "Next lesson").click();
  }
  await shows(page, "You win 30–18");
  await control(page, "Learn").click();
  await page.reload();
  await shows(page, "6 of 6 done");
  assert.equal(await page.locator(".item.done").count(), 6);
});

test("a lesson leaves out a sentence about another board, which the rules keep", async (t) => {
  const pack = quickPack();
  edit(
    pack,
    "rules.yaml",
    "start, task: extraTurn",
    "[4,4,5,3,4,4,0,4,4,4,4,4,4,0], task: extraTurn",
  );
  output(["accept", pack, "extraTurn"]);
  const page = await open(t, siteOf(pack), { route: "learn/extraTurn" });
  assert.equal(
    await page.locator("main .lead").textContent(),
    "If your last stone lands in your store, you play again.",
  );
  await control(page, "How to play").click();
  await shows(page, "the 4 stones in pit 4 just reach the store");
});

test("pointing previews the path, and the move is shown stone by stone", async (t) => {
  const page = await open(t, site, { route: "learn/extraTurn", reducedMotion: "no-preference" });
  await cell(page, 3).hover();
  assert.deepEqual(
    await page
      .locator('[data-marks~="path"]')
      .evaluateAll((cells) => cells.map((each) => each.dataset.cell)),
    ["3", "4", "5", "6"],
  );
  await page.evaluate(() => {
    const board = document.querySelector(".live");
    globalThis.seen = new Set();
    const record = () =>
      globalThis.seen.add(
        [...board.querySelectorAll(".count")]
          .slice(3, 7)
          .map((count) => count.textContent)
          .join(""),
      );
    new MutationObserver(record).observe(board, { childList: true, subtree: true });
  });
  await cell(page, 3).click();
  await shows(page, "Well done!");
  assert.deepEqual(await page.evaluate(() => [...globalThis.seen]), [
    "0440",
    "1440",
    "1540",
    "1550",
    "1551",
  ]);
});

test("a lesson can be done by keyboard, and is announced", async (t) => {
  const page = await open(t, site, { route: "learn/extraTurn" });
  const isOnBoard = () => page.evaluate(() => document.activeElement.matches(".cell"));
  for (let tabs = 0; tabs < 30 && !(await isOnBoard()); tabs++) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await shows(page, "Well done!");
  assert.match(await page.getByRole("log").textContent(), /so you play again/);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Making a pit even" }).waitFor();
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

for (const [pack, lesson, wrong, right] of [
  ["kalah", "extraTurn", 3, 2],
  ["tictactoe", "forking", 1, 2],
]) {
  test(`a lesson of ${pack}`, async (t) => {
    const page = await open(t, siteOf(pack), { route: `learn/${lesson}` });
    await cell(page, wrong).click();
    await control(page, "Try again").click();
    await cell(page, right).click();
    await shows(page, "Well done!");
    await expectAccessible(page);
  });
}
