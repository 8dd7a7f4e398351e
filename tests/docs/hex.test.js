// The course on Hex.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import engine from "../../docs/examples/hex/engine.mjs";
import "../support/external.js";
import { output, ROOT, seeded } from "../support/run.js";

const EMPTY = ".......";

test("the course passes a strict check", () => {
  const report = output(["check", "--strict", path.join(ROOT, "docs/examples/hex")]);
  assert.match(report, /^ok: 1 pack, 0 errors, 0 warnings$/m);
});

test("only the short diagonal is a chain", () => {
  const diagonal = (columnOf) =>
    Array.from({ length: 7 }, (_, row) =>
      row < 6 ? [...EMPTY].with(columnOf(row), "R").join("") : EMPTY,
    );
  assert.equal(
    engine.applyMove(
      diagonal((row) => 6 - row),
      "a7",
      1,
    ).winner,
    1,
  );
  assert.equal(
    engine.applyMove(
      diagonal((row) => row),
      "g7",
      1,
    ).winner,
    undefined,
  );
});

test("a swap mirrors the opening stone, and is offered only once", () => {
  const opened = engine.applyMove(engine.initialBoard(), "c1", 1).board;
  const { board } = engine.applyMove(opened, "swap", 2);
  assert.deepEqual(engine.getPieces(board), [{ cell: 14, kind: "blue" }]);
  const later = engine.applyMove(board, "d4", 1).board;
  assert.deepEqual(
    [opened, later].map((each) => engine.getValidMoves(each, 2).includes("swap")),
    [true, false],
  );
});

test("every game has a winner before the moves run out", () => {
  const random = seeded(1);
  for (let game = 0; game < 20; game++) {
    let outcome = { board: engine.initialBoard(), nextPlayer: 1 };
    while (outcome.nextPlayer) {
      const moves = engine.getValidMoves(outcome.board, outcome.nextPlayer);
      assert.ok(moves.length > 0);
      outcome = engine.applyMove(outcome.board, moves[random(moves.length)], outcome.nextPlayer);
    }
    assert.equal(outcome.needed, 0);
  }
});
