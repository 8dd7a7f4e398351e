import assert from "node:assert/strict";
import { test } from "node:test";
import YAML from "yaml";
import { loadClient } from "../support/client.js";
import { section } from "../support/pages.js";
import {
  batch,
  copyOfPack,
  diagnostics,
  generate,
  LONG,
  mangala,
  output,
  readJson,
  write,
} from "../support/run.js";

const find = (...args) => YAML.parse(output(["find", ...args]));

function proved(puzzles, name = "mangala") {
  const pack = copyOfPack(name);
  write(pack, "puzzles.yaml", YAML.stringify(puzzles));
  return readJson(generate(pack, "--target", "json", "--strict"), "tutorial.json").puzzles;
}

test("find gives distinct puzzles that check, the same for a seed", () => {
  const args = ["--task", "evenCapture", "--count", "20", "--seed", "4"];
  const found = find(...args);
  assert.deepEqual(find(...args), found);
  assert.notDeepEqual(find(...args, "--seed", "5"), found);
  assert.equal(new Set(found.map(({ board }) => String(board))).size, 20);
  assert.equal(proved(found).length, 20);
});

test("find keeps to what is asked", () => {
  for (const puzzle of proved(
    find(
      "--task",
      "win",
      "--within",
      "2",
      "--single",
      "--stones",
      "8-12",
      "--difficulty",
      "hard",
      "--count",
      "3",
    ),
  )) {
    const inPlay = 48 - puzzle.board[6] - puzzle.board[13];
    assert.deepEqual(
      [
        puzzle.par,
        puzzle.difficulty,
        puzzle.moves.filter(({ passes }) => passes).length,
        inPlay >= 8 && inPlay <= 12,
      ],
      [2, "hard", 1, true],
    );
  }
});

test("find says so when there are too few", {
  skip: process.env.MANGALA ? "slow under the sanitizers" : LONG.skip,
}, () => {
  const { status, stdout, stderr } = mangala([
    "find",
    "--game",
    "tictactoe",
    "--task",
    "{ place: centre }",
    "--stones",
    "0",
  ]);
  assert.deepEqual([status, YAML.parse(stdout).length], [1, 1]);
  assert.match(stderr, /found only 1 of 5/);
});

test("the board that check suggests works", () => {
  const pack = copyOfPack();
  write(pack, "puzzles.yaml", "- { id: p, board: start, task: evenCapture }\n");
  const board = JSON.parse(/nearest board that works is (.*)/.exec(diagnostics(pack)[0].help)[1]);
  assert.ok(
    batch([0, 1, 2, 3, 4, 5].map((move) => ({ board, move }))).some(
      ({ capture }) => capture === "even",
    ),
  );
});

test("the docs' examples are true", () => {
  const examples = YAML.parse(
    /```yaml\n(.*?)```/s.exec(section("packs.md", "Lessons of several moves"))[1],
  );
  assert.deepEqual(
    proved(examples).map(({ par }) => par),
    [3, 1, 3],
  );
});

test("a win on the opponent's move counts, in a branch of `any` too", () => {
  const pack = copyOfPack();
  const task = "{ any: [{ result: win }, { captured: 40 }] }";
  write(
    pack,
    "puzzles.yaml",
    `- { id: p, board: [0,2,0,1,1,0,23,0,0,0,2,0,1,18], task: ${task}, within: 1 }\n`,
  );
  assert.deepEqual(
    diagnostics(pack).map(({ code }) => code),
    ["missing-text", "missing-text"],
  );
  write(pack, "puzzles.yaml", "");
  assert.deepEqual(diagnostics(pack), []);
});

test("a fork is a win in two", () => {
  const [{ par, moves }] = proved(
    [{ id: "p", board: "xo./.x./..o", task: "win", within: 2 }],
    "tictactoe",
  );
  assert.deepEqual(
    [par, moves.filter(({ passes }) => passes).map(({ move }) => move)],
    [2, [3, 6]],
  );
});

