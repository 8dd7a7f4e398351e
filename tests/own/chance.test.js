// A dice game for three as a team's own engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { dicePack } from "../support/own.js";
import { diagnostics, edit, generate, mangala, output, readJson, write } from "../support/run.js";

const errorsOf = (pack) => diagnostics(pack).filter(({ severity }) => severity === "error");

/** The die's faces are not listed, but drawn by a seed. */
const SAMPLED = `engine.getChances = ({ isRolling }) => (isRolling ? [] : null);
engine.sampleChance = (_board, seed) => \`roll \${2 + (seed % 5)}\`;
engine.isValidMove = ({ isRolling }, move) => (isRolling ? /^roll [1-6]$/ : /^(hold|again)$/).test(move);`;

function sampledPack(changes = "") {
  const pack = dicePack(SAMPLED + changes);
  edit(pack, "texts/en.yaml", /, and comes up .*/, ".");
  return pack;
}

for (const asCommand of [false, true]) {
  test(`as a ${asCommand ? "command" : "module"}, it checks, quotes its odds, and plays in the client`, () => {
    const pack = dicePack("", { asCommand });
    output(["accept", pack, "--all"]);
    const out = generate(pack, "--strict", "--target", "json,ts");
    assert.match(readJson(out, "texts/en.json").RuleRollingText1, /comes up 2 times in 7/);
    const api = bundleClient(out);
    assert.deepEqual(
      [api.START.awaitsChance, api.getChances(api.START.board)[0]],
      [true, { move: "roll 1", weight: 2 }],
    );
    const [safest, winning] = api.COURSE.map(({ lesson }) => lesson);
    assert.deepEqual(api.getSolutions(safest), [["hold"]]);
    const [again, hold] = api.playSolution(winning, ["again", "hold"]);
    assert.deepEqual(
      [again.outcome.awaitsChance, again.replies[0].byChance, hold.outcome.winner],
      [true, true, 1],
    );
    for (const { board, move, player, outcome } of asCommand
      ? []
      : readJson(out, "conformance.json").cases)
      assert.deepEqual(api.getMoveOutcome(board, move, player), outcome);
  });
}

test("random play follows the weights, in the commands and in the client", () => {
  const pack = dicePack();
  const input = "again\n".repeat(1200);
  const rolls = output(["play", "--game", pack, "--practice", "--no-hints", "--seed", "1"], {
    input,
  });
  const api = bundleClient(generate(pack, "--target", "ts"));
  const random = api.createRandom(1);
  const drawn = Array.from({ length: 7000 }, () => api.drawChance(api.START.board, random));
  assert.ok(Math.abs(drawn.filter((move) => move === "roll 1").length - 2000) < 150);
  assert.match(rolls, /^Bot 3: roll \d$.*The bot wins/ms);
  // Both choices follow five faces, and a one is followed by another roll.
  assert.equal(output(["perft", "start", "2", "--game", pack]), `${5 * 2 + 6}\n`);
});

test("a claim that one roll refutes is unsolvable, and one that holds on a sample is unproved", () => {
  const puzzle =
    "- { id: p, board: { scores: [8, 0, 0], player: 1, pot: 3, isRolling: false }, task: win, within: 2 }\n";
  const [listed, sampled] = [dicePack(), sampledPack()];
  assert.deepEqual(errorsOf(sampled), []);
  for (const pack of [listed, sampled]) write(pack, "puzzles.yaml", puzzle);
  // Any roll but a one wins, and the sample has no one.
  assert.deepEqual(
    errorsOf(listed).map(({ code }) => code),
    ["task-unsolvable"],
  );
  assert.deepEqual(
    errorsOf(sampled).map(({ code }) => code),
    ["unproved-task"],
  );
  assert.match(
    mangala(["perft", "start", "1", "--game", sampled]).stderr,
    /too many outcomes to count/,
  );
  assert.match(
    output(["moves", "start", "--game", sampled]),
    /too many outcomes to list. A sample:/,
  );
});

for (const [fault, pack, message] of [
  ["lacks getChances", () => dicePack("delete engine.getChances;"), /lacks `getChances`/],
  [
    "gives a fraction as a weight",
    () =>
      dicePack(
        'engine.getChances = (board) => given.getChances(board) && [{ move: "roll 1", weight: 0.5 }];',
      ),
    /`getChances` gave the outcome/,
  ],
  [
    "gives bare moves",
    () => dicePack('engine.getChances = (board) => given.getChances(board) && ["roll 1"];'),
    /`getChances` gave the outcome/,
  ],
  [
    "contradicts itself",
    () =>
      dicePack(
        "engine.applyMove = (...all) => ({ ...given.applyMove(...all), awaitsChance: false });",
      ),
    /`false` as `awaitsChance`/,
  ],
  [
    "cannot sample",
    () => sampledPack("delete engine.sampleChance;"),
    /`sampleChance` gave nothing/,
  ],
  ["cannot judge a sample", () => sampledPack("delete engine.isValidMove;"), /lacks `isValidMove`/],
]) {
  test(`an engine that ${fault} is told so`, () => {
    const failures = errorsOf(pack()).filter(({ code }) => code === "engine-failed");
    assert.match(failures.map((each) => each.message).join("\n"), message);
  });
}
