import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  counts,
  expectAccessible,
  open,
  playable,
  shows,
  siteOf,
} from "../support/browser.js";

const site = siteOf("mangala");
const clockOf = (page, player) => page.locator(`[data-player="${player}"] .clock`).textContent();

/** Time passes only when the test says so, and the bot's choices are the same on every run. */
async function holdTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => {
    let state = 7;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
}

async function playToTheEnd(page, onTurn) {
  while ((await page.locator(".status.over").count()) === 0) {
    if ((await playable(page).count()) > 0) {
      await onTurn();
      await playable(page).last().dispatchEvent("click");
    }
    await page.clock.runFor(1000);
  }
  const board = await counts(page);
  assert.equal(board[6] + board[13], 48);
  return Math.sign(board[6] - board[13]);
}

test("a whole practice game, with hints", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime });
  assert.deepEqual(await page.locator(".chip").allTextContents(), ["Extra turn"]);
  assert.equal(await cell(page, 3).locator(".chip").count(), 1);
  const said = new Set();
  const lead = await playToTheEnd(page, async () => {
    for (const text of await page.locator(".chip, .explanation").allTextContents()) said.add(text);
  });
  assert.equal(
    await page.locator(".status").textContent(),
    ["The bot wins.", "It is a draw.", "You win!"][lead + 1],
  );
  assert.match([...said].join("\n"), /^Takes \d+$/m);
  assert.match([...said].join("\n"), /^The bot sowed/m);
  await control(page, "Mangala").click();
  await shows(page, "Two players");
  assert.equal(await page.locator(".banner").count(), 0);
});

test("hints hide while looking back, and the switch is kept", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime });
  const help = async () =>
    (await page.locator(".chip, .explanation:visible").allTextContents()).join("");
  await cell(page, 3).click();
  await cell(page, 0).click();
  await page.clock.runFor(10_000);
  const [now, hints] = [await counts(page), await help()];
  assert.notEqual(hints, "");
  await page.locator(".moves button").first().click();
  assert.deepEqual(await counts(page), [4, 4, 4, 1, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
  assert.deepEqual([await help(), await playable(page).count()], ["", 0]);
  await control(page, "Back to the game").click();
  assert.deepEqual([await counts(page), await help()], [now, hints]);

  await page.getByLabel("Language").selectOption("tr");
  assert.deepEqual(await counts(page), now);
  await page.getByRole("switch").click();
  await page.reload();
  assert.deepEqual([await page.getByRole("switch").isChecked(), await help()], [false, ""]);
});

test("a whole game for two people has no hints and no switch", async (t) => {
  const page = await open(t, site, { route: "two-players", before: holdTime });
  const lead = await playToTheEnd(page, async () =>
    assert.equal(await page.locator(".chip, .explanation:visible, [role=switch]").count(), 0),
  );
  assert.equal(
    await page.locator(".status").textContent(),
    ["Player 2 wins!", "It is a draw.", "Player 1 wins!"][lead + 1],
  );
  await control(page, "New game").click();
  assert.equal(await playable(page).count(), 6);
});

test("the clock runs on behind the rules panel, which fills a phone", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime });
  await control(page, "How to play").click();
  const panel = page.getByRole("dialog");
  await panel.getByText("Each player has 5 minutes").waitFor();
  await page.clock.runFor(7100);
  assert.deepEqual([await clockOf(page, 1), await clockOf(page, 2)], ["4:53", "5:00"]);
  assert.ok((await panel.boundingBox()).width < 500);
  await page.setViewportSize({ width: 599, height: 700 });
  assert.equal((await panel.boundingBox()).width, 599);
  await page.clock.resume();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await panel.waitFor({ state: "hidden" });
});

test("a player whose clock reaches zero loses", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime });
  await page.clock.fastForward(299_000);
  await shows(page, "Your turn");
  await page.clock.runFor(1500);
  await shows(page, "Time is up. The bot wins.");
  assert.deepEqual([await clockOf(page, 1), await playable(page).count()], ["0:00", 0]);
});
