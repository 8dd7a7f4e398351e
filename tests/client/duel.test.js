import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient, expectSameAnswers } from "../support/client.js";
import { generate, output, seeded } from "../support/run.js";

const api = bundleClient(generate("duel", "--target", "ts"));
const { ENGINE } = api;

/** Mostly moves that turn blocks active, and a few of any kind. */
function livelyGame(options, random) {
  const requests = [];
  for (
    let board = ENGINE.initialBoard(options);
    requests.length < 120 && !board.health.includes(0);
  ) {
    const moves = ENGINE.getChances(board, options)
      ? [ENGINE.sampleChance(board, 1 + random(1e9), options)]
      : ENGINE.getValidMoves(board, board.player, options);
    const outcomes = moves.map((move) => ENGINE.applyMove(board, move, undefined, options));
    const lively = outcomes.filter(
      (each) => each.matches || each.spoiled || each.action === "activate",
    );
    const choices = lively.length > 0 ? lively : outcomes;
    const outcome = choices[random(choices.length)];
    requests.push({ board, move: outcome.move });
    board = outcome.board;
  }
  return requests;
}

test("the generated duel agrees with the C++ for each pair of characters, on illegal moves too", () => {
  const random = seeded(4);
  const seen = new Set();
  for (let round = 0; round < 8; round++) {
    const [first, second] = [round & 1, round >> 1].map((bit) => ["karm", "koray"][bit & 1]);
    const [columns, depth, health, absorbs] = [
      5 + random(3),
      4 + random(2),
      1 + random(9),
      1 + random(2),
    ];
    const options = { columns, depth, health, movesATurn: 2 + random(3), absorbs, first, second };
    const game = livelyGame(options, random);
    const requests = [
      ...game,
      ...game.map(({ board }) => ({ board, move: game[random(game.length)].move })),
    ];
    for (const { steps = [] } of expectSameAnswers(ENGINE, "duel", options, requests))
      for (const { kind } of steps) seen.add(kind);
  }
  assert.deepEqual(
    Object.keys(api.LOOK.steps).filter((kind) => !seen.has(kind)),
    [],
  );
});

/** The groups of four or more like blocks, in the two halves of 6 rows of 8. */
function matchesIn(blocks) {
  const touch = (a, b) =>
    blocks[a] === blocks[b] &&
    a < 48 === b < 48 &&
    Math.abs((a % 8) - (b % 8)) + Math.abs((a >> 3) - (b >> 3)) === 1;
  let groups = [];
  for (const cell of blocks.keys()) {
    const joined = groups.filter((group) => group.some((other) => touch(cell, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [cell, ...joined.flat()]];
  }
  return groups.filter(({ length }) => length >= 4);
}

test("the opening deal breaks a match by replacing one of its blocks with another kind", () => {
  const start = ENGINE.initialBoard();
  const drawn = (phase, seed) =>
    ENGINE.sampleChance({ ...start, phase }, seed)
      .split(" ")
      .slice(1);
  let checked = 0;
  for (let seed = 1; seed <= 300; seed++) {
    // With the same seed, a `fill` of the empty grid has the deal's blocks before the clean-up.
    const [raw, dealt] = [drawn("start", seed), drawn("deal", seed)];
    const changed = Array.from(raw.keys()).filter((cell) => raw[cell] !== dealt[cell]);
    const matches = matchesIn(raw);
    assert.deepEqual(matchesIn(dealt), []);
    if (matches.length === 0) assert.deepEqual(changed, []);
    if (matches.length !== 1 || matches[0].length !== 4) continue;
    // One replacement is enough, unless the new block could make another match.
    const mayMatch = (cell) =>
      ["1", "2", "3", "4", "5", "6", "13"].some(
        (kind) => kind !== raw[cell] && matchesIn(raw.with(cell, kind)).length > 0,
      );
    if (matches[0].some(mayMatch)) continue;
    assert.equal(changed.length, 1);
    assert.ok(matches[0].includes(changed[0]));
    checked++;
  }
  assert.ok(checked >= 20, `${checked} deals`);
});

test("the sampled deals are those of the C++", () => {
  const sampled = JSON.parse(output(["moves", "start", "--game", "duel", "--json"]));
  assert.deepEqual(
    api.getLegalMoves(ENGINE.initialBoard(), 1),
    sampled.map(({ move }) => move),
  );
});

test("a floating block is refused", () => {
  const { board } = api.findExercise("matching").lesson;
  const grid = board.grid.with(3, board.grid[3].with(0, 0));
  assert.throws(() => api.getMoveOutcome({ ...board, grid }, "end"), /floats over a gap/);
});

test("after a move's frames, each block lies where the move leaves it", () => {
  const blocksOf = (pieces) =>
    pieces
      .filter(({ cell }) => cell < 96)
      .map(({ cell, kind }) => `${cell} ${kind.replace("Active", "")}`)
      .sort();
  for (const { board, move } of api.RULES.flatMap(({ examples }) => examples)) {
    const outcome = api.getMoveOutcome(board, move);
    const last = api.getFrames(board, outcome).at(-1)?.diagram.pieces ?? api.getPieces(board);
    assert.deepEqual(blocksOf(last), blocksOf(api.getPieces(outcome.board)), move);
  }
});
