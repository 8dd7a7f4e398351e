import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  counts,
  expectAccessible,
  expectOnScreen,
  holdTime,
  open,
  PHONE,
  playable,
  shows,
  siteOf,
  textsOf,
} from "../../support/browser.js";

const site = siteOf("mangala");
const clockOf = async (page, player) => (await textsOf(page, "clock"))[player - 1];

async function playToTheEnd(page, onTurn) {
  while ((await page.locator(".mangala-over").count()) === 0) {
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
  assert.deepEqual(await textsOf(page, "hint-key"), ["1Extra turn"]);
  const [pit, sign] = await Promise.all(
    [cell(page, 3), page.locator(".mangala-signs")].map((each) => each.boundingBox()),
  );
  assert.deepEqual(sign, pit);
  const said = new Set();
  const lead = await playToTheEnd(page, async () => {
    for (const text of await page
      .locator(".mangala-hint-key .mangala-text, .mangala-explanation")
      .allTextContents())
      said.add(text);
  });
  assert.equal(
    await page.locator(".mangala-status").textContent(),
    ["The bot wins.", "It is a draw.", "You win!"][lead + 1],
  );
  assert.match([...said].join("\n"), /^Takes \d+(\+1)?$/m);
  assert.match([...said].join("\n"), /^The bot sowed/m);
  await control(page, "Mangala").click();
  await shows(page, "Two players");
  assert.equal(await page.locator(".mangala-banner").count(), 0);
});

test("looking back explains that move in place of the hints, and the switch is kept", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime });
  const help = async () =>
    (await page.locator(".mangala-sign, .mangala-explanation:visible").allTextContents()).join("");
  await cell(page, 3).click();
  await cell(page, 0).click();
  await page.clock.runFor(10_000);
  const [now, hints] = [await counts(page), await help()];
  assert.notEqual(hints, "");
  await page.locator(".mangala-move").first().click();
  assert.deepEqual(await counts(page), [4, 4, 4, 1, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
  assert.deepEqual(
    [await help(), await playable(page).count()],
    ["You sowed 4 stones from pit 4. The last stone landed in your store, so you play again.", 0],
  );
  await control(page, "Back to the game").click();
  assert.deepEqual([await counts(page), await help()], [now, hints]);

  await page.getByLabel("Language").selectOption("tr");
  const hintsSwitch = page.getByRole("switch", { name: "İpuçları" });
  await hintsSwitch.click();
  assert.deepEqual(await counts(page), now);
  await page.reload();
  assert.equal(await hintsSwitch.isChecked(), false);
  assert.match(await help(), /^Sen: 4\. kuyu · [^,]+, Sen: 1\. kuyu/);
});

test("a whole game for two people has no hints and no switch", async (t) => {
  const page = await open(t, site, { route: "two-players", before: holdTime });
  const lead = await playToTheEnd(page, async () =>
    assert.equal(await page.locator("main :is(.mangala-sign, [role=switch])").count(), 0),
  );
  assert.equal(
    await page.locator(".mangala-status").textContent(),
    ["Player 2 wins!", "It is a draw.", "Player 1 wins!"][lead + 1],
  );
  assert.equal(await page.locator(".mangala-move").first().textContent(), "Player 1: pit 6");
  const heard = await page.getByRole("status").last().textContent();
  assert.match(heard, /the game is over/);
  assert.match(heard, /To Player \d: You sowed/);
  await control(page, "New game").click();
  await shows(page, "Player 1 to move");
  assert.equal(await playable(page).count(), 6);
});

test("the clock runs on behind the rules panel, which fills a phone", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime });
  await control(page, "How to play").click();
  const panel = page.getByRole("dialog");
  await panel.getByText("Each player has 5 minutes").waitFor();
  await page.clock.runFor(7100);
  assert.deepEqual([await clockOf(page, 1), await clockOf(page, 2)], ["4:53", "5:00"]);
  assert.deepEqual(await panel.locator(".mangala-clock").allInnerTexts(), ["4:53", "5:00"]);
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

test("while looking back the game waits, says so, and has its way back on the screen", async (t) => {
  const page = await open(t, site, { route: "practice", before: holdTime, viewport: PHONE });
  await cell(page, 3).click();
  await cell(page, 0).click();
  await page.locator(".mangala-move").first().click();
  await page.clock.runFor(30_000);
  await shows(page, "Looking back at move 1.");
  assert.deepEqual(
    [await clockOf(page, 1), await clockOf(page, 2), await page.locator(".mangala-move").count()],
    ["5:00", "5:00", 2],
  );
  await expectOnScreen(page, ".mangala-status, .mangala-notes .mangala-button");
  await control(page, "Back to the game").click();
  await page.clock.runFor(20_000);
  await shows(page, "Your turn");
  // The bot has answered, and the player's own move is still explained.
  const [own, reply] = await page.locator(".mangala-explanation").allTextContents();
  assert.match(own, /You sowed 4 stones from pit 1/);
  assert.match(reply, /^The bot sowed/);
});

test("a game outlasts a reload, and New game asks before it is given up", async (t) => {
  const page = await open(t, site, { route: "two-players", before: holdTime });
  await cell(page, 0).click();
  await page.clock.runFor(9100);
  const board = await counts(page);
  await page.reload();
  await shows(page, "Player 2 to move");
  assert.deepEqual([await counts(page), await clockOf(page, 2)], [board, "4:51"]);
  await control(page, "New game").click();
  await control(page, "Keep playing").click();
  assert.deepEqual(await counts(page), board);
  await control(page, "New game").click();
  await page.getByRole("dialog").getByText("New game").click();
  await shows(page, "Player 1 to move");
  await page.reload();
  assert.equal(await page.locator(".mangala-move").count(), 0);
});

test("a stored game that the rules do not allow starts afresh", async (t) => {
  const settings = { "game:practice": '{"moves":[0,0,0],"spent":[0,0]}' };
  const store = (text) => localStorage.setItem("mangala:mangala", text);
  const before = (page) => page.addInitScript(store, JSON.stringify({ settings }));
  const page = await open(t, site, { route: "practice", before });
  await shows(page, "Your turn");
  assert.deepEqual(await counts(page), [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
});
