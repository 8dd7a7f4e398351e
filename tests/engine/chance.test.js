// Chance in the commands and the checks, on Ludo. Each expected move is worked out from its rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  copyOfPack,
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  readJson,
  write,
} from "../support/run.js";

const YARDS = "[-1,-1,-1,-1],[-1,-1,-1,-1]";
const boardOf = (first, second, rest = "") => `{"tokens":[[${first}],[${second}],${YARDS}]${rest}}`;
const ludo = (...words) => mangala([...words, "--game", "ludo"]);

function withPuzzles(...puzzles) {
  const pack = copyOfPack("ludo");
  write(pack, "puzzles.yaml", puzzles.map((each, i) => `- { id: p${i}, ${each} }\n`).join(""));
  edit(pack, "game.yaml", "languages:", "lawMoves: 0\nlanguages:");
  return pack;
}

test("moves gives chance's outcomes with their weights, and an outcome says who is next", () => {
  assert.match(
    ludo("moves", "start").stdout,
    /Chance has 6 outcomes for player 1:\n {2}roll 1 +1\/6/,
  );
  const [rolled] = JSON.parse(ludo("moves", "start", "--json").stdout);
  assert.deepEqual(
    [rolled.weight, rolled.byChance, rolled.nextPlayer, rolled.awaitsChance],
    [1, true, 1, undefined],
  );
  const passed = JSON.parse(ludo("outcome", JSON.stringify(rolled.board), "pass", "--json").stdout);
  assert.deepEqual([passed.byChance, passed.nextPlayer, passed.awaitsChance], [undefined, 2, true]);
});

test("perfect play is refused in a sentence", () => {
  const { status, stderr } = ludo("solve", "start", "--set", "players=2");
  assert.deepEqual(
    [status, stderr],
    [2, "mangala: perfect play is known only in a game without chance\n"],
  );
});

test("within means whatever is rolled, and the reply is the least helpful roll", () => {
  // From 14 and 17, the squares 18 to 20 are 1 to 6 away. Without 20, a 3 and a 6 miss.
  const net = (prey) =>
    `board: ${boardOf("8,17,56,56", prey, ',"roll":6')}, task: capture, within: 2`;
  const [{ moves, par }] = readJson(
    generate(withPuzzles(net("5,6,7,-1")), "--target", "json"),
    "tutorial.json",
  ).puzzles;
  assert.deepEqual([par, moves.map(({ passes }) => passes)], [2, [true, false]]);
  assert.match(moves[0].replies.map(({ move }) => move).join(), /^roll \d$/);

  const [found] = diagnostics(withPuzzles(net("5,6,-1,-1"))).filter(
    ({ severity }) => severity === "error",
  );
  assert.equal(found.code, "task-unsolvable");
  assert.match(found.help, /index 0 .* is refuted by roll 3/);
});

test("a lesson states the roll or scripts it, and asks nothing of perfect play", () => {
  const six = `board: ${boardOf("3,-1,-1,-1", "-1,-1,-1,-1", ',"roll":6')}`;
  const found = diagnostics(
    withPuzzles(
      "board: start, task: enter",
      `${six}, steps: [{ task: enter }, { task: shelter }]`,
      `${six}, steps: [{ task: enter, reply: roll 7 }, { task: shelter }]`,
      `${six}, task: { best: true }`,
    ),
  ).filter(({ severity }) => severity === "error");
  assert.deepEqual(
    found.map(({ line, code, message }) => `${line} ${code} ${message}`),
    [
      "1 bad-board chance moves on this board, so the learner has nothing to choose",
      "2 missing-reply after 1, chance moves",
      "3 illegal-move after 1, the die has no `roll 7`",
      "4 bad-value `best` is known only in a game without chance",
    ],
  );
});

test("least compares every legal move, and quoted odds follow the board", () => {
  // An opponent stands on 15. Token 0 would step in front of it, and token 1 out of its reach.
  const board = boardOf("14,19,56,56", "2,-1,-1,-1", ',"roll":4');
  const pack = withPuzzles(`board: ${board}, task: leastRisk`);
  const out = generate(pack, "--target", "json");
  assert.deepEqual(
    readJson(out, "tutorial.json").puzzles[0].moves.map(({ passes, outcome }) => [
      passes,
      outcome.risk,
    ]),
    [
      [false, 2],
      [true, 0],
    ],
  );
  const texts = readJson(out, "texts/en.json");
  assert.match(texts.RuleRiskText2, / 2 in 6 /);
  assert.match(texts.RuleMovingText1, /: 1 in 6\.$/);

  edit(pack, "rules.yaml", "[[15, -1, -1, -1], [3, 5, -1, -1]", "[[15, -1, -1, -1], [3, 5, 1, -1]");
  assert.ok(
    diagnostics(pack).some(
      ({ code, message }) => code === "stale-text" && /RuleRiskText/.test(message),
    ),
  );
});

test("find gives boards with a roll, which then pass", () => {
  const pack = withPuzzles();
  const found = output(["find", "--game", pack, "--task", "leastRisk", "--count", "3", "--single"]);
  assert.equal(found.match(/"roll":\d/g).length, 3);
  write(pack, "puzzles.yaml", found);
  assert.deepEqual(
    diagnostics(pack).filter(({ file }) => file === "puzzles.yaml"),
    [],
  );
});

test("play rolls for everyone, and a seed repeats the game", () => {
  const input = "1\n2\n3\n4\npass\n".repeat(12);
  const run = (seed) => output(["play", "--game", "ludo", "--practice", "--seed", seed], { input });
  const game = run("5");
  assert.match(game, /^You: rolls \d$.*^Bot 4: rolls \d$/ms);
  assert.equal(game, run("5"));
  assert.notEqual(game, run("6"));
});

test("play counts tokens from 1 when it says why one cannot move, and takes a swap from either end", () => {
  // The tokens are on 51, 54, 30 and in the yard, and the roll is 2. Only the fourth is stuck.
  const lesson = (game, id, input) => output(["play", "--game", game, "--lesson", id], { input });
  assert.match(lesson("ludo", "home", "4\n"), /A token needs a 6 to leave the yard/);
  assert.match(lesson("duel", "matching", "swap g5 f5\n"), /Well done!/);
});
