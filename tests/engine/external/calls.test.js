// How many calls a run makes, and what a large turn still gets for them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codesOf } from "../../support/editing.js";
import { callsOf, nimPack, passingPack, starterPack, stonesPack } from "../../support/external.js";
import {
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  read,
  readJson,
  scratch,
  setText,
} from "../../support/run.js";

test("--verbose counts the calls that the engine gets, by step and by function", () => {
  const pack = nimPack(`import fs from "node:fs";
engine.applyMove = (...given) => { fs.appendFileSync("moves", "."); return applyMove(...given); };`);
  const { stdout, stderr } = mangala(["check", pack, "--verbose"]);
  assert.equal(Number(/^ +applyMove +(\d+)/m.exec(stderr)[1]), read(pack, "moves").length);
  assert.match(stderr, /^ +proving +[1-9]\d* +\d\.\d+$/m);
  const [bySteps, byFunctions] = stderr.match(/(?<=^ +total +)\d+/gm);
  assert.equal(bySteps, byFunctions);
  assert.equal(stdout, mangala(["check", pack]).stdout);
});

test("playing ahead on other threads makes hardly any call that is not needed", () => {
  const pack = starterPack();
  const [alone, shared] = ["1", "4"].map((threads) =>
    callsOf(["check", pack, "--threads", threads]),
  );
  assert.ok(shared < 1.15 * alone, `${shared} against ${alone}`);
});

// 17 by 17 is the largest board whose moves are all listed in the output.
for (const size of [17, 19, 30]) {
  test(`on ${size} by ${size} cells, generate adds a few calls for each cell to check's`, () => {
    const pack = stonesPack(size);
    const added = callsOf(["generate", pack, "--out", scratch()]) - callsOf(["check", pack]);
    assert.ok(added < 6 * size * size + 500, `${added}`);
  });
}

test("a card game does not play the 286 replies to each of a lesson's 286 moves", () => {
  const [pack, out] = [passingPack(), scratch()];
  const calls = callsOf(["generate", pack, "--out", out]);
  assert.equal(readJson(out, "tutorial.json").rules[0].lesson.moves.length, 286);
  assert.ok(calls < (286 * 286) / 4, `${calls}`);
});

test("on a large board, each miss is still followed by the opponent's win", () => {
  const { rules } = readJson(generate(stonesPack(17), "--target", "json"), "tutorial.json");
  const blocking = 17 + 4;
  const { moves } = rules[1].lesson;
  assert.equal(moves.length, 17 * 17 - 8);
  for (const { move, passes, line } of moves)
    assert.equal(line?.[0].move, passes || move === blocking ? undefined : blocking);
});

test("on a large board, a lesson that praises a move into a loss is still found, in few calls", () => {
  const pack = stonesPack(19);
  edit(pack, "rules.yaml", "task: win", "task: { line: { atMost: 2 } }");
  edit(pack, "texts/en.yaml", "LessonTaskWin:", "LessonTaskWinning:");
  assert.ok(codesOf(diagnostics(pack)).includes("praised-loss"));
  // Without the threat, no reply wins, and so nothing ends the search early.
  edit(pack, "rules.yaml", /2,2,2,2/g, "2,0,0,2");
  assert.ok(!codesOf(diagnostics(pack)).includes("praised-loss"));
  assert.ok(callsOf(["check", pack]) < 20_000);
});

test("a forbidden move is never played, not even ahead of time to measure its facts", () => {
  const pack = nimPack(`engine.getScore = () => [0, 0];
engine.getForbiddenMoves = () => [{ move: 4, ban: "greed" }];
engine.applyMove = (board, move, ...others) => {
  if (move === 4) throw new Error("an illegal move");
  return applyMove(board, move, ...others);
};`);
  edit(pack, "game.yaml", "facts:", "bans: [greed]\nmeasured: [scoreGain]\nfacts:");
  edit(pack, "rules.yaml", "    lesson:", "    forbidden: [{ board: start, move: 4 }]\n$&");
  setText(pack, "en", "ForbiddenGreed", "That is too many.");
  output(["accept", pack]);
});
