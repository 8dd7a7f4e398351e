import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  countFlying,
  expectAccessible,
  expectOnScreen,
  holdTime,
  open,
  PHONE,
  screenshot,
  shows,
  siteOf,
  startLesson,
  watchBoard,
} from "../../support/browser.js";
import { dicePack } from "../../support/external.js";
import { copyOfPack, LONG, output, setText } from "../../support/run.js";

const site = siteOf("ludo");
const movesOf = (page) => page.locator(".mangala-move").allTextContents();
const seat = (page, player) => page.getByRole("group", { name: `Player ${player}` });

/** Presses the tray's last button whenever it has one, and otherwise lets the time pass. */
async function playUntil(page, isDone) {
  while (!(await page.evaluate(isDone))) {
    await page.evaluate(async () => {
      const next = () => document.querySelector(".mangala-choices > :last-child");
      for (let button = next(); button; button = next()) await button.click();
    });
    await page.clock.runFor(4000);
  }
}

const isOver = () => document.querySelector(".mangala-over") !== null;

test("a whole game at a table of two, who sit opposite", LONG, async (t) => {
  const page = await open(t, `${site}?seed=3`, { before: holdTime, viewport: PHONE });
  await control(page, "Choose the players").click();
  await page.getByRole("button", { name: "2" }).click();
  await seat(page, 1).getByText("Easy bot").click();
  await seat(page, 2).getByText("Person").click();
  assert.equal(await seat(page, 3).count(), 0);
  await screenshot(page, "ludo-table");
  await control(page, "Start the game").click();
  await shows(page, "The bot is thinking");
  assert.equal(await cell(page, 84).getAttribute("aria-label"), "You: Yard, token 1");
  await playUntil(page, isOver);

  const homes = [
    await cell(page, 72).getAttribute("aria-label"),
    await cell(page, 74).getAttribute("aria-label"),
  ];
  const winner = homes.findIndex((label) => label.split("token").length === 5);
  assert.equal(
    await page.locator(".mangala-status").textContent(),
    ["The bot wins.", "You win!"][winner],
  );
  await screenshot(page, "ludo-over");
  await control(page, "New game").click();
  await shows(page, "Number of players");
  await page.clock.resume();
  await expectAccessible(page);
});

test(
  "against three bots, a seed repeats the game, and a reload changes no roll",
  LONG,
  async (t) => {
    const hasBegun = () => document.querySelectorAll(".mangala-move").length > 60;
    const games = [];
    for (const seed of [8, 8, 9]) {
      const page = await open(t, `${site}?seed=${seed}`, {
        route: "practice",
        before: holdTime,
        viewport: PHONE,
      });
      await control(page, "Roll the die").click();
      if (games.length === 1) await page.reload();
      await control(page, "Moves and settings").click();
      await playUntil(page, hasBegun);
      games.push((await movesOf(page)).slice(0, 60));
      if (games.length < 3) continue;
      await expectOnScreen(page, ".mangala-seats, .mangala-frame, .mangala-tray, .mangala-status");
      await screenshot(page, "ludo-practice");
      await page.clock.resume();
      await expectAccessible(page);
    }
    assert.match(games[0].join(), /^You: rolls \d.*Bot 2: rolls \d.*Bot 4: rolls \d/);
    assert.deepEqual(games[0], games[1]);
    assert.notDeepEqual(games[0], games[2]);
  },
);

test("a token walks, and one that cannot move says why", async (t) => {
  const page = await open(t, site, { route: "learn/capturing", reducedMotion: "no-preference" });
  await cell(page, 78).click();
  await shows(page, "A token needs a 6 to leave the yard.");
  const seen = await watchBoard(page, countFlying);
  await control(page, "token 2").click();
  await shows(page, "Well done!");
  assert.ok(Math.max(...(await seen())) > 0);
  assert.equal(await cell(page, 28).getAttribute("aria-label"), "You: Square 29, token 2");
});

test("under a long task the board shrinks, and the buttons stay on a phone's screen", async (t) => {
  const pack = copyOfPack("ludo");
  setText(pack, "en", "LessonTaskLeastRisk", "Leave as few rolls as you can. ".repeat(4).trim());
  output(["accept", pack, "--all"]);
  const page = await open(t, siteOf(pack), { route: "learn/risk", viewport: PHONE });
  await startLesson(page);
  await expectOnScreen(
    page,
    ".mangala-task, .mangala-frame, .mangala-tray, .mangala-actions .mangala-button",
  );
  const box = (selector) => page.locator(selector).boundingBox();
  const [stage, tray, notes] = await Promise.all(
    [".mangala-stage", ".mangala-tray", ".mangala-notes"].map(box),
  );
  assert.ok(stage.y + stage.height <= tray.y && tray.y + tray.height <= notes.y);
  await screenshot(page, "ludo-long-task");
});

test("a team's own dice game for three plays to its end, with two people at one screen", async (t) => {
  const page = await open(t, `${siteOf(dicePack())}?seed=1`, { route: "table", before: holdTime });
  await seat(page, 3).getByText("Person").click();
  await control(page, "Start the game").click();
  while (!(await page.evaluate(isOver))) {
    await page.evaluate(() => document.querySelector('[data-testid="choice-hold"]')?.click());
    await page.clock.runFor(2000);
  }
  const scores = (await page.locator(".mangala-score").allTextContents()).map(Number);
  assert.equal(
    await page.locator(".mangala-status").textContent(),
    ["Player 1 wins!", "The bot wins.", "Player 3 wins!"][scores.findIndex((score) => score >= 12)],
  );
});
