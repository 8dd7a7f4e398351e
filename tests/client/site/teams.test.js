import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choice,
  expectAccessible,
  expectOnScreen,
  holdTime,
  labelsOf,
  open,
  PHONE,
  screenshot,
  shows,
  siteOf,
  textsOf,
} from "../../support/browser.js";
import { append } from "../../support/editing.js";
import { relayPack } from "../../support/external.js";
import { setText } from "../../support/run.js";

/** Keeps what the site would send to an app. */
function hearEvents() {
  globalThis.events = [];
  globalThis.mangalaHost = { postMessage: (text) => globalThis.events.push(JSON.parse(text)) };
}

async function openGame(t, pack) {
  async function before(page) {
    await holdTime(page);
    await page.addInitScript(hearEvents);
  }
  const url = siteOf(pack);
  const page = await open(t, url, { route: "learn/taking", viewport: PHONE, before });
  return { page, url };
}

const lastEvent = (page) => page.evaluate(() => globalThis.events.at(-1));
async function wait(page, seconds) {
  for (let i = 0; i < seconds; i++) await page.clock.runFor(1000);
}

test("a partner is called a partner, and a partner's win is the learner's", async (t) => {
  // From 4 counters, the learner takes 1. The bots have one move each, so the partner wins.
  const pack = relayPack(`engine.initialBoard = () => ({ left: 4, turn: 1 });
    engine.getValidMoves = (board) => board.turn === 1 ? given.getValidMoves(board) : [Math.min(2, board.left)].filter(Boolean);`);
  const { page, url } = await openGame(t, pack);
  await choice(page, 1).click();
  await wait(page, 5);
  await shows(page, "Partner: 1");
  await page.goto(`${url}#/practice`);
  await wait(page, 1);
  assert.deepEqual(await labelsOf(page, "team"), ["Team: You, Partner", "Team: Bot 2, Bot 4"]);
  await choice(page, 1).click();
  await wait(page, 8);
  assert.deepEqual(await textsOf(page, "status"), ["Your team wins!"]);
  assert.deepEqual(await textsOf(page, "explanation"), [
    "You took 1.",
    "Bot 2: Your opponent took 2.",
    "Partner: 1 · Careful",
  ]);
  const { type, winner, winners } = await lastEvent(page);
  assert.deepEqual({ type, winner, winners }, { type: "finish", winner: 1, winners: [1, 3] });
});

test("four named seats with scores and clocks fit a phone, and a team loses on time", async (t) => {
  const pack = relayPack("engine.getScore = () => [-120, 30, 450, 40];");
  append(pack, "game.yaml", "clockSeconds: 5\n");
  for (const [i, name] of ["South", "West", "North", "East"].entries())
    setText(pack, "en", `SeatName${i + 1}`, name);
  const { page, url } = await openGame(t, pack);
  await page.goto(`${url}#/practice`);
  await wait(page, 1);
  assert.deepEqual(await textsOf(page, "name"), ["You", "North", "West", "East"]);
  assert.deepEqual(await textsOf(page, "score"), ["-120", "450", "30", "40"]);
  assert.match((await labelsOf(page, "cell")).join("\n"), /^North: /m);
  await expectOnScreen(page, ".mangala-seat");
  const isWhole = (names) => names.every((name) => name.scrollWidth <= name.clientWidth);
  assert.ok(await page.locator(".mangala-name").evaluateAll(isWhole));
  await screenshot(page, "teams");
  await wait(page, 6);
  assert.deepEqual(await textsOf(page, "status"), ["Time is up. The winning team: West, East."]);
  assert.equal((await lastEvent(page)).winner, 2);
  await page.clock.resume();
  await expectAccessible(page);
});
