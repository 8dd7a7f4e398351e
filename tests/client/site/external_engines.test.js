import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  cell,
  choice,
  control,
  countFlying,
  expectAccessible,
  open,
  shows,
  siteOf,
  watchBoard,
} from "../../support/browser.js";
import {
  chessPack,
  nimPack,
  roundTrip,
  starterPack,
  WITHOUT_FACTS,
} from "../../support/external.js";
import { edit, generate, output, read, setText, write } from "../../support/run.js";

const square = (page, name) => cell(page, "abcdefgh".indexOf(name[0]) + 8 * (8 - Number(name[1])));

async function tap(page, ...squares) {
  for (const name of squares) await square(page, name).click();
}

async function passed(page, onward = "Next lesson") {
  await shows(page, "Well done!");
  await control(page, onward).click();
}

const chess = pathToFileURL(
  path.join(generate(chessPack(), "--target", "site", "--strict"), "site/index.html"),
).href;

test("chess: a learner finishes the course, two taps a move, and then plays the bot", async (t) => {
  const page = await open(t, chess, { route: "learn/check" });
  await tap(page, "a2", "a3");
  await shows(page, "That does not attack the king.");
  await control(page, "Try again").click();
  // Another piece takes the place of the first, and its squares are marked.
  await tap(page, "g1", "f1");
  assert.equal(await page.locator(".mangala-board .mangala-mark-target").count(), 5);
  await expectAccessible(page);
  await tap(page, "b5");
  await passed(page);
  await tap(page, "f3", "e5");
  await passed(page);
  await tap(page, "e1", "c1");
  await shows(page, "The king cannot castle out of an attack");
  await tap(page, "g1");
  await passed(page);
  await tap(page, "e1", "e2");
  await shows(page, "Capture the pawn en passant.");
  await tap(page, "b5", "c6");
  await passed(page);
  await tap(page, "d7", "d8");
  assert.equal(await page.locator(".mangala-choice .mangala-tile").count(), 4);
  await choice(page, "d8=Q").click();
  await passed(page);
  await tap(page, "g5", "f7");
  await passed(page);
  await tap(page, "d6", "e6");
  await passed(page);
  await tap(page, "a2", "a7");
  await shows(page, "1 move left");
  await tap(page, "b1", "b8");
  await passed(page, "Practice game");
  await tap(page, "e2", "e4");
  await page.locator(".mangala-move").nth(1).waitFor();
  await page.goto(`${chess}#/learn`);
  await shows(page, "8 of 8 done");
});

test("chess: a move can be made by keyboard, and the rules fit a phone", async (t) => {
  const page = await open(t, chess, {
    route: "learn/checkmate",
    viewport: { width: 360, height: 740 },
  });
  await square(page, "g5").focus();
  assert.equal(await square(page, "g5").getAttribute("aria-label"), "g5, white knight");
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await shows(page, "That is checkmate");
  await page.goto(`${chess}#/rules`);
  await expectAccessible(page);
});

for (const asCommand of [false, true]) {
  test(`without a look, a ${asCommand ? "command" : "module"}'s lessons play as text and buttons`, async (t) => {
    const site = siteOf(nimPack("", { asCommand }));
    const page = await open(t, site, { route: "learn/last" });
    await shows(page, "heap: 6");
    await expectAccessible(page);
    await choice(page, 2).click();
    await shows(page, "1 move left");
    const left = /heap:.(\d)/.exec(
      await page.locator(".mangala-board .mangala-art-line").textContent(),
    )[1];
    await choice(page, left).click();
    await shows(page, "Well done!");
    for (const route of ["rules", "learn", ""]) {
      await page.goto(`${site}#/${route}`);
      await expectAccessible(page);
    }
    assert.equal(await page.getByText("Practice game").count(), asCommand ? 0 : 1);
    if (asCommand) return;
    await control(page, "Two players").click();
    for (const move of [3, 3, 1]) await choice(page, move).click();
    await shows(page, "Player 1 wins!");
  });
}

test("with pieces alone, a move is found, tapped and animated", async (t) => {
  const page = await open(t, siteOf(starterPack()), {
    route: "learn/capture",
    reducedMotion: "no-preference",
  });
  await cell(page, 10).click();
  const seen = await watchBoard(page, countFlying);
  await cell(page, 5).click();
  await shows(page, "You captured a pawn.");
  assert.equal(Math.max(...(await seen())), 1);
});

