import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  draftButton,
  expectAccessible,
  expectOnScreen,
  holdTime,
  LAPTOP,
  labelsOf,
  marked,
  open,
  PHONE,
  playByTaps,
  screenshot,
  shows,
  siteOf,
  startLesson,
} from "../../support/browser.js";
import { bundleClient } from "../../support/client.js";
import { guessingPack } from "../../support/external.js";
import { generate, LONG } from "../../support/run.js";
import { openStored, shownGame, siteFolderOf } from "../../support/stored_games.js";

const site = siteOf("crossword");
const api = bundleClient(generate("crossword", "--target", "ts"));
const prompt = (page) => page.locator(".mangala-prompt").textContent();
const rackShown = async (page) =>
  (await labelsOf(page, "cell"))
    .flatMap((label) => /^Rack: (.)/.exec(label)?.[1].replace("a", "?") ?? [])
    .join("");

/** The whole board of the game that the page has saved. */
async function boardOf(page, mode) {
  const stored = await page.evaluate(() => localStorage.getItem("mangala:crossword"));
  const { moves } = JSON.parse(JSON.parse(stored).settings[`game:${mode}`]);
  return moves.reduce((board, move) => api.getMoveOutcome(board, move).board, api.START.board);
}

test("a whole game against the bot, on a phone, never shows the bot's tiles", LONG, async (t) => {
  const page = await open(t, `${site}?seed=4`, {
    route: "practice",
    before: holdTime,
    viewport: PHONE,
  });
  for (let turn = 0; ; turn++) {
    await page.clock.runFor(6000);
    const board = await boardOf(page, "practice");
    assert.equal(await rackShown(page), board.racks[0]);
    if (board.phase === "over") break;
    await expectOnScreen(page, ".mangala-frame, .mangala-tray, .mangala-status");
    if (turn < 4) await screenshot(page, `crossword-practice-${turn}`);
    await playByTaps(page, api, { board, player: 1 }, api.getLegalMoves(board, 1)[0]);
  }
  assert.match(await page.locator(".mangala-status").textContent(), /^You win!$/);
  await expectOnScreen(page, ".mangala-status");
  await shows(page, "everyone loses the value of their rack");
  await control(page, "Moves and settings").click();
  assert.doesNotMatch(await page.locator(".mangala-moves").textContent(), /draws [A-Z?]/);
  await screenshot(page, "crossword-over");
  await page.clock.resume();
  await expectAccessible(page);
});

test(
  "at one screen, racks are covered between turns, and a challenge is won and lost",
  LONG,
  async (t) => {
    const page = await open(t, `${site}?seed=4`, {
      route: "two-players",
      before: holdTime,
      viewport: PHONE,
    });
    async function takeScreen(player) {
      await page.clock.runFor(2000);
      assert.deepEqual(
        [await page.locator(".mangala-cover-text").textContent(), await rackShown(page)],
        [`Pass the screen to Player ${player}.`, ""],
      );
      await expectOnScreen(page, ".mangala-frame, .mangala-tray");
      await screenshot(page, "crossword-covered");
      await control(page, "Ready").click();
      const board = await boardOf(page, "two-players");
      assert.equal(await rackShown(page), board.racks[player - 1]);
      return { board, player };
    }
    const first = await takeScreen(1);
    const bluff = `8H ${first.board.racks[0].replace(/[AEIOUY?]/g, "")}`;
    await playByTaps(page, api, first, bluff);
    await takeScreen(2);
    await screenshot(page, "crossword-challenge");
    await draftButton(page, "challenge").click();
    await shows(page, `Your challenge won: ${bluff.slice(3)} is not in the list.`);
    assert.deepEqual(await page.locator(".mangala-score").allTextContents(), ["0", "0"]);

    const second = { board: await boardOf(page, "two-players"), player: 2 };
    const [word] = api.getLegalMoves(second.board, 2);
    await playByTaps(page, api, second, word);
    await page.reload();
    await takeScreen(1);
    await draftButton(page, "challenge").click();
    await shows(page, "stands, and you lose your turn.");
    const third = await takeScreen(2);
    await playByTaps(page, api, third, `swap ${third.board.racks[1].slice(0, 2)}`);
    await takeScreen(1);
    await control(page, "Moves and settings").click();
    assert.match(
      await page.locator(".mangala-moves").textContent(),
      /Player 2: swap 2Player 2: draws 2$/,
    );
    await page.clock.resume();
    await expectAccessible(page);
  },
);

