// What the screens tell a learner must be true.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { generate } from "../support/run.js";

const clientOf = (pack) => bundleClient(generate(pack, "--target", "ts"));

test("a capture that loses the game has no hint", () => {
  const api = clientOf("mangala");
  // Pit 6 takes the opponent's last stones, so they collect the 5 that are left, and win 28–20.
  const board = [4, 0, 0, 0, 0, 3, 17, 1, 0, 0, 0, 0, 0, 23];
  const t = api.createTranslator("en");
  assert.equal(api.describeMove(api.getMoveOutcome(board, 5), t), "Takes 2");
  assert.deepEqual(api.getHints(board, 1, t), {});
});

for (const pack of ["mangala", "kalah", "tictactoe", "trax"]) {
  test(`${pack}: in random games, no hint is on a move that loses, or lets the opponent win at once`, () => {
    const api = clientOf(pack);
    const [t, random] = [api.createTranslator("en"), api.createRandom(1)];
    let hinted = 0;
    for (let game = 0; game < (pack === "trax" ? 6 : 60); game++) {
      for (
        let { board, player } = api.START, ply = 0;
        player && ply < (pack === "trax" ? 14 : 200);
        ply++
      ) {
        const [hints, moves] = [api.getHints(board, player, t), api.getLegalMoves(board, player)];
        for (const move of moves.filter((each) => each in hints)) {
          const { board: after, nextPlayer, winner } = api.getMoveOutcome(board, move, player);
          const replies = nextPlayer === 3 - player ? api.getLegalMoves(after, nextPlayer) : [];
          const winners = [
            winner,
            ...replies.map((reply) => api.getMoveOutcome(after, reply, nextPlayer).winner),
          ];
          assert.ok(!winners.includes(3 - player), `${move} on ${board}`);
          hinted++;
        }
        ({ board, nextPlayer: player } = api.getMoveOutcome(
          board,
          moves[Math.floor(random() * moves.length)],
          player,
        ));
      }
    }
    assert.ok(hinted > 20);
  });
}

test("a failed try says that the learner would move next only if that holds after chance", () => {
  const api = clientOf("duel");
  const says = (id, move) => {
    const run = api.advanceRun(
      api.startRun(api.findExercise(id).lesson),
      { type: "move", move },
      true,
    );
    return api
      .displayLesson(run, api.createTranslator("en"))
      .story.join()
      .includes("you would move next");
  };
  // A deletion costs a move, and a new block falls in. `theLastMove` has no other move left.
  assert.deepEqual(
    [says("theLastMove", "delete a1"), says("deleting", "delete a1")],
    [false, true],
  );
});
