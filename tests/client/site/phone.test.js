// What a learner needs on a phone: the rule before the move, steady buttons, and a log in sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  choice,
  control,
  draftButton,
  expectAccessible,
  expectOnScreen,
  holdTime,
  labelsOf,
  marked,
  open,
  PHONE,
  shows,
  siteOf,
  startLesson,
  textsOf,
} from "../../support/browser.js";
import { chessPack, dicePack } from "../../support/external.js";
import { generate, PACKS, ROOT, read, readJson } from "../../support/run.js";
import { openStored, siteFolderOf } from "../../support/stored_games.js";

const sites = Object.fromEntries(PACKS.map((pack) => [pack, siteOf(pack)]));
const onPhone = (t, pack, route, options) =>
  open(t, `${sites[pack]}?seed=4`, { route, viewport: PHONE, ...options });

async function withGame(t, pack, mode, game) {
  const text = JSON.stringify({
    settings: { [`game:${mode}`]: JSON.stringify({ spent: [], ...game }) },
  });
  return openStored(t, siteFolderOf(pack), { pack, text, route: mode, viewport: PHONE });
}

/** Presses a button, and checks that no other button takes its place. */
async function pressAlone(page, testID, wait = () => {}) {
  const button = page.getByTestId(testID);
  const box = await button.boundingBox();
  await button.click();
  await wait();
  const others = await page.locator(".mangala-button:visible").evaluateAll(
    (all, { x, y, width, height }) =>
      all
        .filter((each) => {
          const { left, right, top, bottom } = each.getBoundingClientRect();
          return left < x + width && x < right && top < y + height && y < bottom;
        })
        .map((each) => each.dataset.testid),
    box,
  );
  assert.deepEqual(
    others.filter((id) => id !== testID),
    [],
    `under ${testID}`,
  );
}

test("a rule that does not fit beside its board is read first, and can be read again", async (t) => {
  const page = await onPhone(t, "crossword", "learn/blanks");
  await expectOnScreen(page, ".mangala-rule-text, .mangala-task, [data-testid=uncover]");
  assert.equal(await page.locator(".mangala-playable").count(), 0);
  await expectAccessible(page);
  await startLesson(page);
  assert.ok((await page.locator(".mangala-stage").boundingBox()).width > 0.9 * PHONE.width);
  for (const id of [115, 225]) await cell(page, id).click();
  await control(page, "Rule").click();
  await shows(page, "A blank keeps that letter");
  await startLesson(page);
  assert.deepEqual(await marked(page, "played"), ["115"]);
  await page.getByRole("switch", { name: "Enlarge the board" }).click();
  assert.ok((await cell(page, 112).boundingBox()).width > 36);
  await expectAccessible(page);
  await cell(page, 116).click();
  await expectOnScreen(page, '[data-testid="cell-226"]');
  const [prompt, zoom] = await Promise.all(
    ["prompt", "zoom"].map((part) => page.locator(`.mangala-${part}`).boundingBox()),
  );
  assert.equal(Math.round(zoom.x + zoom.width), Math.round(prompt.x + prompt.width));
});

test("a rule with no lesson is a step of the course, and is then marked as done", async (t) => {
  const page = await onPhone(t, "mangala", "learn");
  await control(page, "The clock").click();
  await shows(page, "If your time runs out, you lose.");
  await expectAccessible(page);
  await control(page, "Next lesson").click();
  await page.waitForURL(/learn\/board$/);
  await page.goto(`${sites.mangala}#/learn`);
  await control(page, /The clock.*Done/).waitFor();
  await shows(page, "0 of 22 done");
});

test("a task of one move states its limit", async (t) => {
  await shows(await onPhone(t, "mangala", "learn/losingEnd"), "Your task · 1 move left");
});

