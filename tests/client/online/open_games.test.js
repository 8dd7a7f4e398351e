// Games without secrets, between real browsers and through a real broker.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import {
  BROWSER,
  cell,
  control,
  counts,
  expectAccessible,
  expectOnScreen,
  PHONE,
  playByTaps,
  screenshot,
  shows,
  textsOf,
} from "../../support/browser.js";
import { bundleClient } from "../../support/client.js";
import {
  afterMoves,
  enter,
  expectSameHistory,
  inMode,
  meet,
  modeOf,
  recordOf,
  sendFrom,
  startGame,
} from "../../support/friends.js";
import { batch, copyWithoutPuzzles, LONG, seeded } from "../../support/run.js";
import { generateOnline, mangalaWithClock, startBroker } from "../../support/servers.js";
import { hashOf, signVote } from "../../support/signing.js";

const mangala = await generateOnline(copyWithoutPuzzles("mangala"));
const { broker } = mangala.ports;
await startBroker(broker);
const api = bundleClient(mangala.out);

/** What the votes on the next move are signed together with. */
const contextOf = ({ progress: { table, commits } }, board) => [
  table.seats.map(({ key }) => key),
  commits,
  board,
];

test(`two friends finish Mangala in ${BROWSER}, and each reloads midway`, async (t) => {
  const { pages } = await meet(t, mangala, ["Ada", "Can"]);
  const seated = await startGame(pages);
  const random = seeded(5);
  let [board, player, score, winner] = [api.START.board, 1, [0, 0]];
  const expected = [];
  while (winner === undefined) {
    const page = seated[player - 1];
    if (expected.length === 6) await pages[0].reload();
    if (expected.length === 12) await pages[1].reload();
    const moves = api.getLegalMoves(board, player);
    const move = moves[random(moves.length)];
    await inMode(page, "myturn");
    await cell(page, move).click();
    // The C++ engine says what each browser should have made of the move.
    const [outcome] = batch([{ board, move }], "--game", "mangala");
    const points = outcome.score[player - 1] - score[player - 1];
    const gain = points === 0 ? "" : ` (${points} point${points === 1 ? "" : "s"})`;
    expected.push(`${page === pages[0] ? "Ada" : "Can"}: pit ${(move % 7) + 1}${gain}`);
    for (const each of pages) await afterMoves(each, expected.length);
    ({ board, nextPlayer: player, score, winner } = outcome);
  }
  assert.ok(expected.length > 12);
  assert.deepEqual(await expectSameHistory(pages), expected);
  const ascending = (numbers) => [...numbers].sort((a, b) => a - b);
  for (const [i, page] of seated.entries()) {
    assert.deepEqual(ascending(await counts(page)), ascending(board));
    assert.deepEqual(await textsOf(page, "score"), score.map(String));
    const name = seated[winner - 1] === pages[0] ? "Ada" : "Can";
    const ending = winner === 0 ? "It is a draw." : winner === i + 1 ? "You win!" : `${name} wins!`;
    assert.deepEqual(await textsOf(page, "status"), [ending]);
  }
});