// A search of the test's own, over the generated engine, judges every move of every shipped tree.
const { api } = loadClient("mangala");
const outcomesOf = (board, player) =>
  api.getLegalMoves(board, player).map((move) => api.getMoveOutcome(board, move));

function keepsInReach(task, outcome, movesLeft) {
  if (outcome.mover === 1 ? api.fulfilsTask(task, outcome) : task === "win" && outcome.winner === 1)
    return true;
  if (outcome.endsGame) return false;
  const next = outcomesOf(outcome.board, outcome.nextPlayer);
  if (outcome.nextPlayer === 2) return next.every((reply) => keepsInReach(task, reply, movesLeft));
  return movesLeft > 0 && next.some((move) => keepsInReach(task, move, movesLeft - 1));
}

const leads = new Map();
function finalLead({ board, endsGame, nextPlayer }) {
  if (endsGame) return board[6] - board[13];
  const key = `${board} ${nextPlayer}`;
  if (!leads.has(key))
    leads.set(
      key,
      (nextPlayer === 1 ? Math.max : Math.min)(...outcomesOf(board, nextPlayer).map(finalLead)),
    );
  return leads.get(key);
}

function expectRightVerdicts(state) {
  const { task } = state.lesson;
  const outcomes = outcomesOf(state.board, 1);
  const judges = {
    best: (outcome) => finalLead(outcome) === Math.max(...outcomes.map(finalLead)),
    keepWinning: (outcome) => finalLead(outcome) > 0,
  };
  for (const outcome of outcomes) {
    const turn = api.playLesson(state, outcome.move);
    const expected =
      judges[task]?.(outcome) ??
      ((state.lesson.within || api.fulfilsTask(task, outcome)) &&
        keepsInReach(task, outcome, state.movesLeft - 1));
    assert.equal(turn.passes, expected, `${state.lesson.id}: ${outcome.move} on ${state.board}`);
    if (turn.next) expectRightVerdicts(turn.next);
  }
}

test("the shipped puzzles accept every right move and no other, and have their true par", () => {
  assert.equal(api.PUZZLES.length, 30);
  assert.deepEqual(
    new Set(api.PUZZLES.map(({ difficulty }) => difficulty)),
    new Set(["easy", "medium", "hard"]),
  );
  for (const puzzle of api.PUZZLES) {
    expectRightVerdicts(api.startLesson(puzzle));
    const canDoIn = (moves) =>
      outcomesOf(puzzle.board, 1).some((outcome) => keepsInReach(puzzle.task, outcome, moves - 1));
    if (puzzle.within)
      assert.deepEqual([canDoIn(puzzle.par), canDoIn(puzzle.par - 1)], [true, false], puzzle.id);
  }
});

test("a scripted lesson plays its replies, in the client and in the terminal", () => {
  const pack = copyOfPack();
  write(
    pack,
    "puzzles.yaml",
    `- id: p
  board: start
  steps: [{ task: extraTurn }, { task: anyMove, reply: [11, 7] }, { task: anyMove }]
`,
  );
  assert.deepEqual(
    diagnostics(pack).map(({ code }) => code),
    ["illegal-move"],
  );
  write(
    pack,
    "puzzles.yaml",
    "- { id: p, board: start, steps: [{ task: extraTurn }, { task: anyMove, reply: 11 }, { task: anyMove }] }\n",
  );
  const { api: own } = loadClient(pack);
  const first = own.playLesson(own.startLesson(own.PUZZLES[0]), 3);
  const second = own.playLesson(first.next, 0);
  assert.deepEqual(
    [first.replies, second.replies.map(({ move }) => move), second.next.movesLeft],
    [[], [11], 1],
  );
  assert.match(
    output(["play", "--game", pack, "--lesson", "p"], { input: "4\n1\n2\n" }),
    /Good move.*The bot sowed 4 stones from its pit 5.*Well done!\n$/s,
  );
});