test("in a lesson, no button turns into another", async (t) => {
  const page = await onPhone(t, "mangala", "learn/extraTurn");
  for (const id of ["hint", "hint", "hint"]) await pressAlone(page, id);
  await pressAlone(page, "solution", () => page.locator(".mangala-shown").waitFor());
  await pressAlone(page, "retry");
  for (const id of ["retry", "next"]) {
    await cell(page, 3).click();
    await pressAlone(page, id, () => startLesson(page));
  }
});

test("in the crossword game, Pass, Ready and Accept each have a place of their own", async (t) => {
  const page = await withGame(t, "crossword", "two-players", {
    moves: ["draw AEIORST", "draw BCDFGHL", "8H OAT"],
  });
  const wait = () => page.clock.runFor(3000);
  for (const id of [
    "uncover",
    "button-accept",
    "button-swap",
    "button-cancel",
    "button-pass",
    "uncover",
  ])
    await pressAlone(page, id, wait);
  assert.match((await textsOf(page, "explanation")).at(-1), /^To Player 2: .*You passed/);
});

test("a rack is hidden as soon as its turn passes, even to a bot", async (t) => {
  const page = await withGame(t, "crossword", "table", {
    moves: ["draw AEIORST", "draw BCDFGHL", "draw EEIMNPU"],
    table: { seats: 3, bots: [2] },
  });
  const rack = async () =>
    (await labelsOf(page, "cell")).filter((label) => /^Rack: [A-Z]/.test(label));
  await page.getByTestId("uncover").click();
  assert.equal((await rack()).length, 7);
  await draftButton(page, "pass").click();
  await shows(page, "The bot is thinking");
  assert.deepEqual(await rack(), []);
});

test("tiles that are laid outlast a reload", async (t) => {
  const page = await withGame(t, "crossword", "practice", {
    moves: ["draw AEIORST", "draw BCDFGHL"],
  });
  for (const id of [112, 225, 231]) await cell(page, id).click();
  await page.reload();
  await shows(page, /^AT .*= 4$/);
  assert.deepEqual(await marked(page, "played"), ["112", "113"]);
});

for (const pack of PACKS) {
  test(`${pack}: the learner can take the second side, and the latest turn is in sight after a reload`, async (t) => {
    const page = await onPhone(t, pack, "practice", { before: holdTime });
    await page.getByRole("group", { name: "Play as" }).getByRole("button").nth(1).click();
    await page.clock.runFor(20_000);
    await page.reload();
    await shows(page, "Your turn");
    assert.deepEqual((await textsOf(page, "name")).indexOf("You"), 1);
    const [log, latest] = await Promise.all(
      [page.locator(".mangala-log"), page.locator(".mangala-explanation").last()].map((each) =>
        each.boundingBox(),
      ),
    );
    assert.ok(
      latest.y + latest.height <= log.y + log.height + 1 && latest.y + latest.height > log.y + 16,
    );
    await expectOnScreen(page, ".mangala-status, .mangala-frame, .mangala-log");
  });
}

test("Ludo: the die can be tapped, and no token's button takes the place of Roll", async (t) => {
  const page = await onPhone(t, "ludo", "practice", { before: holdTime });
  await pressAlone(page, "chance");
  await shows(page, "You rolled 6.");
  await choice(page, 0).click();
  await cell(page, 92).click();
  await page
    .getByText(/You rolled 6.*You rolled \d/)
    .first()
    .waitFor();
});

test("Ludo: a capture says whose token it was", async (t) => {
  // Player 1 walks a token 15 squares, to two squares past the start of player 2, who then lands on it.
  const idle = ["roll 1", "pass"];
  const moves = [
    ..."roll 6,0,roll 6,0,roll 5,0".split(","),
    ...idle,
    ...idle,
    ...idle,
    "roll 4",
    "0",
    "roll 6",
    "0",
    "roll 2",
    "0",
  ];
  const page = await withGame(t, "ludo", "practice", {
    moves: moves.map((move) => (move === "0" ? 0 : move)),
  });
  assert.match(
    (await textsOf(page, "explanation")).at(-1),
    /^Bot 2: .*back to the yard\..*was yours/,
  );
});

