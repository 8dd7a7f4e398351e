// The dealer, asked over HTTP by players who follow the protocol and by players who do not.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { copyWithoutPuzzles, output, read, scratch, write } from "../../support/run.js";
import { DEALER_KEY, generateOnline, startDealer, stop } from "../../support/servers.js";
import { createKeys, sign, signVote } from "../../support/signing.js";

const crossword = await generateOnline(copyWithoutPuzzles("crossword"));
let server = await startDealer(crossword.out, crossword.ports.dealer);

/** The players of one game. `send` takes the options of `fetch`. */
async function tableAt(send, count = 2) {
  const players = Array.from({ length: count }, createKeys);
  const keys = players.map(({ key }) => key);
  const { version } = await (await send({})).json();
  async function ask(request) {
    const response = await send({ method: "POST", body: JSON.stringify({ version, ...request }) });
    return { status: response.status, ...(await response.json()) };
  }
  const votesOn = (number, move) =>
    players.map(({ privateKey }, i) =>
      signVote(privateKey, keys, { type: "TURN_WITNESSED", number, player: i + 1, move }),
    );
  const deal = (player, fields) =>
    ask({
      type: "deal",
      keys,
      player,
      votes: votesOn(0, ""),
      proof: sign(players[player - 1].privateKey, ["deal", keys]),
      ...fields,
    });
  return { players, keys, ask, votesOn, deal };
}

const overHttp = (options) => fetch(crossword.dealer, options);

/** The dealer as another server would mount it. Each request comes from a caller of its own. */
async function mounted({ out }, key = DEALER_KEY) {
  const { createDealer } = await import(pathToFileURL(path.join(out, "dealer.mjs")));
  const dealer = createDealer(key);
  let callers = 0;
  return (options) => dealer(new Request(crossword.dealer, options), `${callers++}`);
}

const REFUSED = { status: 403, error: "refused" };
const rackIn = ({ outcomes }, player) => outcomes.at(-1).board.racks[player - 1];

test("asking again gives no other draw, even after a restart", async () => {
  const { ask, votesOn, deal } = await tableAt(overHttp);
  const dealt = await deal(1);
  assert.match(rackIn(dealt, 1), /^[A-Z?]{7}$/);
  async function swapAll() {
    const { sealed } = await deal(1);
    const { offer } = await ask({ type: "offer", sealed, move: `swap ${rackIn(dealt, 1)}` });
    return (await ask({ type: "play", sealed, offer, votes: votesOn(3, offer) })).outcomes;
  }
  const swapped = await swapAll();
  assert.deepEqual(
    swapped.map(({ publicMove }) => publicMove),
    ["swap 7", "draw 7"],
  );
  assert.deepEqual(await swapAll(), swapped);
  await stop(server);
  server = await startDealer(crossword.out, crossword.ports.dealer);
  assert.deepEqual((await deal(1)).outcomes, dealt.outcomes);
  assert.deepEqual(await swapAll(), swapped);
});

test("no player sees a deal or a draw before every player has voted for it", async () => {
  const { players, keys, ask, votesOn, deal } = await tableAt(overHttp, 3);
  const [mine, ...theirs] = votesOn(0, "");
  assert.deepEqual(await deal(1, { votes: [mine, mine, theirs[0]] }), REFUSED);
  const { sealed, ...dealt } = await deal(1);
  const offerOf = (tiles) =>
    ask({ type: "offer", sealed, move: `swap ${rackIn(dealt, 1).slice(0, tiles)}` });
  const [short, long] = [await offerOf(1), await offerOf(7)];
  assert.deepEqual(Object.keys(long), ["status", "ok", "offer"]);
  assert.equal(long.offer.length, short.offer.length);
  const [agreed, wanted] = [votesOn(4, short.offer), votesOn(4, long.offer)];
  const forged = signVote(players[0].privateKey, keys, {
    type: "TURN_WITNESSED",
    number: 4,
    player: 3,
    move: long.offer,
  });
  for (const votes of [
    [],
    wanted.slice(0, 2),
    agreed,
    [wanted[0], wanted[1], agreed[2]],
    [wanted[0], wanted[1], forged],
    [wanted[0], wanted[1], { ...agreed[2], move: long.offer }],
    votesOn(5, long.offer),
  ])
    assert.deepEqual(await ask({ type: "play", sealed, offer: long.offer, votes }), REFUSED);
  assert.equal(
    (await ask({ type: "play", sealed, offer: short.offer, votes: agreed })).status,
    200,
  );
});

