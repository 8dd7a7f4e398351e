// Games with secrets, between real browsers and with a real broker and dealer.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  BROWSER,
  cell,
  draftButton,
  playByTaps,
  screenshot,
  shows,
  tapsToDraft,
  textsOf,
} from "../../support/browser.js";
import { bundleClient } from "../../support/client.js";
import {
  afterMoves,
  expectSameHistory,
  inMode,
  meet,
  modeOf,
  recordOf,
  sendFrom,
  startGame,
} from "../../support/friends.js";
import { copyOf, copyWithoutPuzzles, LONG, ROOT, RUNS_LONG_TESTS } from "../../support/run.js";
import {
  DEALER_KEY,
  generateOnline,
  startBroker,
  startDealer,
  stop,
} from "../../support/servers.js";
import { signVote } from "../../support/signing.js";

const crossword = await generateOnline(copyWithoutPuzzles("crossword"));
const { ports } = crossword;
await startBroker(ports.broker);
const api = bundleClient(crossword.out);

const seenBy = async (page) => (await recordOf(page)).progress.outcomes;

/** Each string in these texts, whether they are JSON or not, with any base64 decoded as well. */
function stringsIn(texts) {
  const strings = new Set();
  const collect = (_, value) => void (typeof value === "string" && strings.add(value)) ?? value;
  for (const text of new Set(texts))
    try {
      JSON.parse(text, collect);
    } catch {
      strings.add(text);
    }
  const isSealed = (text) => /^[\w+/]{16}\.[\w+/=]{300,}$/.test(text);
  for (const text of [...strings].filter(isSealed)) {
    strings.delete(text);
    // Random bytes often spell a short word, but practically never 40 printable characters in a row.
    assert.doesNotMatch(Buffer.from(text.slice(17), "base64").toString("latin1"), /[ -~]{40}/);
  }
  return [...strings];
}

/** Every object in these texts. */
function objectsIn(texts) {
  const objects = [];
  const collect = (_, value) => void (Object(value) === value && objects.push(value)) ?? value;
  for (const text of new Set(texts)) if (text.startsWith("{")) JSON.parse(text, collect);
  return objects;
}

/** Waits for the player's turn, plays the move that `choose` picks on their view, and waits for all. */
async function takeTurn(seated, client, choose) {
  const before = await seenBy(seated[0]);
  const player = before.at(-1).nextPlayer;
  const page = seated[player - 1];
  await inMode(page, "myturn");
  const { board } = (await seenBy(page)).at(-1);
  await playByTaps(
    page,
    client,
    { board, player },
    choose(client.getLegalMoves(board, player), board),
  );
  for (const each of seated) await afterMoves(each, before.length + 1);
  return (await seenBy(page))[before.length];
}

const best = ([move]) => move;
const the = (move) => () => move;

/** Two tiles across the centre that make no word. */
function bluff(_, { racks, player }) {
  const tiles = [...racks[player - 1].replaceAll("?", "")];
  const moves = tiles.flatMap((a, i) =>
    tiles.slice(i + 1).flatMap((b) => [`8H ${a}${b}`, `8H ${b}${a}`]),
  );
  const board = { racks: [racks[player - 1], ""] };
  return moves.find((move) => !api.getMoveOutcome(board, move).known);
}

test(`three friends finish a crossword game in ${BROWSER}, and none learns another's tiles`, async (t) => {
  let dealer = await startDealer(crossword.out, ports.dealer);
  t.after(() => stop(dealer));
  const { pages } = await meet(t, crossword, ["Ada", "Can", "Ece"]);
  const seated = await startGame(pages);
  const turn = (choose) => takeTurn(seated, api, choose);

  await turn(bluff);
  assert.equal((await turn(the("challenge"))).challenge, "success");
  assert.equal(await modeOf(seated[0]), "penalty");
  await pages[0].reload();
  // A rack with no play at all is possible, though rare.
  while ((await turn(best)).type !== "play");
  const lost = await turn(the("challenge"));
  assert.equal(lost.challenge, "failure");
  await shows(seated[lost.mover - 1], "The challenge went against you.");
  await shows(seated[lost.mover % 3], /: challenge, but the play stands/);
  await screenshot(seated[lost.mover - 1], "friend-crossword");
  await pages[2].reload();
  await stop(dealer);
  dealer = await startDealer(crossword.out, ports.dealer);
  await turn((_, { racks, player }) => `swap ${racks[player - 1].slice(0, 4)}`);
  const plays = RUNS_LONG_TESTS ? Number.POSITIVE_INFINITY : 2;
  for (let turns = 0; (await seenBy(seated[0])).at(-1).nextPlayer; turns++)
    await turn((moves) =>
      moves[0] === "accept" || (turns < plays && !moves[0].startsWith("swap")) ? moves[0] : "pass",
    );

  const history = await expectSameHistory(pages);
  assert.equal(history.filter((text) => /: challenge/.test(text)).length, 2);
  const seen = await Promise.all(seated.map(seenBy));
  const ends = seen.map((outcomes) => api.getView(outcomes.at(-1).board, 0));
  for (const [i, page] of seated.entries()) {
    assert.deepEqual(ends[i], ends[0]);
    assert.deepEqual(await textsOf(page, "score"), ends[0].scores.map(String));
  }

  // The whole game, pieced together from what each player saw of their own moves, is a legal game.
  let game = api.startGame(["", "", ""]);
  const secrets = [new Set(), new Set(), new Set()];
  for (const [i, { mover, byChance }] of seen[0].entries()) {
    const own = seen[mover - 1][i];
    const [was, is] = [game.board.racks[mover - 1], own.board.racks[mover - 1]];
    const drawn = [...was].reduce((tiles, tile) => tiles.replace(tile, ""), is);
    const move = byChance ? `draw ${drawn}` : own.move;
    game = api.playMove(game, i + 1, move);
    for (const secret of [is, /^(draw|swap) /.test(move) && move])
      if (secret.length > 5) secrets[mover - 1].add(secret);
    for (const [j, outcomes] of seen.entries())
      assert.deepEqual(outcomes[i].board, api.getView(game.board, j + 1));
  }
  assert.equal(game.turn, undefined);

  for (const [i, page] of seated.entries()) {
    const texts = [...page.received, await page.content()];
    const strings = stringsIn(texts).join("\n");
    assert.ok(strings.includes([...secrets[i]][0]), "the search finds the player's own rack");
    // By chance, another player's tiles can be a part of this player's own rack.
    const own = [...secrets[i]].join("\n");
    const others = secrets.flatMap((each) => [...each]).filter((each) => !own.includes(each));
    assert.deepEqual(
      others.filter((each) => strings.includes(each)),
      [],
    );
    assert.ok(!strings.includes(DEALER_KEY));
    assert.doesNotMatch(strings, /^draw [A-Z?]/m);
    const boards = objectsIn(texts).filter(({ racks }) => racks);
    assert.ok(boards.length >= history.length);
    for (const { racks, player, swapped = "" } of boards)
      assert.match(
        racks.filter((_, j) => j !== i).join("") + (player === i + 1 ? "" : swapped),
        /^\**$/,
      );
    // A draw's weight is the number of such tiles in the bag.
    assert.deepEqual(
      objectsIn(texts).filter((each) => "weight" in each),
      [],
    );
  }
});

