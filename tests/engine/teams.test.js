import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { append, codesOf, findings, only } from "../support/editing.js";
import { relayPack } from "../support/external.js";
import {
  diagnostics,
  edit,
  generate,
  LONG,
  mangala,
  output,
  read,
  scratch,
  setText,
} from "../support/run.js";

const board = (left, turn, order) => ({ left, turn, ...(order && { order }) });
const outcomeOf = (pack, start, move) =>
  mangala(["outcome", JSON.stringify(start), `${move}`, "--json", "--game", pack]);
const withWinner = (winner) =>
  relayPack(`engine.applyMove = (board, move, player) => {
    const answer = given.applyMove(board, move, player);
    return answer.winner ? { ...answer, winner: ${winner} } : answer;
  };`);
const withLesson = (lesson, pack = relayPack()) => {
  edit(pack, "rules.yaml", /lesson: .*/, `lesson: ${JSON.stringify(lesson)}`);
  return pack;
};
const clientOf = (pack) => bundleClient(generate(pack, "--target", "ts"));
const nameSeats = (pack) =>
  ["South", "West", "North", "East"].map((name, i) =>
    setText(pack, "en", `SeatName${i + 1}`, name),
  );
const PARTNER = "(player + 1) % 4 + 1";

test("a team's win is the same whichever member the engine names, in C++, TypeScript and the lock", () => {
  const locks = ["player", PARTNER, `[${PARTNER}, player]`].map((winner) => {
    const pack = withWinner(winner);
    assert.deepEqual(findings(pack), []);
    const api = clientOf(pack);
    for (const [turn, expected] of [
      [3, { winner: 1, result: "win", score: [1, 0, 1, 0] }],
      [4, { winner: 2, result: "win", score: [0, 1, 0, 1] }],
    ])
      for (const { winner, result, score } of [
        JSON.parse(outcomeOf(pack, board(1, turn), 1).stdout),
        api.getMoveOutcome(board(1, turn), 1, turn),
      ])
        assert.deepEqual({ winner, result, score }, expected);
    return read(pack, "rules.lock");
  });
  assert.equal(new Set(locks).size, 1);
});

test("a list of winners that is not one team says what to do", () => {
  const fault = (pack) => outcomeOf(pack, board(1, 1), 1).stderr;
  assert.match(fault(withWinner("[1, 2]")), /only one team can win.*\[\[1, 3\], \[2, 4\]\]/);
  assert.match(fault(withWinner("[]")), /give 0 for a draw/);
  assert.match(fault(withWinner("[1, 5]")), /players count from 1 to 4/);
  const pack = withWinner("[1, 3]");
  edit(pack, "game.yaml", /teams: .*\n/, "");
  assert.match(fault(pack), /write `teams` in game.yaml/);
});

test("`init` finds the teams in the lists of winners", LONG, () => {
  const [folder, pack] = [withWinner(`[player, ${PARTNER}]`), `${scratch()}/pack`];
  output(["init", pack, "--engine", `${folder}/engine.mjs`]);
  assert.match(read(pack, "game.yaml"), /^teams: \[\[1, 3\], \[2, 4\]\]$/m);
});

test("a mistake in `teams` is an error at its line", () => {
  for (const [teams, message] of [
    ["[1, 3]", "a team must be a list of players"],
    ["[[1, 3], [2, 5]]", "there is no player 5"],
    ["[[1, 3], [2, 4, 3]]", "player 3 is in `teams` twice"],
    ["[[1, 3], [2]]", "player 4 is in no team"],
    ["[[1, 2, 3, 4]]", "a game needs at least two teams"],
  ]) {
    const pack = relayPack();
    edit(pack, "game.yaml", "[[1, 3], [2, 4]]", teams);
    assert.deepEqual(
      diagnostics(pack).map(({ message, line }) => [message, line]),
      [[message, 6]],
    );
  }
});

