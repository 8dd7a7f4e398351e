// ci/test also runs this file under ThreadSanitizer.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { packOfProofs } from "../support/proofs.js";
import {
  BINARY,
  copyOfPack,
  edit,
  filesIn,
  generate,
  mangala,
  output,
  PACKS,
  read,
  write,
} from "../support/run.js";

/** Runs it on one thread and on several, and gives what both gave. */
function sameOnAnyThreads(...words) {
  const [one, several] = ["1", "5"].map((threads) => {
    const { status, stdout, stderr } = mangala([...words, "--threads", threads]);
    return { status, stdout, stderr };
  });
  assert.deepEqual(several, one);
  return one;
}

test("every game generates the same files on any number of threads", () => {
  for (const pack of [...PACKS.filter((name) => name !== "mangala"), packOfProofs()]) {
    const [one, several] = ["1", "5"].map((threads) =>
      filesIn(generate(pack, "--no-cache", "--threads", threads)),
    );
    assert.deepEqual(several, one);
  }
});

test("false lessons and laws get the same report, remedies and boards", () => {
  const pack = packOfProofs(
    "- { id: a, board: start, task: evenCapture }\n- { id: b, board: start, task: win, within: 2 }\n",
  );
  edit(pack, "game.yaml", "firstStoneStays: true", "firstStoneStays: false");
  const { stdout } = sameOnAnyThreads("check", pack, "--no-cache");
  for (const code of ["false-law", "task-unsolvable"]) assert.ok(stdout.includes(`[${code}]`));
});

test("find finds the same puzzles in the same order, and gives up at the same place", () => {
  const lines = (...words) => sameOnAnyThreads("find", ...words).stdout.match(/^- /gm).length;
  assert.equal(lines("--task", "evenCapture", "--count", "200"), 200);
  assert.equal(lines("--task", "best", "--count", "3", "--pieces", "10-14"), 3);
  assert.equal(lines("--game", "trax", "--task", "win", "--within", "2", "--count", "2"), 2);
  // So few positions that threads judge some which have been taken meanwhile.
  const few = ["--game", "tictactoe", "--task", "win", "--pieces", "4", "--count", "300"];
  assert.equal(lines(...few), 300);
});

test("perft counts alike", () => {
  assert.equal(sameOnAnyThreads("perft", "start", "5").stdout, "6956\n");
});

test("a pack that is written as it is made is the same too, in both kinds of JSON", () => {
  const pack = copyOfPack();
  write(pack, "puzzles.yaml", output(["find", "--task", "evenCapture", "--count", "600"]));
  for (const flags of [[], ["--compact-json"]]) {
    const [one, several] = ["1", "5"].map((threads) =>
      filesIn(generate(pack, "--target", "json,ts,site", ...flags, "--threads", threads)),
    );
    assert.deepEqual(several, one);
  }
});

test("long work shows its progress on a terminal alone, and erases it", () => {
  // The engine is slow to load, so the work lasts on any machine.
  const pack = `${copyOfPack()}/own`;
  output(["init", "--own-engine", pack]);
  const sleep = "await new Promise((done) => setTimeout(done, 1600));\n";
  write(pack, "engine.mjs", sleep + read(pack, "engine.mjs"));
  const shown = spawnSync("script", ["-qec", `'${BINARY}' check --run-engine`, "/dev/null"], {
    cwd: pack,
    encoding: "utf8",
    env: { ...process.env, TERM: "xterm", NO_COLOR: "1" },
  });
  assert.equal(shown.status, 0, shown.stdout);
  const frames = shown.stdout.split("\r\x1b[K");
  assert.match(frames[1], /^\d+ s, \w+/);
  const piped = mangala(["check", "--run-engine"], { cwd: pack });
  assert.deepEqual([piped.stdout, piped.stderr], [frames.at(-1).replaceAll("\r", ""), ""]);
});
