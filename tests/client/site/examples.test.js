// Spades and Hex on a phone, by touch and by keyboard.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { spadesPack } from "../../support/boardgame_io.js";
import {
  click,
  control,
  expectAccessible,
  expectOnScreen,
  holdTime,
  labelsOf,
  open,
  PHONE,
  playable,
  pressByKeys,
  screenshot,
} from "../../support/browser.js";
import { bundleClient } from "../../support/client.js";
import { takeCourse } from "../../support/course.js";
import "../../support/external.js";
import { generate, LONG, ROOT } from "../../support/run.js";
import { storedSettings } from "../../support/stored_games.js";

const PACKS = { spades: spadesPack, hex: () => path.join(ROOT, "docs/examples/hex") };
const outs = {};
const outOf = (name) => (outs[name] ??= generate(PACKS[name](), "--target", "json,ts,site"));

const openGame = (t, name, options) =>
  open(t, `${pathToFileURL(path.join(outOf(name), "site/index.html")).href}?seed=3`, {
    viewport: PHONE,
    ...options,
  });

/** Lets the bots move. Returns false if the game is over. */
async function awaitTurn(page) {
  const isDue = () =>
    page.locator(".mangala-playable, .mangala-choice, .mangala-cover, .mangala-over").count();
  while (!(await isDue())) await page.clock.runFor(1000);
  return (await page.locator(".mangala-over").count()) === 0;
}

/** The first card or cell that can be played, or else a bid of three. */
const playAny = async (page, press) =>
  press((await playable(page).count()) ? playable(page).first() : page.getByTestId("choice-bid 3"));

for (const name of Object.keys(PACKS))
  for (const [how, press] of Object.entries({ touch: click, keyboard: pressByKeys })) {
    test(`${name} can be learnt by ${how}`, LONG, async (t) =>
      takeCourse(await openGame(t, name), outOf(name), press),
    );

    test(`${name} can be played to the end by ${how}`, LONG, async (t) => {
      const page = await openGame(t, name, { route: "practice", before: holdTime });
      while (await awaitTurn(page)) {
        await expectOnScreen(page, ".mangala-frame, .mangala-tray:visible");
        for (const box of await Promise.all(
          (await playable(page).all()).map((each) => each.boundingBox()),
        ))
          assert.ok(Math.min(box.width, box.height) >= 24, `a target is ${box.width} wide`);
        await playAny(page, press);
      }
      assert.match(await page.locator(".mangala-status").textContent(), /win|draw/);
      await screenshot(page, `${name}-over`);
    });
  }

const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack" };
const SUITS = { C: ["clubs", "♣"], D: ["diamonds", "♦"], H: ["hearts", "♥"], S: ["spades", "♠"] };

/** Replays the saved game, and looks for each card of the other hands in the whole page. */
async function expectOnlyHandOf(page, api, viewer, mode) {
  const { moves } = JSON.parse((await storedSettings(page, "spades"))[`game:${mode}`]);
  const board = moves.reduce((at, move) => api.getMoveOutcome(at, move).board, api.START.board);
  const html = await page.content();
  const isShown = (card) => {
    const [rank, [suit, sign]] = [card.slice(0, -1), SUITS[card.at(-1)]];
    return [`:${card}"`, `${RANKS[rank] ?? rank} of ${suit}`, rank + sign].some((s) =>
      html.includes(s),
    );
  };
  const shown = board.G.hands.map((hand) => hand.filter(isShown));
  assert.deepEqual(
    shown,
    board.G.hands.map((hand, seat) => (seat + 1 === viewer ? hand : [])),
  );
  // Every card but the ace of spades, which is an image, has its rank as a text.
  const faces = [...(board.G.hands[viewer - 1] ?? []), ...board.G.trick].filter(
    (card) => card !== "AS",
  );
  const texts = await page.locator(".mangala-picture .mangala-art-piece text").count();
  assert.equal(texts, faces.length + board.G.bids.filter((bid) => bid !== null).length);
}

test("spades: no page has another player's cards, against bots or at one screen", async (t) => {
  const api = bundleClient(outOf("spades"));
  const page = await openGame(t, "spades", { route: "practice", before: holdTime });
  for (let turn = 0; turn < 3 && (await awaitTurn(page)); turn++) {
    await expectOnlyHandOf(page, api, 1, "practice");
    await playAny(page, pressByKeys);
  }
  await page.reload();
  await awaitTurn(page);
  await expectOnlyHandOf(page, api, 1, "practice");
  assert.match((await labelsOf(page, "cell")).join("|"), /West: 1\d cards face down; hand/);

  await page.goto(page.url().replace("practice", "table"));
  await control(page, "Start the game").waitFor();
  await page.getByRole("group", { name: "West" }).getByRole("button", { name: "Person" }).click();
  await control(page, "Start the game").click();
  for (const viewer of [2, 1]) {
    await awaitTurn(page);
    await expectOnlyHandOf(page, api, 0, "table");
    await page.getByTestId("uncover").click();
    await expectOnlyHandOf(page, api, viewer, "table");
    const [hand, frame] = await Promise.all(
      [".mangala-in-zone", ".mangala-frame"].map((part) =>
        page.locator(part).first().boundingBox(),
      ),
    );
    assert.ok(hand.y > frame.y + frame.height / 2);
    await playAny(page, click);
  }
});

test("both examples pass axe, in a game and in the dark", LONG, async (t) => {
  for (const name of Object.keys(PACKS)) {
    const page = await openGame(t, name, { route: "practice", colorScheme: "dark" });
    await page.locator(".mangala-playable, .mangala-choice").first().waitFor();
    await expectAccessible(page);
  }
});