test("a change of teams is a change of rule, and another order of the same teams is not", () => {
  const pack = withLesson({ board: "start", task: { taken: 2 } });
  output(["accept", pack]);
  edit(pack, "game.yaml", "[[1, 3], [2, 4]]", "[[4, 2], [3, 1]]");
  assert.deepEqual(diagnostics(pack), []);
  edit(pack, "game.yaml", "[[4, 2], [3, 1]]", "[[1, 4], [2, 3]]");
  const change = only("changed-rule", diagnostics(pack)).find(({ message }) =>
    /teams/.test(message),
  );
  assert.equal(change.message, "`teams` was [[1, 3], [2, 4]], now [[1, 4], [2, 3]]");
  assert.equal(change.line, 6);
  mangala(["accept", pack, "--rules"]);
  assert.deepEqual(codesOf(diagnostics(pack)), ["stale-text"]);
});

test("in a proof a partner plays for the learner, and takes the win on screen", () => {
  const pack = relayPack();
  const api = clientOf(pack);
  const [{ lesson }] = api.RULES;
  // Taking 1 wins only if the partner then chooses well. Taking 2 lets player 2 take the rest.
  const [right, wrong] = [1, 2].map((move) => api.playLesson(api.startLesson(lesson), move));
  assert.deepEqual([right.passes, wrong.passes], [true, false]);
  assert.deepEqual(
    right.replies.map(({ mover }) => mover),
    [2, 3],
  );
  assert.equal(right.replies[1].winner, 1);
  assert.deepEqual(
    api.getRefutation(wrong).map(({ mover, move }) => [mover, move]),
    [[2, 2]],
  );
  edit(pack, "game.yaml", /teams: .*\n/, "");
  assert.notEqual(mangala(["check", pack]).status, 0);
});

test("a partner's win is neither a praised loss nor a reason to withhold a hint", () => {
  // From 3 counters, either move lets the next player win.
  const [toPartner, toOpponent] = [board(3, 1, [1, 3, 2, 4]), board(3, 1)];
  const codesFor = (start, task) => codesOf(findings(withLesson({ board: start, task })));
  assert.deepEqual(codesFor(board(4, 1), { taken: 2 }).sort(), ["praised-loss", "refused-win"]);
  assert.deepEqual(codesFor(board(4, 1, [1, 3, 2, 4]), { taken: 2 }), []);
  assert.deepEqual(codesFor(board(4, 1, [1, 3, 2, 4]), { taken: 1 }), ["refused-win"]);
  const api = clientOf(relayPack());
  const t = api.createTranslator("en");
  assert.deepEqual(api.getHints(toPartner, 1, t), { 1: "Careful" });
  assert.deepEqual(api.getHints(toOpponent, 1, t), {});
});

test("`lead` compares the mover with the opponents, and not with the partner", () => {
  const pack = relayPack("engine.getScore = () => [5, 3, 9, 4];");
  append(pack, "game.yaml", "measured: [lead]\n");
  assert.equal(JSON.parse(outcomeOf(pack, board(9, 1), 1).stdout).lead, 1);
  assert.equal(clientOf(pack).getMoveOutcome(board(9, 1), 1, 1).lead, 1);
});

test("pictures call a partner a partner, or each seat by its name", () => {
  const pack = relayPack();
  const names = () =>
    Array.from(
      output(["picture", "start", "--game", pack]).matchAll(/middle">([A-Z]\w+)</g),
      (m) => m[1],
    );
  assert.deepEqual(names(), ["You", "Opponent", "Partner", "Opponent"]);
  nameSeats(pack);
  assert.deepEqual(names(), ["You", "West", "North", "East"]);
  edit(pack, "texts/en.yaml", /SeatName3.*\n/, "");
  assert.match(only("missing-text", diagnostics(pack))[0].message, /SeatName3/);
});

test("`play` tells a partner's moves and a team's result", () => {
  const pack = relayPack();
  const play = () => output(["play", "--game", pack, "--seed", "1"], { input: "1\n".repeat(9) });
  const plain = play();
  assert.match(plain, /Opponent: Your opponent took \d\..*\nPartner: \d\nWell done!/s);
  assert.match(plain, /Your partner is thinking…\nPartner: \d/);
  assert.match(plain, /(Your team wins!|The winning team: Bot 2, Bot 4\.)\n$/);
  nameSeats(pack);
  setText(pack, "en", "MoveExplainPartnerTake", "Your side took {taken}.");
  const named = play();
  assert.match(named, /West: Your opponent took \d\..*\nNorth: Your side took \d\./s);
  assert.match(named, /North to move\nNorth: \d/);
  assert.doesNotMatch(named, /Bot \d|Partner/);
});
