import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, control, expectAccessible, open, shows, siteOf } from "../support/browser.js";

const site = siteOf("trax");

async function lay(page, move) {
  await cell(page, move.slice(0, -1)).click();
  await page.locator(`.choice[data-move=${JSON.stringify(move)}]`).click();
}

test("every Trax lesson is finished, after a wrong move where there is one", async (t) => {
  const page = await open(t, site, { route: "learn/tiles" });
  for (const [title, right, wrong, reason] of [
    ["Placing tiles", "C1+"],
    ["Forced tiles", "A2\\", "@1+", "That forced nothing"],
    ["Loops", "@1/", "A0+", "still open"],
    ["Lines", "H3\\", "I2+", "no line of yours"],
    ["Caves", "B3+", "A0+", "No tile in that space"],
    ["Stopping an attack", "@3+", "A0+", "does not stop them"],
  ]) {
    await page.getByRole("heading", { name: title }).waitFor();
    await shows(page, "You are White");
    if (wrong) {
      await lay(page, wrong);
      await shows(page, reason);
      await control(page, "Try again").click();
    }
    await lay(page, right);
    await shows(page, "Well done!");
    await control(page, title === "Stopping an attack" ? "Learn" : "Next lesson").click();
  }
  await shows(page, "6 of 6 done");
  await control(page, "How to play").click();
  await shows(page, "Not allowed");
  await expectAccessible(page);
});

test("a cave is shown and not played, on a phone", async (t) => {
  const page = await open(t, site, { route: "learn/caves", viewport: { width: 360, height: 740 } });
  await lay(page, "B3\\");
  await shows(page, "Not allowed");
  assert.equal(await page.locator('[data-marks~="cave"]').count(), 1);
  assert.equal(await page.locator(".live .piece").count(), 8);
  await expectAccessible(page);
});

test("a wide layout scrolls to the tile just played", async (t) => {
  const page = await open(t, site, { route: "two-players", viewport: { width: 360, height: 740 } });
  await lay(page, "@0/");
  // These curves lead no track across.
  for (let i = 1; i <= 14; i++) await lay(page, `${"ABCDEFGHIJKLMNO"[i]}1/`);
  await page.locator(".moves button").nth(12).click();
  await page.locator(".live .felt").evaluate((felt) => felt.scrollTo(0, 0));
  await control(page, "Back to the game").click();
  const { x, width } = await page.locator('.live [data-marks~="played"]').boundingBox();
  assert.ok(x > 0 && x + width < 360, `the tile is at ${x}`);
});

test("forced tiles drop one by one", async (t) => {
  const page = await open(t, site, { route: "learn/caves", reducedMotion: "no-preference" });
  await page.evaluate(() => {
    const board = document.querySelector(".live");
    globalThis.seen = new Set();
    new MutationObserver(() =>
      globalThis.seen.add(board.querySelectorAll(".scene .tried").length),
    ).observe(board, { childList: true, subtree: true });
  });
  await lay(page, "B3+");
  await shows(page, "It forced 3 more tiles");
  assert.deepEqual(await page.evaluate(() => [...globalThis.seen].sort()), [0, 1, 2, 3, 4]);
});

test("two people play a game by keyboard and pointer", async (t) => {
  const page = await open(t, site, { route: "two-players" });
  await cell(page, "@0").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await shows(page, "You are Black");
  await lay(page, "A0\\");
  await shows(page, "You are White");
  await lay(page, "@1/");
  await shows(page, "White wins!");
  assert.equal(await page.locator('.live [data-marks~="white-wins"]').count(), 4);
  await expectAccessible(page);
});