test("chess: promotions are pieces, a wrong try says why, and two people see check and mate", async (t) => {
  const chess = siteOf(chessPack());
  const page = await open(t, chess, { route: "learn/promotion", viewport: PHONE });
  await startLesson(page);
  await cell(page, 11).click();
  await cell(page, 27).click({ force: true });
  await shows(page, "That piece cannot move there.");
  for (const id of [11, 3]) await cell(page, id).click();
  assert.deepEqual(await labelsOf(page, "choice"), [
    ...["knight", "bishop", "rook", "queen"].map((piece) => `d8, white ${piece}`),
    "Take back",
  ]);
  assert.equal(await page.locator(".mangala-choice svg").count(), 4);
  await page.goto(`${chess}#/two-players`);
  // 1. e4 f6 2. Qh5+ g6 3. Be2 h6 4. Qxg6#
  for (const id of [52, 36, 13, 21, 59, 31]) await cell(page, id).click();
  await shows(page, "Player 1: Qh5 · Check");
  for (const id of [14, 22, 61, 52, 15, 23, 31, 22]) await cell(page, id).click();
  await shows(page, /To Player 1: .*That is checkmate/);
});

test("the duel's next player ends their turn with a button in another place", async (t) => {
  const page = await onPhone(t, "duel", "two-players", { before: holdTime });
  await page.clock.runFor(1000);
  const first = await choice(page, "end").boundingBox();
  await choice(page, "end").click();
  await page.clock.runFor(3000);
  const second = await choice(page, "end").boundingBox();
  assert.ok(second.x + second.width < first.x);
});

test("on a phone held sideways, a hint has room beside the board", async (t) => {
  const page = await onPhone(t, "mangala", "learn/board", {
    viewport: { width: 640, height: 360 },
  });
  await control(page, "Hint").click();
  assert.ok((await page.locator(".mangala-feedback").boundingBox()).height > 100);
});

test("Ludo: only the tokens that can move are ringed", async (t) => {
  const page = await onPhone(t, "ludo", "learn/safety");
  await startLesson(page);
  assert.deepEqual(
    (await labelsOf(page, "playable")).filter((label) => label.includes("Yard")),
    [],
  );
});

test("one of several bots wins under its own name", async (t) => {
  const page = await open(t, `${siteOf(dicePack())}?seed=2`, {
    route: "practice",
    before: holdTime,
  });
  // With this seed, a bot is the first to reach 12.
  while ((await page.locator(".mangala-over").count()) === 0) {
    await page.evaluate(() => document.querySelector('[data-testid="choice-hold"]')?.click());
    await page.clock.runFor(5000);
  }
  const winner = 1 + (await textsOf(page, "score")).findIndex((score) => score >= 12);
  assert.deepEqual(await textsOf(page, "status"), [`Bot ${winner} wins.`]);
});

test("Trax shows ten rows or more", async (t) => {
  const moves = read(ROOT, "tests/bench/trax-500.txt").split(/\s+/).slice(0, 60);
  const page = await withGame(t, "trax", "practice", { moves });
  const { height } = await page.locator(".mangala-frame").boundingBox();
  assert.ok(height > 10 * (await page.locator(".mangala-cell").first().boundingBox()).height);
});

test("the review counts and lists more than a page, less what the pack has lost", async (t) => {
  const { puzzles } = readJson(generate("mangala", "--target", "json"), "tutorial.json");
  const text = JSON.stringify({ review: ["gone", ...puzzles.slice(0, 25).map(({ id }) => id)] });
  const page = await openStored(t, siteFolderOf("mangala"), { pack: "mangala", text, route: "" });
  await control(page, "To review: 25").click();
  await control(page, "Next").click();
  await shows(page, "Page 2 of 2");
  assert.equal(await page.locator(".mangala-item").count(), 5);
});
