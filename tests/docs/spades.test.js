// The course on Spades. UPDATE=1 rewrites its copy of `fromBoardgameIo`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "yaml";
import { importWithBoardgameIo, LIBRARY, spadesPack } from "../support/boardgame_io.js";
import { bundleClient } from "../support/client.js";
import { edit, generate, LONG, mangala, output, ROOT, read, write } from "../support/run.js";

process.env.MANGALA_RUN_ENGINE = "1";

const FOLDER = "docs/examples/spades";
const { fromBoardgameIo } = await importWithBoardgameIo("build/boardgame_io", LIBRARY);
const { Spades } = await importWithBoardgameIo(FOLDER, "game.mjs");
const engine = fromBoardgameIo(Spades);

const playing = (fields) => ({
  G: { ...engine.initialBoard({ deals: 2 }).G, bids: [3, 3, 3, 3], leader: 1, ...fields },
  ctx: { phase: "playing" },
});

/** Ends a deal with a trick that West wins. `tricks` are the totals after that trick. */
function finish({ tricks: [south, west, north, east], ...fields }) {
  const last = { hands: [["2C"], [], [], []], trick: ["AC", "3C", "4C"] };
  const board = playing({ ...last, tricks: [south, west - 1, north, east], ...fields });
  return engine.applyMove(board, "playCard 2C", 1, {});
}