test("the ready sowing board takes one tap, and needs no texts of its own", async (t) => {
  const pack =
    nimPack(`engine.getValidMoves = (...given) => getValidMoves(...given).map((taken) => taken - 1);
engine.applyMove = (board, pit, ...rest) => applyMove(board, pit + 1, ...rest);
engine.getPieces = ({ heap }) => [0, 1, 2, 3].map((cell) => ({ cell, kind: "stone", count: cell === 3 ? 20 - heap : heap }));`);
  write(pack, "look.yaml", "layout: { sowing: 4 }\n");
  edit(pack, "rules.yaml", "move: 1,", "move: 0,");
  edit(pack, "rules.yaml", "move: 2,", "move: 1,");
  const page = await open(t, siteOf(pack), { route: "learn/taking" });
  assert.match(await cell(page, 0).getAttribute("aria-label"), /Pit 1.*9 stones/i);
  await cell(page, 0).click();
  await shows(page, "Well done!");
});

test("`like: trax` plays on an open grid, and says why a cave is forbidden", async (t) => {
  const pack = roundTrip("trax", { before: (copy) => write(copy, "puzzles.yaml", "[]\n") });
  const page = await open(t, siteOf(pack), { route: "two-players" });
  for (const move of ["@0+", "@1+"]) {
    await cell(page, move.slice(0, 2)).click();
    await choice(page, move).click();
  }
  await page.locator(".mangala-move").nth(1).waitFor();
  await page.goto(page.url().replace("two-players", "rules"));
  await shows(page, "Not allowed");
});

test("`like: sowing` plays our site on a module that reports no facts", async (t) => {
  const page = await open(t, siteOf(roundTrip("kalah", { wrapper: WITHOUT_FACTS })), {
    route: "learn/extraTurn",
  });
  await cell(page, 2).click();
  await shows(page, "Well done!");
  await shows(page, /so you play again/);
});

test("with `turnsFor`, a learner who plays Black has their own side at the bottom", async (t) => {
  const pack = chessPack();
  const board = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2";
  write(
    pack,
    "puzzles.yaml",
    `${read(pack, "puzzles.yaml")}- { id: black, board: "${board}", task: mate }\n`,
  );
  const page = await open(t, siteOf(pack), { route: "puzzles/black" });
  const [a1, h8] = await Promise.all(["a1", "h8"].map((name) => square(page, name).boundingBox()));
  assert.ok(h8.y > a1.y && h8.x < a1.x);
  const edge = (name) => page.locator(".mangala-art-edgeName", { hasText: name }).boundingBox();
  assert.ok((await edge("h")).x < h8.x + h8.width && (await edge("8")).y > h8.y);
  await tap(page, "d8", "h4");
  await shows(page, "Well done!");
  const [scene] = JSON.parse(output(["picture", board, "--game", pack, "--json"]));
  const xOf = (name) => scene.items.find(({ key }) => key === `edgeName ${name}`).x;
  assert.deepEqual([xOf("a"), xOf("h")], [scene.cells[0].x, scene.cells[7].x]);
  assert.ok(xOf("h") < xOf("a"));
});

test("a command's puzzles on a later page bring their own answers, hints and solutions", async (t) => {
  const pack = nimPack("", { asCommand: true });
  const puzzles = Array.from(
    { length: 45 },
    (_, i) => `- { id: p${i}, board: { heap: ${100 + 4 * i} }, task: { taken: 2 } }`,
  );
  write(pack, "puzzles.yaml", puzzles.join("\n").replaceAll("{ taken: 2 }", "takeTwo"));
  edit(pack, "rules.yaml", /^tasks:\n/m, "tasks:\n  takeTwo: { taken: 2 }\n");
  setText(pack, "en", "LessonTaskTakeTwo", "Take a pair.");
  const page = await open(t, siteOf(pack), { route: "puzzles/p44" });
  await control(page, "Show solution").click();
  await page.locator(".mangala-shown").waitFor();
  await shows(page, /heap:.274/);
});

test("a module that takes a while to load still starts the site", async (t) => {
  const pack = nimPack("await new Promise((resolve) => setTimeout(resolve, 100));");
  await shows(await open(t, siteOf(pack), { route: "learn/taking" }), "Leave a trap.");
});

for (const [when, changes] of [
  ["as it loads", 'if (globalThis.isBroken) throw new Error("<b>broken</b>");'],
  [
    "in a call",
    `engine.getValidMoves = (...given) => {
      if (globalThis.isBroken) throw new Error("<b>broken</b>");
      return getValidMoves(...given);
    };`,
  ],
]) {
  test(`the site shows the error of a module that fails ${when}`, async (t) => {
    const before = (fresh) =>
      fresh.removeAllListeners("pageerror").addInitScript("globalThis.isBroken = true");
    const page = await open(t, siteOf(nimPack(changes)), { route: "learn/taking", before });
    await page.getByRole("alert").getByText("Error: <b>broken</b>").waitFor();
  });
}