test("a player gets no other player's view, and makes no move but their own", async () => {
  const { players, keys, ask, votesOn, deal } = await tableAt(overHttp);
  assert.deepEqual(await deal(2, { proof: sign(players[0].privateKey, ["deal", keys]) }), REFUSED);
  assert.deepEqual(await deal(2, { proof: votesOn(0, "")[1].signature }), REFUSED);
  const [one, two] = [await deal(1), await deal(2)];
  assert.deepEqual([rackIn(one, 2), rackIn(two, 1)], ["*******", "*******"]);
  assert.deepEqual(await ask({ type: "offer", sealed: two.sealed, move: "pass" }), REFUSED);
  for (const move of ["draw AAAAAAA", "swap QQ", "challenge", 7, "8H ZZZ"])
    assert.deepEqual(await ask({ type: "offer", sealed: one.sealed, move }), REFUSED, move);

  const { offer } = await ask({
    type: "offer",
    sealed: one.sealed,
    move: `swap ${rackIn(one, 1)}`,
  });
  const played = await ask({ type: "play", sealed: two.sealed, offer, votes: votesOn(3, offer) });
  assert.deepEqual(
    played.outcomes.map(({ move }) => move),
    ["swap 7", "draw 7"],
  );
  // An offer is good for one move of one game, and is no sealed game.
  const other = await (await tableAt(overHttp)).deal(2);
  for (const { sealed } of [played, other])
    assert.deepEqual(await ask({ type: "check", sealed, offer }), REFUSED);
  for (const sealed of [offer, `A${one.sealed}`, ""])
    assert.deepEqual(await ask({ type: "offer", sealed, move: "pass" }), {
      status: 403,
      error: "key",
    });
});

test("the deal depends on the key, and tiles come as often as the bag holds them", async () => {
  const [send, otherSend] = [
    await mounted(crossword),
    await mounted(crossword, DEALER_KEY.toUpperCase()),
  ];
  let asked = send;
  const { deal } = await tableAt((options) => asked(options));
  const racks = async () => [rackIn(await deal(1), 1), rackIn(await deal(2), 2)];
  const first = await racks();
  asked = otherSend;
  assert.notDeepEqual(await racks(), first);
  let tiles = "";
  for (let game = 0; game < 150; game++) tiles += rackIn(await (await tableAt(send)).deal(2), 2);
  // 42 of the 100 tiles are vowels, so 1,050 tiles have 441, give or take 16. This allows six times that.
  const vowels = tiles.replace(/[^AEIOU]/g, "").length;
  assert.ok(Math.abs(vowels - 441) < 96, `${vowels}`);
});

test("the dealer limits the size and the rate of requests, and refuses other versions and junk", async () => {
  const post = (body, headers) => overHttp({ method: "POST", body, headers, duplex: "half" });
  const { version } = await (await overHttp()).json();
  const huge = JSON.stringify({ version, type: "check", offer: "", sealed: "A".repeat(300_000) });
  assert.equal((await post(huge)).status, 413);
  assert.equal((await post(new Blob([huge]).stream())).status, 413);
  assert.equal((await post(JSON.stringify({ version: "older", type: "deal" }))).status, 409);
  for (const body of ["", "{", "null", "[]", JSON.stringify({ version, type: "deal", keys: 1 })])
    assert.equal((await post(body)).status, 400, body);

  // A proxy on the dealer's machine adds the last entry, and the caller may have written the others.
  const from = async (forwarded) => (await post("", { "x-forwarded-for": forwarded })).status;
  let sent = 0;
  while (sent < 3000 && (await from(`caller ${sent}, one`)) !== 429) sent++;
  assert.ok(sent >= 300 && sent < 3000, `${sent}`);
  assert.equal(await from("another"), 400);
});

function run(out, args, key) {
  const { MANGALA_DEALER_KEY: _, ...env } = process.env;
  const options = {
    env: { ...env, ...(key && { MANGALA_DEALER_KEY: key }) },
    encoding: "utf8",
    timeout: 20_000,
  };
  return spawnSync(process.execPath, [path.join(out, "dealer.mjs"), ...args], options);
}

