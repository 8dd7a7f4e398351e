import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { generate } from "../support/run.js";

const clientOf = (game) => bundleClient(generate(game, "--target", "ts"));
const { playMove, startGame } = clientOf("mangala");

test("playMove plays each numbered move once, and keeps who scored what", () => {
  const start = startGame(["Ada", "Can"]);
  // The last stone from index 3 lands in the store, so player 1 scores and moves again.
  const game = playMove(start, 1, 3);
  assert.deepEqual([game.players, game.turn], [["Ada", "Can"], 1]);
  assert.deepEqual(game.history, [{ player: 1, move: 3, points: 1 }]);
  assert.deepEqual(start.history, []);
  for (const move of [3, 0, "junk"]) assert.equal(playMove(game, 1, move), game);
  const later = playMove(JSON.parse(JSON.stringify(game)), 2, 0);
  assert.deepEqual([later.turn, later.history[1]], [2, { player: 1, move: 0, points: 0 }]);
});

test("playMove refuses an early, illegal or out-of-turn move, and startGame a wrong number of players", () => {
  const game = startGame(["Ada", "Can"]);
  for (const [number, move] of [
    [2, 0],
    [0, 0],
    [0.5, 0],
    [Number.NaN, 0],
    [1, 6],
    [1, 7],
  ])
    assert.throws(() => playMove(game, number, move), RangeError);
  assert.throws(() => startGame(["Ada"]), /players cannot be 1/);
});

test("a finished game has a winner and no turn, and takes no further move", () => {
  const api = clientOf("tictactoe");
  const game = [0, 3, 1, 4, 2].reduce(
    (state, move, i) => api.playMove(state, i + 1, move),
    api.startGame(["X", "O"]),
  );
  assert.deepEqual([game.winner, "turn" in game], [1, false]);
  assert.throws(() => api.playMove(game, 6, 5), /the game is over/);
});