test("on a phone the game fits, has the rules and no hints, and says who is away", async (t) => {
  const { pages } = await meet(t, mangala, ["Ada", "Twenty letters WWWWW"], { viewport: PHONE });
  await expectAccessible(pages[0]);
  await screenshot(pages[0], "friend-lobby");
  const [first, second] = await startGame(pages);
  assert.deepEqual([await modeOf(first), await modeOf(second)], ["myturn", "playing"]);
  assert.equal(await first.locator(".mangala-signs, .mangala-switch").count(), 0);
  assert.equal(await second.locator(".mangala-playable").count(), 0);
  await control(second, "How to play").click();
  await cell(first, 0).click();
  await afterMoves(first, 1);
  await second.getByRole("dialog").getByText("Your turn").first().waitFor();
  await control(second, "Close").click();

  const [host, guest] = pages;
  const address = guest.url();
  await guest.goto(address.replace(/#.*/, "#/friend"));
  await shows(host, "Away: Twenty letters WWWWW.");
  await expectAccessible(host);
  await expectOnScreen(host, ".mangala-warning, .mangala-board");
  await screenshot(host, "friend-away");
  await control(guest, /Ada/).click();
  await host.locator(".mangala-warning").waitFor({ state: "detached" });
  assert.equal(guest.url(), address);
});

test("a message that is repeated, late, out of turn, illegal, forged, huge or malformed changes nothing", async (t) => {
  const { pages } = await meet(t, mangala, ["Ada", "Can"]);
  const [first, second] = await startGame(pages);
  const [one, two] = [await recordOf(first), await recordOf(second)];
  const vote = (signer, board, fields) =>
    signVote(signer.privateKey, contextOf(one, board), { type: "TURN_TAKEN", spent: 0, ...fields });
  const start = api.START.board;
  const opening = vote(one, start, { number: 1, player: 1, move: 0 });
  const { board } = api.getMoveOutcome(start, 0);
  const junk = [
    ...["", "{", "null", "[]", '{"type":"__proto__"}', '{"type":"TURN_TAKEN"}', "[".repeat(8000)],
    { type: "HEARTBEAT", position: { number: -1, voters: "all" } },
    { type: "REFUSED", reason: "removed" },
    { type: "GAME_STARTED", table: { ...one.progress.table, seats: [two.seat, one.seat] } },
  ];

  // Each batch ends with a good move. Messages are taken in order, so the others came first.
  await sendFrom(
    first,
    ...junk,
    vote(one, start, { number: 1, player: 1, move: 8 }),
    vote(one, start, { number: 1, player: 1, move: 6 }),
    vote(one, start, { number: 1, player: 1, move: "constructor" }),
    vote(one, start, { number: 1, player: 1, move: { pit: 1 } }),
    vote(one, start, { number: 1, player: 1, move: 1, spent: -1 }),
    vote(one, start, { number: 2, player: 1, move: 1 }),
    vote(one, start, { number: 1, player: 2, move: 8 }),
    vote(two, start, { number: 1, player: 2, move: 8 }),
    vote(two, start, { number: 1, player: 1, move: 1 }),
    vote(one, start, { number: 1, player: 9, move: 1 }),
    signVote(two.privateKey, contextOf(one, start), { type: "OUT_OF_TIME", number: 1, player: 2 }),
    { ...opening, move: 1 },
    { ...vote(one, start, { number: 1, player: 1, move: 1 }), padding: "x".repeat(200_000) },
    opening,
  );
  await inMode(second, "myturn");
  await afterMoves(first, 1);
  await sendFrom(first, opening, vote(one, start, { number: 1, player: 1, move: 1 }));
  await sendFrom(first, vote(one, board, { number: 2, player: 1, move: 1 }));
  await sendFrom(second, ...junk, opening, vote(two, board, { number: 2, player: 2, move: 7 }));
  for (const page of pages) await afterMoves(page, 2);
  for (const page of pages) assert.deepEqual((await recordOf(page)).progress.moves, [0, 7]);
});

test("a player whose time is up loses in both browsers", async (t) => {
  const { pages } = await meet(t, await generateOnline(mangalaWithClock(1), { broker }), [
    "Ada",
    "Can",
  ]);
  const [first, second] = await startGame(pages);
  await shows(second, "Time is up. You win!");
  await first.reload();
  await shows(first, /Time is up\. (Ada|Can) wins!/);
});

test("a game that ends while a player is away is kept until that player has seen the end", async (t) => {
  const { pages } = await meet(
    t,
    await generateOnline(copyWithoutPuzzles("tictactoe"), { broker }),
    ["Ada", "Can"],
  );
  const [winner, loser] = await startGame(pages);
  for (const [i, move] of [0, 3, 1, 4].entries()) {
    await inMode(i % 2 ? loser : winner, "myturn");
    await cell(i % 2 ? loser : winner, move).click();
  }
  await inMode(winner, "myturn");
  const address = loser.url();
  await loser.goto("about:blank");
  await cell(winner, 2).click();
  await shows(winner, /The last move has not reached (Ada|Can)/);
  async function isKeptByNewGame() {
    await control(winner, "New game").click();
    await enter(winner, "Ece");
    await inMode(winner, "nickname");
    return winner.evaluate(
      (room) => Object.keys(localStorage).some((key) => key.endsWith(room)),
      address.slice(-32),
    );
  }
  assert.equal(await isKeptByNewGame(), true);
  await winner.goto(address);
  await loser.goto(address);
  await shows(loser, /(Ada|Can) wins!/);
  while ((await recordOf(winner)).progress.finished.length === 0) await winner.waitForTimeout(50);
  assert.equal(await isKeptByNewGame(), false);
});

test("players whose games have come apart are told so", LONG, async (t) => {
  const { pages } = await meet(t, mangala, ["Ada", "Can"]);
  const [first, second] = await startGame(pages);
  await second.goto(second.url().replace(/#.*/, "#/rules"));
  await cell(first, 0).click();
  // As if the second player's engine had made something else of the first move.
  await second.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes(":friend:"));
    localStorage[key] = localStorage[key].replace('"moves":[]', '"moves":[1]');
  });
  await second.goBack();
  await cell(second, 7).click();
  await shows(first, "The players' games no longer agree");
});

const ludo = await generateOnline(copyWithoutPuzzles("ludo"), { broker });
const ludoApi = bundleClient(ludo.out);

/** The roll that these shares make, by the method in docs/online.md. */
function rollOf(shares) {
  const digest = createHash("sha256").update(JSON.stringify(shares)).digest();
  return `roll ${1 + Math.floor((digest.readUInt32BE(28) / 2 ** 32) * 6)}`;
}

test("a roll takes a share from each player, and nobody can change their share", async (t) => {
  const { pages } = await meet(t, ludo, ["Ada", "Can"]);
  const [first, second] = await startGame(pages);
  const [one, two] = [await recordOf(first), await recordOf(second)];
  const { board } = ludoApi.startGame(["", ""]);
  const vote = (fields) =>
    signVote(one.privateKey, contextOf(one, board), { number: 1, player: 1, ...fields });
  // The roller knows the other's share by now, and looks for a share of their own that gives another roll.
  const honest = rollOf([one.share, two.share]);
  const share = Array.from({ length: 99 }, (_, i) => `${i}`).find(
    (each) => rollOf([each, two.share]) !== honest,
  );
  await sendFrom(
    first,
    vote({ type: "TURN_TAKEN", move: rollOf([share, two.share]), spent: 0 }),
    vote({ type: "DICE_SHARE", share, next: hashOf("next") }),
  );
  await first.getByTestId("chance").click();
  for (const page of pages) {
    await afterMoves(page, 1);
    const { progress, share: next } = await recordOf(page);
    assert.equal(progress.moves[0], honest);
    assert.ok(![one.share, two.share].includes(next));
  }
});

test("three friends play 150 moves of Ludo, with the host's tab closed midway", LONG, async (t) => {
  const { pages } = await meet(t, ludo, ["Ada", "Can", "Ece"]);
  const seated = await startGame(pages);
  let game = ludoApi.startGame(["", "", ""]);
  while (game.history.length < 150 && game.turn) {
    const [page, number] = [seated[game.turn - 1], game.history.length + 1];
    if (number === 40) {
      const address = pages[0].url();
      await pages[0].goto("about:blank");
      await shows(pages[1], "Away: Ada.");
      await pages[0].goto(address);
    }
    const [move] = ludoApi.getLegalMoves(game.board, game.turn);
    if (ludoApi.awaitsChance(game.board)) await page.getByTestId("chance").click();
    else if (move !== "pass")
      await playByTaps(page, ludoApi, { board: game.board, player: game.turn }, move);
    for (const each of pages) await afterMoves(each, number);
    game = ludoApi.playMove(game, number, (await recordOf(page)).progress.moves[number - 1]);
  }
  const rolls = game.history.filter(({ byChance }) => byChance).map(({ move }) => move);
  assert.ok(new Set(rolls).size >= 4, `${rolls}`);
  // Votes that every player has are not kept.
  assert.ok((await recordOf(pages[1])).progress.votes.length < 12);
});
