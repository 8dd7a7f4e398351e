// Two tabs of one site share the browser's storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  counts,
  draftButton,
  holdTime,
  open,
  serve,
  shows,
} from "../../support/browser.js";
import {
  openStored,
  shownGame,
  siteFolderOf,
  storedSettings,
  storedText,
} from "../../support/stored_games.js";

const folder = siteFolderOf("mangala");
const firstTab = async (t, route) => open(t, await serve(t, folder), { route, before: holdTime });

/** As in a tab that the browser has frozen, no news of other tabs arrives. */
const deafen = (page) =>
  page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation(), true),
  );

async function anotherTab(page, { route, before = () => {} } = {}) {
  const tab = await page.context().newPage();
  await before(tab);
  await tab.goto(route ? new URL(`#/${route}`, page.url()).href : page.url());
  await tab.locator("main").waitFor();
  return tab;
}

async function sow(page, ...pits) {
  for (const pit of pits) await cell(page, pit).press("Enter");
}

const storedGame = async (page, mode) =>
  JSON.parse((await storedSettings(page, "mangala"))[`game:${mode}`] || "{}");

const showsMoves = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll(".mangala-move").length === n, count, {
    polling: 10,
  });

/** Resolves once the tab's storage has all that the other tab has written. */
async function reaches(from, to) {
  const text = await storedText(from, "mangala");
  while ((await storedText(to, "mangala")) !== text);
}

/** A game of three moves, and a second tab that has seen only the first. */
async function withStaleTab(t) {
  const page = await firstTab(t, "two-players");
  await sow(page, 0);
  const stale = await anotherTab(page, { before: deafen });
  await sow(page, 7, 1);
  await reaches(page, stale);
  assert.equal((await shownGame(stale)).moves, 1);
  return { page, stale };
}

for (const [deed, act] of Object.entries({
  "is reloaded": (tab) => tab.reload(),
  "goes to another site": (tab) => tab.goto("about:blank").then(() => tab.goBack()),
  "goes to another page": (tab) =>
    tab
      .evaluate(() => location.assign("#/learn"))
      .then(() => tab.locator(".mangala-course-state").waitFor()),
  "changes its language": (tab) => tab.getByLabel("Language").selectOption("tr"),
  "is given a move": (tab) => cell(tab, 8).dispatchEvent("click"),
  "is asked for a new game": async (tab) => {
    await control(tab, "New game").dispatchEvent("click");
    await tab.getByRole("dialog").getByText("New game").dispatchEvent("click");
    await showsMoves(tab, 3);
  },
})) {
  test(`the later game survives when a stale tab ${deed}`, async (t) => {
    const { page, stale } = await withStaleTab(t);
    // Nothing is left to put the game back if the stale tab writes over it.
    await page.close();
    await act(stale);
    assert.deepEqual((await storedGame(stale, "two-players")).moves, [0, 7, 1]);
  });
}

test("a tab follows the other's moves and new game, and can take over", async (t) => {
  const page = await firstTab(t, "two-players");
  const other = await anotherTab(page);
  await sow(page, 0, 7);
  await showsMoves(other, 2);
  await sow(other, 1);
  await showsMoves(page, 3);
  assert.deepEqual(await counts(page), await counts(other));
  await control(page, "New game").click();
  await page.getByRole("dialog").getByText("New game").click();
  await showsMoves(other, 0);
  await other.reload();
  assert.equal((await shownGame(other)).moves, 0);
});

test("an idle tab's bot and clocks wait until a person comes back to it", async (t) => {
  const page = await firstTab(t, "practice");
  const idle = await anotherTab(page);
  await sow(page, 0);
  await showsMoves(idle, 1);
  await page.close();
  await idle.clock.fastForward(600_000);
  await idle.clock.runFor(5000);
  const { moves, clocks } = await shownGame(idle);
  assert.deepEqual([moves, clocks], [1, ["5:00", "5:00"]]);
  await idle.locator(".mangala-status").click();
  await idle.clock.runFor(20_000);
  await shows(idle, "Your turn");
});

