// ci/full also runs this file under ThreadSanitizer.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { nimPack } from "../support/external.js";
import { gatedPack } from "../support/mishaps.js";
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

test("recording shows how far it has come", async () => {
  // The engine stalls in the search, on the first board that `check` does not reach, until then.
  // On one thread, only the search loads the engine a second time.
  const pack = nimPack(`import fs from "node:fs";
    const isSearch = fs.existsSync("loaded");
    fs.writeFileSync("loaded", "");
    engine.getValidMoves = (board, ...rest) => {
      while (isSearch && board.heap === 2 && !fs.existsSync("shown"));
      return getValidMoves(board, ...rest);
    };`);
  const child = spawn("script", ["-qec", `'${BINARY}' accept --threads 1`, "/dev/null"], {
    cwd: pack,
    env: { ...process.env, TERM: "xterm" },
  });
  const closed = once(child, "close");
  let shown = "";
  for await (const piece of child.stdout.setEncoding("utf8")) {
    shown += piece;
    if (/recording games: \d+%/.test(shown)) write(pack, "shown", "");
  }
  assert.deepEqual(await closed, [0, null], shown);
  assert.match(shown, /\d+ s, recording games: \d+%/);
});

test("long work shows its progress on a terminal alone, and erases it", async () => {
  // The engine does not finish loading until progress is shown, so no machine is too fast for this.
  const pack = gatedPack('console.log("loaded");');
  write(pack, "gate", "");
  const child = spawn("script", ["-qec", `'${BINARY}' check`, "/dev/null"], {
    cwd: pack,
    env: { ...process.env, TERM: "xterm", NO_COLOR: "1" },
  });
  const closed = once(child, "close");
  let shown = "";
  for await (const piece of child.stdout.setEncoding("utf8")) {
    shown += piece;
    fs.rmSync(path.join(pack, "gate"), { force: true });
  }
  assert.deepEqual(await closed, [0, null]);
  const erase = "\r\x1b[K";
  assert.match(shown.split(erase)[1], /^\d+ s, checking$/);
  const leftOnScreen = shown.split("\r\n").map((line) => line.split(erase).at(-1));
  const piped = mangala(["check"], { cwd: pack });
  assert.equal(piped.stderr, "engine: loaded\n");
  assert.equal(leftOnScreen.join("\n"), piped.stderr + piped.stdout);
});
