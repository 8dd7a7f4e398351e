import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  choice,
  control,
  countFlying,
  expectAccessible,
  expectOnScreen,
  holdTime,
  marked,
  open,
  PHONE,
  screenshot,
  shows,
  siteOf,
  startLesson,
  watchBoard,
} from "../../support/browser.js";
import { LONG } from "../../support/run.js";

const site = siteOf("duel");
const dimmed = (page) => page.locator('.mangala-board .mangala-art-piece[opacity="0.5"]').count();

test("a whole game against the bot, which beats a player who only ends turns", LONG, async (t) => {
  const page = await open(t, `${site}?seed=2`, {
    route: "practice",
    before: holdTime,
    viewport: PHONE,
  });
  await page.clock.runFor(500);
  assert.deepEqual(
    [await dimmed(page), await cell(page, 97).getAttribute("aria-label")],
    [48, "You: Moves left, 4"],
  );
  await expectOnScreen(page, ".mangala-frame, .mangala-tray, .mangala-status");
  await screenshot(page, "duel-practice");
  await control(page, "Moves and settings").click();
  await page.getByRole("switch", { name: "Hints" }).click();
  while ((await page.locator(".mangala-over").count()) === 0) {
    await page.evaluate(() => document.querySelector('[data-testid="choice-end"]')?.click());
    await page.clock.runFor(10_000);
  }
  assert.deepEqual(
    [
      await page.locator(".mangala-status").textContent(),
      await cell(page, 98).getAttribute("aria-label"),
    ],
    ["The bot wins.", "You: Health, 0"],
  );
  await screenshot(page, "duel-over");
  await page.clock.resume();
  await expectAccessible(page);
});

test("at one screen, a swap starts from either block, and a deletion is confirmed", async (t) => {
  const page = await open(t, `${site}?seed=2`, {
    route: "two-players",
    before: holdTime,
    locale: "tr-TR",
  });
  await page.clock.runFor(500);
  await cell(page, 9).press("Enter");
  assert.deepEqual(await marked(page, "target"), ["1", "8", "10", "17"]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await cell(page, 7).click();
  await control(page, "sil h1").click();
  await page.clock.runFor(500);
  await control(page, "sırayı bitir").click();
  await shows(page, "Sıra 2. oyuncuda");
  assert.deepEqual(
    await page.locator(".mangala-move").allTextContents(),
    ["dağıtım", "değiştir a2 b2", "sil h1", "yeni bloklar", "sırayı bitir"].map(
      (move) => `1. oyuncu: ${move}`,
    ),
  );
});

test("a practice game is short and says so, and can be played as Koray against hurried bots", async (t) => {
  const page = await open(t, `${site}?seed=3`, { route: "practice", before: holdTime });
  await page.clock.runFor(500);
  await shows(page, "you both start with less health");
  await page.getByRole("switch", { name: "Fast" }).click();
  await control(page, /^Koray$/).click();
  // At their usual pace, the bot's four moves and their new blocks take longer than this.
  await page.clock.runFor(1200);
  await shows(page, "Your turn");
  for (const name of ["You: Koray", "You: Health, 5"])
    await page.getByRole("button", { name }).waitFor();
});

test("a blast is aimed before it is fired, at either board, and blocks then fall", async (t) => {
  const page = await open(t, site, {
    route: "learn/koray",
    viewport: PHONE,
    reducedMotion: "no-preference",
  });
  await startLesson(page);
  assert.equal(await dimmed(page), 0);
  await shows(page, "to aim");
  await cell(page, 42).click();
  assert.deepEqual(await marked(page, "blast"), ["34", "41", "42", "43", "50"]);
  await screenshot(page, "duel-aim");
  await cell(page, 26).click();
  const seen = await watchBoard(page, countFlying);
  await choice(page, "blast c4").click();
  await shows(page, "It turned 4 of your opponent's blocks inactive.");
  assert.ok(Math.max(...(await seen())) > 0);
});