test("a game that is paused in one tab does not run out of time in another", async (t) => {
  const page = await firstTab(t, "two-players");
  await sow(page, 0);
  const idle = await anotherTab(page);
  await idle.evaluate(() => {
    globalThis.heard = new Promise((resolve) => addEventListener("storage", () => resolve()));
  });
  await page.clock.runFor(9100);
  await control(page, "Learn").click();
  await idle.evaluate(() => globalThis.heard);
  await page.clock.fastForward(600_000);
  await idle.reload();
  assert.deepEqual((await shownGame(idle)).clocks, ["5:00", "4:51"]);
});

test("an earlier state of the game that is written late is put right", async (t) => {
  const page = await firstTab(t, "two-players");
  await sow(page, 0);
  const earlier = await storedText(page, "mangala");
  await sow(page, 7, 1);
  const other = await anotherTab(page, { route: "rules" });
  await other.evaluate((text) => {
    localStorage.setItem("mangala:mangala", text);
    return new Promise((resolve) => addEventListener("storage", () => resolve()));
  }, earlier);
  assert.deepEqual((await storedGame(other, "two-players")).moves, [0, 7, 1]);
});

test("what a tab could not save is joined with what another tab has saved since", async (t) => {
  const page = await firstTab(t, "learn/board");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    globalThis.makeRoom = () => Object.assign(Storage.prototype, { setItem }) && null;
    Storage.prototype.setItem = () => JSON.parse("{");
  });
  await sow(page, 0);
  await shows(page, "Well done!");
  const other = await anotherTab(page, { route: "two-players" });
  await sow(other, 0, 7);
  await reaches(other, page);
  await other.close();
  await page.evaluate(() => globalThis.makeRoom());
  await page.getByRole("switch", { name: "Dark theme" }).click();
  const { completed, settings } = JSON.parse(await storedText(page, "mangala"));
  assert.deepEqual(
    [completed, settings.theme, JSON.parse(settings["game:two-players"]).moves],
    [["board"], "dark", [0, 7]],
  );
});

test("the list of lessons follows another tab", async (t) => {
  const page = await firstTab(t, "learn");
  await shows(page, /^0 of \d+ done/);
  await sow(await anotherTab(page, { route: "learn/board" }), 0);
  await shows(page, /^1 of \d+ done/);
});

test("a game that cannot be restored outlasts the deal, and is set aside once a person moves", async (t) => {
  const game = '{"moves":["draw AAAAAAA","no such move"],"spent":[0,0]}';
  const text = JSON.stringify({ settings: { "game:practice": game } });
  const pack = "crossword";
  const page = await openStored(t, siteFolderOf(pack), { pack, text, route: "practice" });
  for (const _ of ["opened", "reloaded"]) {
    await page.reload();
    await page.clock.runFor(5000);
    await showsMoves(page, 2);
    assert.deepEqual(await storedSettings(page, "crossword"), { "game:practice": game });
  }
  await draftButton(page, "pass").click();
  const settings = await storedSettings(page, "crossword");
  assert.deepEqual(
    [settings["unreadable:practice"], JSON.parse(settings["game:practice"]).moves[2]],
    [game, "pass"],
  );
});

test("tiles that are laid in one tab outlast a reload of another", async (t) => {
  const game = '{"moves":["draw AEIORST","draw BCDFGHL"],"spent":[]}';
  const [pack, text] = ["crossword", JSON.stringify({ settings: { "game:practice": game } })];
  const page = await openStored(t, siteFolderOf(pack), { pack, text, route: "practice" });
  const other = await anotherTab(page);
  for (const id of [112, 225]) await cell(page, id).click();
  const stored = await storedText(page, pack);
  while ((await storedText(other, pack)) !== stored);
  await page.close();
  await other.reload();
  await other.locator('.mangala-mark-played[data-testid="cell-112"]').waitFor();
});