test("the dealer does not start without a long key, or with a bad option", () => {
  for (const [args, key, message] of [
    [[], undefined, /needs a secret key of at least 32 characters in MANGALA_DEALER_KEY/],
    [[], "secret", /needs a secret key/],
    [["--host", ""], DEALER_KEY, /--host takes an address/],
    [["--prot", "1"], DEALER_KEY, /Unknown option '--prot'/],
    [["--port", `${crossword.ports.dealer}`], DEALER_KEY, /EADDRINUSE/],
  ]) {
    const { status, stderr } = run(crossword.out, args, key);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("the dealer listens only on loopback by default", {
  skip: !fs.existsSync("/proc/net/tcp"),
}, () => {
  const port = crossword.ports.dealer.toString(16).toUpperCase().padStart(4, "0");
  const tables = ["tcp", "tcp6"]
    .filter((name) => fs.existsSync(`/proc/net/${name}`))
    .map((name) => read("/proc/net", name));
  const listening = [...tables.join("").matchAll(new RegExp(`(\\w+):${port} \\w+:0000 0A`, "g"))];
  assert.deepEqual(
    listening.map(([, address]) => address),
    ["0100007F"],
  );
});

/** Each player is dealt a card from 1 to 9, and may bet once. `isHigh` is not declared as a secret. */
function bettingPack(more) {
  const pack = scratch();
  const facts = "facts: { card: { from: 0, to: 9 }, isHigh: flag, bets: flag }";
  const explanations = "explanations: { Bet: { bets: true } }";
  const kinds = "chance: true\nsecrets: [card]\nlawMoves: 100";
  write(
    pack,
    "game.yaml",
    `format: 2\nid: bets\nengine: { module: engine.mjs }\nlanguages: [en]\n${kinds}\n${facts}\n${explanations}\n`,
  );
  write(pack, "rules.yaml", "rules: [{ id: bet }]\n");
  write(
    pack,
    "texts/en.yaml",
    "GameTitle: Bets\nRuleBetTitle: Bet\nRuleBetText1: Bet.\nMoveExplainYouBet: You bet on {card}.\nMoveExplainBotBet: The bot bet.\n",
  );
  write(
    pack,
    "engine.mjs",
    `export default {
  initialBoard: () => ({ cards: [], turn: 1 }),
  getPlayer: ({ turn }) => turn,
  getChances: ({ cards }) => (cards.length === 0 ? [] : null),
  sampleChance: (_, seed) => \`deal \${1 + (seed % 9)} \${1 + (seed % 7)}\`,
  ${more}
  isValidMove: ({ cards, isOver }, move) => !isOver && (cards.length === 0 ? /^deal [1-9] [1-9]$/ : /^(bet|fold)$/).test(move),
  getValidMoves: ({ isOver }) => (isOver ? [] : ["bet", "fold"]),
  getView: (board, viewer) => ({ ...board, cards: board.cards.map((card, i) => (i + 1 === viewer ? card : 0)) }),
  applyMove(board, move, player) {
    const card = board.cards[player - 1] ?? 0;
    const facts = { card, isHigh: card > 5, bets: move === "bet", all: board.cards };
    if (card === 0) return { ...facts, board: { ...board, cards: move.split(" ").slice(1).map(Number) }, nextPlayer: 1 };
    return player === 1 ? { ...facts, board: { ...board, turn: 2 }, nextPlayer: 2 } : { ...facts, board: { ...board, isOver: true }, winner: 0 };
  },
};
`,
  );
  output(["accept", pack, "--run-engine"]);
  return pack;
}

test("an external engine deals from the dealer's numbers, and only the facts that a screen shows are sent", async () => {
  await assert.rejects(generateOnline(bettingPack("")), /the engine lacks `dealChance`/);
  await assert.rejects(
    generateOnline(bettingPack('dealChance: () => "deal",')),
    /which is not a move of chance/,
  );

  const dealing =
    'dealChance: (_, all) => ["deal", all.length === 1000 ? 7 : 1, 1 + Math.floor(all[999] * 9)].join(" "),';
  const { ask, votesOn, deal } = await tableAt(
    await mounted(await generateOnline(bettingPack(dealing))),
  );
  const games = [await deal(1), await deal(2)];
  assert.deepEqual(games[0].outcomes[0].board.cards, [7, 0]);
  const { offer } = await ask({ type: "offer", sealed: games[0].sealed, move: "bet" });
  const seen = [];
  for (const { sealed } of games)
    seen.push((await ask({ type: "play", sealed, offer, votes: votesOn(2, offer) })).outcomes[0]);
  const facts = seen.map(({ card, isHigh, bets, all }) => [card, isHigh, bets, all]);
  assert.deepEqual(facts, [
    [7, undefined, true, undefined],
    [undefined, undefined, undefined, undefined],
  ]);
});