test("the course passes a strict check, with an adapter of 40 lines and a look of 30", () => {
  const library = read(ROOT, "build/boardgame_io", LIBRARY);
  if (process.env.UPDATE) write(ROOT, `${FOLDER}/${LIBRARY}`, library);
  assert.ok(read(ROOT, FOLDER, LIBRARY) === library, `${LIBRARY} is not the one that init writes`);
  const lines = (file) => read(ROOT, FOLDER, file).trimEnd().split("\n").length;
  assert.ok(lines("engine.mjs") <= 40 && lines("look.yaml") <= 30);
  assert.doesNotMatch(read(ROOT, FOLDER, "game.mjs"), /mangala|from "\./);
  output(["check", spadesPack(), "--strict"]);
});

test("a deal is scored as it is by hand", () => {
  // Each case has the bids, the tricks and the bags before, and then the points and the bags after.
  const cases = [
    // 7 bid and made is 70. 5 bid and 6 taken is 50 and a bag.
    [
      [4, 2, 3, 3],
      [2, 4, 5, 2],
      [0, 0],
      [70, 51],
      [0, 1],
    ],
    // 8 bid and 7 taken is -80. 3 bid and 6 taken is 33.
    [
      [4, 1, 4, 2],
      [4, 3, 3, 3],
      [0, 0],
      [-80, 33],
      [0, 3],
    ],
    // 4 bid and 7 taken is 43, and 8 + 3 bags cost 100 and leave one. The set side keeps its bags.
    [
      [2, 4, 2, 4],
      [3, 3, 4, 3],
      [8, 9],
      [-57, -80],
      [1, 9],
    ],
    // A nil that is kept is 100, beside 5 bid and 6 taken, and beside 8 bid and 7 taken.
    [
      [0, 8, 5, 0],
      [0, 7, 6, 0],
      [0, 0],
      [151, 20],
      [1, 0],
    ],
    // A nil with 2 tricks is -100 and 2 bags, and those tricks do not help the partner's 4.
    [
      [0, 4, 4, 4],
      [2, 4, 3, 4],
      [0, 0],
      [-138, 80],
      [2, 0],
    ],
    // Two nils of one side, of which one fails by a trick, cancel out and leave a bag.
    [
      [0, 6, 0, 6],
      [0, 6, 1, 6],
      [0, 0],
      [1, 120],
      [1, 0],
    ],
  ];
  for (const [bids, tricks, bags, ...expected] of cases) {
    const { G } = finish({ bids, tricks, bags }).board;
    assert.deepEqual([G.scores, G.bags], expected, `${bids} and ${tricks}`);
  }
});

test("the side with more points wins after the last deal, and otherwise the deal passes on", () => {
  const ending = (scores, dealsLeft) => finish({ tricks: [3, 4, 3, 3], scores, dealsLeft });
  const winners = [
    [2, 0],
    [1, 0],
    [0, 0],
  ].map((scores) => ending(scores, 1).winner);
  assert.deepEqual(winners, [[1, 3], 0, [2, 4]]);
  const { board, nextPlayer } = ending([0, 0], 2);
  assert.deepEqual([nextPlayer, engine.getValidMoves(board, 2, {})], [2, ["deal"]]);
  assert.equal(board.G.trick.length, 4);
});

test("a player follows suit, and leads a spade only once spades are broken", () => {
  const cards = (hand, trick, broken = false) =>
    engine
      .getValidMoves(playing({ hands: [hand, [], [], []], trick, broken }), 1, {})
      .map((move) => move.split(" ")[1]);
  assert.deepEqual(cards(["2C", "9H", "AS"], ["KH"]), ["9H"]);
  assert.deepEqual(cards(["2C", "AS"], ["KH"]), ["2C", "AS"]);
  assert.deepEqual(cards(["2C", "AS"], []), ["2C"]);
  assert.deepEqual(cards(["2C", "AS"], [], true), ["2C", "AS"]);
  assert.deepEqual(cards(["3S", "AS"], []), ["3S", "AS"]);
});

test("every board of the course could come from one pack of cards", () => {
  const yaml = (name) => parse(read(ROOT, FOLDER, name), { merge: true, maxAliasCount: -1 });
  const items = yaml("rules.yaml").rules.flatMap(
    ({ examples, lesson, forbidden = [], practice = [] }) => [
      examples,
      lesson,
      forbidden,
      practice,
    ],
  );
  for (const { board } of [...items.flat(), ...yaml("puzzles.yaml")]) {
    const { hands, trick, tricks, leader } = board.G;
    const cards = [...hands.flat(), ...trick];
    const hasPlayed = (seat) => trick.length < 4 && (seat + 4 - leader) % 4 < trick.length;
    const left = 13 - tricks.reduce((sum, each) => sum + each);
    assert.deepEqual(
      [new Set(cards).size, hands.map((hand, seat) => hand.length + Number(hasPlayed(seat)))],
      [cards.length, [left, left, left, left]],
      JSON.stringify(board),
    );
  }
});

test("a change to the scoring breaks a law of the course", LONG, () => {
  const pack = spadesPack();
  edit(pack, "game.mjs", "NIL_POINTS = 100", "NIL_POINTS = 50");
  assert.match(mangala(["check", pack]).stdout, /false-law[^\n]*\n.*scoreGain: 140/);
});

test("the Easy bots make most contracts, and never waste a card on their partner", LONG, () => {
  const api = bundleClient(generate(spadesPack(), "--target", "ts"));
  const made = [];
  for (let seed = 1; seed <= 6; seed++) {
    const random = api.createRandom(seed);
    for (let { board, player: nextPlayer } = api.START; nextPlayer; ) {
      const outcomeOf = (move) => api.getMoveOutcome(board, move, nextPlayer);
      const outcome = outcomeOf(
        api.awaitsChance(board)
          ? api.drawChance(board, random)
          : api.getBotMove(board, nextPlayer, random),
      );
      if (outcome.wasAhead === "partner" && outcome.ahead === "self" && outcome.partnerBid > 0)
        for (const move of api.getLegalMoves(board, nextPlayer))
          assert.equal(outcomeOf(move).ahead, "self", JSON.stringify(board));
      if (outcome.place === 4 && outcome.cardsLeft === 0) made.push(outcome.needs <= 0);
      ({ board, nextPlayer } = outcome);
    }
  }
  assert.equal(made.length, 18);
  assert.ok(made.filter(Boolean).length >= 14, made.join());
});
