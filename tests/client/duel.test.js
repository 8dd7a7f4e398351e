import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient, expectSameAnswers } from "../support/client.js";
import { generate, seeded } from "../support/run.js";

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