test("a dealer that is down or has another key is named, and the game then goes on", async (t) => {
  const { pages } = await meet(t, crossword, ["Ada", "Can"]);
  for (const page of pages) await page.getByTestId("start").click();
  for (const page of pages) await shows(page, "The dealer cannot be reached.");
  assert.equal(await modeOf(pages[0]), "drawing");
  let dealer = await startDealer(crossword.out, ports.dealer);
  t.after(() => stop(dealer));
  for (const page of pages) await inMode(page, "playing", "myturn");
  const [first, second] = (await modeOf(pages[0])) === "myturn" ? pages : pages.toReversed();

  // A half-made move survives a reload, and a move that the dealer has not sealed counts for nothing.
  const { board } = (await seenBy(first)).at(-1);
  const move = bluff([], board);
  const taps = tapsToDraft(api, { board, player: 1 }, move);
  for (const tap of taps.slice(0, -1)) await cell(first, tap.cell).click();
  const { privateKey, progress } = await recordOf(first);
  const keys = progress.table.seats.map(({ key }) => key);
  const taken = (move) =>
    signVote(privateKey, keys, { type: "TURN_TAKEN", number: 3, player: 1, spent: 0, move });
  await sendFrom(first, taken("pass"), taken(progress.sealed.slice(0, 2000)));
  await first.reload();

  await stop(dealer);
  dealer = await startDealer(crossword.out, ports.dealer, DEALER_KEY.toUpperCase());
  await draftButton(first, "play").click();
  await shows(first, "its key has changed");
  await first.reload();
  await stop(dealer);
  dealer = await startDealer(crossword.out, ports.dealer);
  await inMode(second, "myturn");
  await afterMoves(first, 3);
  assert.match((await expectSameHistory(pages))[2], new RegExp(`: ${move}`));
  assert.equal(await first.locator(".mangala-warning").count(), 0);
});

test("four friends play a deal of Spades, and each gets only their own cards", LONG, async (t) => {
  const pack = copyOf(path.join(ROOT, "docs/examples/spades"));
  fs.rmSync(path.join(pack, "node_modules"), { recursive: true, force: true });
  fs.symlinkSync(path.join(ROOT, "tests/node_modules"), path.join(pack, "node_modules"));
  const spades = await generateOnline(pack, { broker: ports.broker });
  const client = bundleClient(spades.out);
  const dealer = await startDealer(spades.out, spades.ports.dealer);
  t.after(() => stop(dealer));
  const { pages } = await meet(t, spades, ["Ada", "Can", "Ece", "Efe"]);
  const seated = await startGame(pages);
  // The first player's only move is to deal, and so it is made without a tap.
  for (const page of pages) await afterMoves(page, 2);
  const hands = [];
  for (const [i, page] of seated.entries())
    hands.push((await seenBy(page)).at(-1).board.G.hands[i]);
  assert.equal(new Set(hands.flat()).size, 52);
  const played = [];
  for (let turns = 0; turns < 4 + 48; turns++) {
    if (turns === 10) await pages[0].reload();
    if (turns === 10) await screenshot(pages[1], "friend-spades");
    played.push(`${(await takeTurn(seated, client, best)).move}`.split(" ")[1]);
    if (turns % 12 !== 3) continue;
    for (const [i, page] of seated.entries()) {
      // WebRTC's fingerprints are pairs of hex digits, such as 4D.
      const texts = stringsIn(page.received).map((text) => text.replace(/a=fingerprint.*/g, ""));
      const words = new Set(texts.flatMap((text) => text.split(/[ :]/)));
      const known = hands.flat().filter((card) => words.has(card));
      assert.deepEqual(
        known,
        hands.flat().filter((card) => hands[i].includes(card) || played.includes(card)),
      );
    }
  }
  await expectSameHistory(pages);
  // These facts tell what else is in the mover's hand.
  for (const [i, page] of seated.entries())
    for (const outcome of await seenBy(page))
      if (outcome.mover !== i + 1)
        assert.deepEqual(
          ["canFollow", "onlySpades", "cheaper", "overbid"].filter((fact) => fact in outcome),
          [],
        );
});