test("from the keyboard: a word is typed, taken back, scored and played, with a blank", async (t) => {
  const page = await open(t, site, { route: "learn/blanks", viewport: LAPTOP });
  await cell(page, 112).focus();
  for (const key of ["ArrowLeft", "ArrowUp", "Space", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await marked(page, "down"), ["96"]);
  await page.keyboard.type("gwn");
  assert.equal(await prompt(page), "GOWN 2×2 + 1 + 4×2 + 1 = 14");
  for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
  await page.keyboard.type("ld");
  assert.equal(await draftButton(page, "play").textContent(), "Play for 7");
  await screenshot(page, "crossword-typed");
  await page.keyboard.press("Enter");
  await shows(page, "Well done!");
  await shows(page, "You scored 7: GOLD 2×2 + 1 + 0×2 + 2 = 7.");
});

test("on a phone, a blank's letter is chosen from the alphabet, and a hint keeps the draft", async (t) => {
  const page = await open(t, site, { route: "learn/blanks", viewport: PHONE, locale: "tr-TR" });
  await startLesson(page);
  for (const id of [115, 231]) await cell(page, id).click();
  await expectOnScreen(page, ".mangala-choices button");
  await screenshot(page, "crossword-blank");
  await expectAccessible(page);
  await draftButton(page, "X").click();
  await control(page, "İpucu").click();
  assert.deepEqual(await marked(page, "played"), ["115"]);
  await draftButton(page, "play").click();
  await shows(page, "HOUSEX kelime listesinde yok");
});

test("a team's own game covers its secrets too, and takes a move that is typed", async (t) => {
  const page = await open(t, siteOf(guessingPack()), { route: "two-players", viewport: PHONE });
  const type = async (move) => {
    await page.getByLabel("Another move").fill(move);
    await page.keyboard.press("Enter");
  };
  const shown = async () => (await page.locator("main").textContent()).match(/37|50(?!guess)|81/g);
  assert.equal(await shown(), null);
  await control(page, "Ready").click();
  await type("guess 100");
  await shows(page, "That is too high.");
  await type("guess");
  await shows(page, "That is not a legal move.");
  await screenshot(page, "guessing-typed");
  await expectAccessible(page);
  await type("pick 81");
  await shows(page, "Pass the screen to Player 2.");
  assert.equal(await shown(), null);
  await control(page, "Ready").click();
  await type("guess 81");
  await shows(page, "Player 2 wins!");
});

test("a saved game keeps its challenges as they were judged, though the word list changes", async (t) => {
  const folder = siteFolderOf("crossword");
  const dealt = ["draw AEIORST", "draw BCDFGHL"];
  for (const [moves, rulings, score] of [
    // OAT is in the list, and OTR is not. Each is worth 3, and the star doubles that.
    [["8H OAT", "challenge"], { 3: 1 }, "0"],
    [["8H OTR", "challenge"], { 3: 0 }, "6"],
    // Without a note of the ruling, the next move tells: only a play that stood is followed by a draw.
    [["8H OAT", "challenge", "pass"], undefined, "0"],
    [["8H OTR", "challenge", "draw EEE"], undefined, "6"],
  ]) {
    const game = JSON.stringify({ moves: [...dealt, ...moves], spent: [], rulings });
    const text = JSON.stringify({ settings: { "game:two-players": game } });
    const page = await openStored(t, folder, { pack: "crossword", text, route: "two-players" });
    await page.reload();
    const shown = await shownGame(page);
    assert.deepEqual([shown.score, shown.moves], [[score, "0"], 2 + moves.length]);
  }
});
