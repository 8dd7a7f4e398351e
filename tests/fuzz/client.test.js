import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { clientFuzzers } from "../support/fuzzing.js";
import { batch, generate } from "../support/run.js";

test("the client's fuzzer passes on its first seeds", () => {
  for (const fuzz of clientFuzzers()) for (const seed of [1, 2]) assert.ok(fuzz(seed) > 100);
});

test("a line end in a move is a space, and a block's number is digits, in C++ and in clients", () => {
  for (const game of ["duel", "crossword"]) {
    const api = bundleClient(generate(game, "--target", "ts"));
    const { board, player } = api.START;
    const [move] = api.getLegalMoves(board, player);
    const spellings = [`${move.replaceAll(" ", "\n")}\n`, move.replace(" ", " +")];
    const [wrapped, signed] = batch(
      spellings.map((each) => ({ board, move: each })),
      "--game",
      game,
    );
    assert.deepEqual([wrapped.move, "error" in signed], [move, true]);
    assert.deepEqual(
      spellings.map((each) => api.isLegalMove(board, each)),
      [true, false],
    );
  }
});
