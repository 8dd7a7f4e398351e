// Several copies of an engine must give what one gives.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { dicePack, nimPack, stonesPack } from "../../support/external.js";
import {
  edit,
  filesIn,
  generate,
  mangala,
  output,
  read,
  scratch,
  write,
} from "../../support/run.js";
import { startWatch } from "../../support/watch.js";

/** Makes each move slow, so that further copies are worth starting, and notes who plays it. */
const SLOW = `import fs from "node:fs";
const quick = engine.applyMove;
engine.applyMove = (...given) => {
  fs.appendFileSync("players", process.pid + "\\n");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  return quick(...given);
};`;

/** Nim with many boards, each of which needs its own calls. */
function slowNim(changes = "", options = {}) {
  const pack = nimPack(SLOW + changes, options);
  const puzzle = (_, i) => `- { id: p${i}, board: { heap: ${4 * i + 13} }, task: trap }\n`;
  write(pack, "puzzles.yaml", Array.from({ length: 100 }, puzzle).join(""));
  edit(pack, "rules.yaml", "tasks:\n", "tasks:\n  trap: { leavesTrap: true }\n");
  edit(pack, "game.yaml", /$/, "lawMoves: 100\n");
  edit(pack, "texts/en.yaml", /$/, "LessonTaskTrap: Set a trap.\n");
  return pack;
}

function check(pack, threads) {
  fs.rmSync(path.join(pack, "players"), { force: true });
  const { status, stdout, stderr } = mangala(["check", pack, "--threads", `${threads}`]);
  return { status, stdout, stderr };
}

const copiesUsedBy = (pack) => new Set(read(pack, "players").trim().split("\n")).size;

for (const asCommand of [false, true]) {
  test(`a busy ${asCommand ? "command" : "module"} gets a copy for each thread`, () => {
    const pack = slowNim('console.log("starting");', { asCommand });
    const alone = check(pack, 1);
    assert.deepEqual(
      [alone.status, alone.stderr, copiesUsedBy(pack)],
      [0, "engine: starting\n", 1],
    );
    assert.deepEqual(check(pack, 2), alone);
    assert.equal(copiesUsedBy(pack), 2);
  });
}

test("the generated files and the locks are the same for any number of copies", () => {
  for (const make of [() => stonesPack(9), dicePack]) {
    const [one, many] = ["1", "5"].map((threads) => {
      const pack = make();
      edit(pack, "game.yaml", /lawMoves.*\n|$/, "lawMoves: 200\n");
      output(["accept", pack, "--threads", threads]);
      const files = filesIn(generate(pack, "--target", "json,svg,site", "--threads", threads));
      return JSON.stringify([files, read(pack, "rules.lock"), read(pack, "texts.lock")]);
    });
    assert.ok(one === many);
  }
});

for (const [what, fault] of [
  ["throws", 'throw new Error("heap " + board.heap)'],
  ["exits", "process.exit(board.heap % 100)"],
]) {
  test(`an engine that ${what} on many boards gets the same report from any number of copies`, () => {
    const pack = slowNim(`const slow = engine.applyMove;
engine.applyMove = (board, ...rest) => { if (board.heap > 300) ${fault}; return slow(board, ...rest); };`);
    const alone = check(pack, 1);
    assert.match(alone.stdout, /engine-failed.*"heap":301/s);
    for (const threads of [2, 5]) assert.equal(check(pack, threads).stdout, alone.stdout);
  });
}

test("a call that ends the engine is not sent again by another thread", () => {
  const pack = nimPack(`import fs from "node:fs";
engine.getValidMoves = (board, ...rest) =>
  board.heap === 33 ? fs.appendFileSync("ends", ".") || process.exit(1) : getValidMoves(board, ...rest);`);
  edit(pack, "game.yaml", "heap: 7", "heap: 50");
  assert.match(check(pack, 4).stdout, /exited with code 1/);
  assert.equal(read(pack, "ends"), ".");
});

test("a crash that leaves a lock file behind is reported, and not the failure to start again", () => {
  for (const threads of [1, 2, 4]) {
    const pack = nimPack(
      `import fs from "node:fs";
fs.writeFileSync("lock", "", { flag: "wx" });
engine.applyMove = (board, ...rest) => board.heap === 3 ? process.exit(3) : applyMove(board, ...rest);`,
      { asCommand: true },
    );
    assert.match(check(pack, threads).stdout, /exited with code 3.*applyMove\(\{"heap":3\}/s);
  }
});

test("once the engine has hung, no more calls are sent to it only to play ahead", () => {
  const pack = slowNim(
    `const slow = engine.getValidMoves;
engine.getValidMoves = (board, ...rest) => {
  if (board.heap !== 50) for (fs.appendFileSync("hangs", "."); ; );
  return slow(board, ...rest);
};`,
    { timeout: 2 },
  );
  edit(pack, "game.yaml", "heap: 7", "heap: 50");
  assert.match(check(pack, 2).stdout, /did not answer/);
  // One call for each of the two threads, and at most two of the threads that play ahead.
  assert.ok(read(pack, "hangs").length <= 4, read(pack, "hangs"));
});

test("an answer that changes on one move of a lesson is found by any number of threads", () => {
  const pack = nimPack(`engine.applyMove = (board, move, ...rest) =>
  ({ ...applyMove(board, move, ...rest), ...(board.heap === 6 && move === 3 && { id: Math.random() }) });`);
  for (const threads of [1, 2, 4])
    assert.match(check(pack, threads).stdout, /differently the second time/);
});

test("--watch asks each copy for the files that it has used", async (t) => {
  const noting = 'engine.getFiles = () => fs.appendFileSync("asked", process.pid + "\\n");';
  const pack = slowNim(noting, { asCommand: true });
  const watch = startWatch(pack, scratch(), ["--target", "json", "--threads", "2"]);
  t.after(() => watch.stop());
  await watch.next();
  const copiesIn = (file) => new Set(read(pack, file).trim().split("\n"));
  assert.deepEqual([copiesIn("asked").size, copiesIn("asked")], [2, copiesIn("players")]);
});

test("an engine that cannot run twice at once runs once", () => {
  const pack = slowNim('fs.writeFileSync("lock", "", { flag: "wx" });', { asCommand: true });
  assert.equal(check(pack, 4).status, 0);
  assert.equal(copiesUsedBy(pack), 1);
});

test("an engine whose copies disagree is reported", () => {
  const pack = slowNim(`const slow = engine.applyMove;
engine.applyMove = (...given) => ({ ...slow(...given), seed: process.pid });`);
  assert.match(check(pack, 2).stdout, /answered the same call differently/);
});
