import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { loadClient } from "../support/client.js";
import { jumpsPack } from "../support/external.js";
import { section } from "../support/pages.js";
import {
  BINARY,
  copyWithoutPuzzles,
  mangala,
  output,
  PACKS,
  ROOT,
  read,
  scratch,
  write,
} from "../support/run.js";

const STAND_IN = path.join(ROOT, "tests/support/stand_in.js");
const verify = (command, ...flags) =>
  mangala(["verify", "--games", "20", ...flags, "--", ...command]);

for (const name of PACKS) {
  test(`${name}: our engine passes, and so does the generated one behind the docs' adapter`, () => {
    const pack = copyWithoutPuzzles(name);
    const verifyPack = (...command) =>
      output(["verify", "--games", "20", "--game", pack, "--", ...command]);
    assert.doesNotMatch(verifyPack(BINARY, "outcome", "--batch", "--game", name), /Unchecked/);

    const { out } = loadClient(pack);
    const adapter = /```js\n(.*?)```/s.exec(section("drift.md", "Comparing two engines"))[1];
    write(out, "adapter.mjs", adapter.replace("./engine.js", "./js/index.js"));
    verifyPack("node", path.join(out, "adapter.mjs"));
  });
}

test("legal moves are compared if the answers have them, and otherwise the report says so", () => {
  const pack = jumpsPack();
  const verifyJumps = (changes, moves) => {
    const other = jumpsPack(changes);
    write(
      other,
      "adapter.mjs",
      `import { createInterface } from "node:readline";
      import engine from "./engine.mjs";
      for await (const line of createInterface({ input: process.stdin })) {
        const { board, move, player } = JSON.parse(line);
        const outcome = engine.applyMove(board, move, player);
        const moves = engine.getValidMoves(outcome.board, 3 - player).reverse();
        console.log(JSON.stringify({ board: outcome.board, ${moves} }));
      }`,
    );
    return verify(["node", path.join(other, "adapter.mjs")], "--game", pack);
  };
  assert.match(verifyJumps("mayStop = true;", "").stdout, /^ok.*Legal moves went unchecked/s);
  assert.match(verifyJumps("", "moves").stdout, /^ok.*\nChecked: board, moves\n(?!.*Legal moves)/s);
  const { status, stdout } = verifyJumps("mayStop = true;", "moves");
  assert.equal(status, 1);
  assert.match(stdout, /only the rules allow +\(none\)\n +only the engine allows +\d+x\d+/);
});

test("an engine may give only some fields, and the report names the rest", () => {
  const { status, stdout } = verify(["node", STAND_IN]);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /Checked: board, extraTurn\nUnchecked.*capture, captured/);
});

for (const [fault, expected] of Object.entries({
  // Nine stones from the last pit are the fewest to reach the other store.
  noSkip:
    /behaves as `skipOpponentStore: false`\..*"board":\[0,0,0,0,0,9,\d+,[01,]{12}\d+\],"move":5.*The engine\n/s,
  ownerSweeps: /behaves as `remainder: owner`\./,
  lapForOneSeat:
    /No option explains it\. The fields that differ: extraTurn\..*`mover: 2`.*`skippedStore: true`.*,15,\d+\],"move":12/s,
})) {
  test(`the planted fault ${fault} is named, on a small board`, () => {
    const { status, stdout } = verify(["node", STAND_IN, fault]);
    assert.equal(status, 1);
    assert.match(stdout, expected);
  });
}

test("a harmless difference does not hide a real one, which comes first with its option", () => {
  const { status, stdout } = verify(["node", STAND_IN, "lastExtraTurn", "noSkip"]);
  assert.equal(status, 1);
  assert.match(
    stdout,
    /Cause 1 of 2.*`skipOpponentStore: false`.*\n {2}board +rules.*Cause 2 of 2.*differ: extraTurn\..*`endsGame: true`.*\n {2}extraTurn +rules +false/s,
  );
});

test("a misnamed field fails, and is named", () => {
  const { status, stdout } = verify(["node", STAND_IN, "capitalBoard"]);
  assert.equal(status, 1);
  assert.match(stdout, /^failed: .*`Board`.*name it `board`/);
  assert.doesNotMatch(stdout, /agrees/);
});

test("several options can explain an engine together", () => {
  assert.match(
    verify([BINARY, "outcome", "--batch", "--game", "kalah"]).stdout,
    /`firstStoneStays: false`, `evenCapture: false`, `remainder: owner`/,
  );
});

for (const [script, expected, seconds = "60"] of [
  ["exit 3", /exited with code 3/],
  ["kill -KILL $$", /killed by signal 9/],
  ["echo Starting up; cat", /printed `Starting up`/],
  ["tr '\\0' x < /dev/zero", /no end of line/],
  ["yes {}", /did not read its input/, "2"],
  ["while read -r line; do echo {}; done", /no field of an outcome/],
  [`while read -r line; do echo '{"error":"oops"}'; done`, /engine +"oops"/],
]) {
  test(`an engine that runs \`${script}\` fails with a clear message`, () => {
    const { status, stdout, stderr } = verify(
      ["sh", "-c", script],
      "--timeout",
      seconds,
      "--games",
      "60",
    );
    assert.equal(status, 1);
    assert.match(stdout + stderr, expected);
  });
}

test("a command that is absent or cannot start is bad usage", () => {
  assert.deepEqual([verify(["./no-such-engine"]).status, mangala(["verify"]).status], [2, 2]);
});

/** An engine that hangs, with a child of its own whose id it leaves in a file. */
function hangingEngine(then = ":") {
  const file = path.join(scratch(), "pid");
  const until = async (isSo) => {
    for (let tries = 0; tries < 500 && !isSo(); tries++) await sleep(20);
    assert.ok(isSo());
  };
  const state = () =>
    spawnSync("cat", [`/proc/${read(file).trim()}/stat`], { encoding: "utf8" }).stdout;
  return {
    command: ["sh", "-c", `sleep 60 2>&- & echo $! > ${file}; ${then}; wait`],
    started: () => until(() => fs.existsSync(file) && read(file).endsWith("\n")),
    gone: () => until(() => /^$|\) Z /.test(state())),
  };
}

test("an engine that hangs is ended with its children", async () => {
  const engine = hangingEngine();
  assert.match(verify(engine.command, "--timeout", "1").stderr, /did not answer within 1 s.*flush/);
  await engine.gone();
});

test("Ctrl-C ends the engine too", async () => {
  const engine = hangingEngine();
  const child = spawn(BINARY, ["verify", "--timeout", "60", "--", ...engine.command], {
    stdio: "ignore",
  });
  await engine.started();
  child.kill("SIGINT");
  await once(child, "exit");
  await engine.gone();
});

test("a signal that comes as the engine starts ends it too", async () => {
  const engine = hangingEngine("kill -TERM $PPID");
  const child = spawn(BINARY, ["verify", "--games", "0", "--", ...engine.command], {
    stdio: "ignore",
  });
  assert.deepEqual(await once(child, "exit"), [null, "SIGTERM"]);
  await engine.gone();
});
