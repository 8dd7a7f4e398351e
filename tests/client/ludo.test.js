import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient, expectSameAnswers } from "../support/client.js";
import { generate, referenceLines, seeded } from "../support/run.js";

const api = bundleClient(generate("ludo", "--target", "ts"));
const { ENGINE } = api;
const YARD = [-1, -1, -1, -1];

test("the generated Ludo agrees with two other engines", () => {
  for (const { options, board, legal, move, ...expected } of referenceLines("ludo-moves.jsonl")) {
    assert.deepEqual(ENGINE.getValidMoves(board, board.player, options), legal);
    const outcome = ENGINE.applyMove(board, move, board.player, options);
    const found = { ...outcome, tokens: outcome.board.tokens };
    for (const field of ["tokens", "captured", "nextPlayer", "winner"])
      assert.deepEqual(found[field], expected[field], JSON.stringify(board));
  }
});

test("it agrees with the C++ under other options, on legal and illegal moves", () => {
  const random = seeded(3);
  const boards = referenceLines("ludo-moves.jsonl").map(({ board }) => board);
  for (let round = 0; round < 24; round++) {
    const options = { players: 2 + (round % 3), thirdSix: ["plays", "void"][random(2)] };
    for (const name of Object.keys(api.OPTIONS)) options[name] ??= random(2) === 0;
    const requests = boards
      .filter(({ tokens }) => tokens.length === options.players)
      .map((board) => ({ board, move: [0, 1, 2, 3, "pass", "roll 2"][random(6)] }));
    expectSameAnswers(ENGINE, "ludo", options, requests);
  }
});

test("impossible boards are refused with their reasons", () => {
  for (const [change, reason] of [
    [{ tokens: [[...YARD, 0], YARD] }, /four tokens/],
    [{ roll: 7 }, /the die has no 7/],
    [
      {
        tokens: [
          [30, 0, 0, 0],
          [4, 0, 0, 0],
        ],
      },
      /share a square/,
    ],
  ])
    assert.throws(() => api.getMoveOutcome({ ...api.START.board, roll: 6, ...change }, 0), reason);
});

test("a seed repeats the die, which is fair, and nobody can tap its faces", () => {
  const rollsOf = (random) =>
    Array.from({ length: 6000 }, () => api.drawChance(api.START.board, random));
  const rolls = rollsOf(api.createRandom(1));
  assert.deepEqual(rolls, rollsOf(api.createRandom(1)));
  assert.notDeepEqual(rolls, rollsOf(api.createRandom(2)));
  const firsts = rolls.map((_, i) => api.drawChance(api.START.board, api.createRandom(1, i)));
  // Four standard deviations.
  for (const sample of [rolls, firsts])
    for (const { move } of api.getChances(api.START.board))
      assert.ok(Math.abs(sample.filter((each) => each === move).length - 1000) < 116, move);
  assert.deepEqual(api.getTaps(api.START.board, api.getLegalMoves(api.START.board, 1)), []);
  assert.throws(() => api.drawChance({ ...api.START.board, roll: 1 }), RangeError);
});

test("one token of a pair walks square by square, and each captured one flies to its yard", () => {
  const board = {
    tokens: [[14, 14, -1, -1], [4, 4, -1, -1], YARD, YARD],
    player: 1,
    roll: 3,
    sixes: 0,
  };
  const outcome = api.getMoveOutcome(board, 1);
  const frames = api.getFrames(board, outcome);
  assert.deepEqual(
    frames.map(({ flights: [{ from, to }] }) => `${from}>${to}`),
    ["14>15", "15>16", "16>17", "17>80", "17>81"],
  );
  const tokensOf = (pieces) =>
    pieces
      .filter(({ ofPlayer }) => ofPlayer)
      .map(({ kind, numeral, cell }) => `${kind} ${numeral} ${cell}`)
      .sort();
  assert.deepEqual(tokensOf(frames.at(-1).diagram.pieces), tokensOf(api.getPieces(outcome.board)));
});
