// A dice game for three as a team's own engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../../support/client.js";
import { dicePack } from "../../support/external.js";
import {
  BINARY,
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  readJson,
  scratch,
  write,
} from "../../support/run.js";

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

test("other weights make the texts stale, though no board plays differently, and verify finds them", () => {
  const pack = dicePack();
  output(["accept", pack, "--all"]);
  const other = dicePack();
  for (const each of [pack, other])
    edit(each, "engine.mjs", "[2, 1, 1, 1, 1, 1]", "[2, 1, 1, 1, 1, 3]");
  assert.match(
    errorsOf(pack).find(({ code }) => code === "stale-text").message,
    /`RuleRollingText1` may no longer be true.*differs in `odds`/,
  );
  const theirs = [BINARY, "outcome", "--batch", "--game", other];
  const { status, stdout } = mangala([
    "verify",
    "--games",
    "2",
    "--game",
    dicePack(),
    "--",
    ...theirs,
  ]);
  assert.deepEqual([status, /The fields that differ: (.*)\./.exec(stdout)[1]], [1, "weight"]);
});

test("a sample that the engine itself refuses, and a missing `chance`, are told so", () => {
  const refusing = sampledPack('engine.sampleChance = () => "roll 9";');
  assert.match(errorsOf(refusing)[0].message, /lists the move `roll 9`, and then refuses it/);
  const forgetful = dicePack();
  edit(forgetful, "game.yaml", "chance: true\n", "");
  assert.match(errorsOf(forgetful)[0].help, /write `chance: true` in game.yaml/);
});

/** A game whose boards are the keys of `moves`. At `Roll`, chance moves. */
function graphPack(moves, task) {
  const pack = scratch();
  const files = {
    "game.yaml":
      "format: 2\nid: g\nengine: { module: engine.mjs }\nlanguages: [en]\nchance: true\nfacts: { rolls: flag }\n",
    "rules.yaml": `rules: [{ id: r, lesson: { board: First, ${task} } }]\n`,
    "texts/en.yaml": "GameTitle: G\nRuleRTitle: R\nRuleRText1: Play.\nLessonTaskR: Go.\n",
    "engine.mjs": `const moves = ${JSON.stringify(moves)};
const winners = { Won: 1, Lost: 2 };
const playerOf = (board) => (["First", "Last"].includes(board) ? 1 : 2);
export default {
  initialBoard: () => "First",
  getPlayer: playerOf,
  getChances: (board) => (board === "Roll" ? moves.Roll.map((move) => ({ move, weight: 1 })) : null),
  getValidMoves: (board) => moves[board] ?? [],
  applyMove: (_, board) => ({
    board,
    rolls: board === "Roll",
    ...(winners[board] ? { winner: winners[board] } : { nextPlayer: playerOf(board) }),
  }),
};`,
  };
  for (const [file, text] of Object.entries(files)) write(pack, file, text);
  return pack;
}

test("a roll that can come round again is judged alike in any order, and is unproved if nothing refutes it", () => {
  const codesOf = (Roll, Last) => {
    const moves = { First: ["Won", "Roll", "Again"], Roll, Again: ["Roll"], Last };
    return errorsOf(graphPack(moves, "task: { result: win }, within: 2")).map(
      ({ message }) => message,
    );
  };
  assert.deepEqual(
    [codesOf(["Again", "Last"], ["Lost"]), codesOf(["Last", "Again"], ["Lost"])],
    [[], []],
  );
  assert.match(codesOf(["Again", "Last"], ["Won"]).join(), /next turn may never come/);
});

test("a praised move that loses whatever is rolled is a warning, and one that may lose is not", () => {
  const warningsOf = (High) => {
    const moves = {
      First: ["Roll", "Drawn"],
      Roll: ["Low", "High"],
      Low: ["Lost"],
      High,
      Last: ["Won"],
      Drawn: ["Last"],
    };
    const pack = graphPack(moves, "task: { rolls: true }");
    return diagnostics(pack)
      .filter(({ code }) => code === "praised-loss")
      .map(({ message }) => message);
  };
  assert.match(warningsOf(["Lost"]).join(), /lets the opponent win at once whatever is rolled/);
  assert.deepEqual(warningsOf(["Last"]), []);
});

test("tokens that share a cell are all drawn in the terminal, and each is tapped where it stands", () => {
  const pack = dicePack(`engine.getPieces = ({ scores }) =>
  scores.map((score, i) => ({ cell: Math.min(score, 12), kind: "white", numeral: i + 1, ofPlayer: i + 1 }));`);
  write(pack, "look.yaml", "layout: { grid: [13, 1] }\n");
  assert.match(output(["moves", "start", "--game", pack]), /│ ×3 │.*\n×3: w1 w2 w3\n/s);
  const board = { scores: [0, 0, 0], player: 2, pot: 4, isRolling: false };
  const { steps } = JSON.parse(
    output(["outcome", JSON.stringify(board), "hold", "--json", "--game", pack]),
  );
  assert.deepEqual(steps, [{ kind: "move", from: 0, cells: [4] }]);
  assert.deepEqual(
    bundleClient(generate(pack, "--target", "ts")).getMoveOutcome(board, "hold").steps,
    steps,
  );
});
