// Runs that meet each other, a signal, or a full disk.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { quickPack } from "../support/editing.js";
import { nimPack } from "../support/external.js";
import { withSizeLimit } from "../support/mishaps.js";
import { BINARY, edit, filesIn, generate, output, read, scratch, setText } from "../support/run.js";

const exitOf = async (child) => (await once(child, "exit"))[0];
const inShell = (script, ...args) =>
  spawnSync("bash", ["-c", script, BINARY, ...args], { encoding: "utf8" });

test("generate waits for the folder, so two runs never mix their files", async () => {
  // `accept` holds its pack's folder, and this engine holds `accept` until it is let go.
  const out = nimPack(`import fs from "node:fs";
if (!fs.existsSync("loaded")) for (const file of ["loaded", "held"]) fs.writeFileSync(file, "");
while (fs.existsSync("held")) await new Promise((resolve) => setTimeout(resolve, 20));`);
  const holder = exitOf(spawn(BINARY, ["accept", out]));
  while (!fs.existsSync(path.join(out, "held"))) await sleep(20);
  const before = filesIn(out);
  const packs = ["kalah", "tictactoe"].map(quickPack);
  for (const pack of packs) edit(pack, "game.yaml", /^id: .*/m, "id: ours");
  const runs = packs.map((pack) =>
    spawn(BINARY, ["generate", pack, "--out", out, "--target", "json,ts"]),
  );
  const exits = Promise.all(runs.map(exitOf));
  const said = await Promise.all(
    runs.map((run) => Promise.race([once(run.stderr, "data"), exits])),
  );
  const meanwhile = filesIn(out);
  fs.rmSync(path.join(out, "held"));
  assert.deepEqual([meanwhile, await exits, await holder], [before, [0, 0], 0]);
  for (const text of said) assert.match(String(text), /^waiting for another run/);
  const last = packs[Number(read(out, "tutorial.json").includes("tictactoe"))];
  for (const [name, text] of Object.entries(filesIn(generate(last, "--target", "json,ts"))))
    if (/\.(json|ts)$/.test(name)) assert.equal(read(out, name), text);
});

test("find prints each puzzle as it is found", async () => {
  // Too few for any buffer to fill, and then a long search for more.
  const child = spawn(BINARY, [
    "find",
    "--game",
    "tictactoe",
    "--task",
    "win",
    "--pieces",
    "4",
    "--difficulty",
    "easy",
    "--count",
    "100000",
  ]);
  const [first] = await once(child.stdout, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  assert.match(String(first), /^(- \{ id: win-.*\n)+$/);
});

test("init leaves nothing behind when it cannot write, and can be tried again", () => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "ours.txt"), "kept");
  for (const target of [path.join(folder, "a/b"), folder]) {
    const { status, stderr } = withSizeLimit(20, ["init", target]);
    assert.deepEqual([status, fs.readdirSync(folder)], [2, ["ours.txt"]]);
    assert.match(stderr, /cannot write/);
  }
  output(["init", path.join(folder, "a/b")]);
});

for (const [kind, link] of [
  ["symbolic", fs.symlinkSync],
  ["hard", fs.linkSync],
]) {
  test(`accept keeps a ${kind} link to the lock, and its mode, and a failed one its bytes`, () => {
    const pack = quickPack();
    const [lock, real] = [path.join(pack, "texts.lock"), path.join(scratch(), "shared.lock")];
    fs.renameSync(lock, real);
    link(real, lock);
    fs.chmodSync(real, 0o664);
    const before = read(real);
    setText(pack, "tr", "NotNow", "Sonra");
    assert.deepEqual([withSizeLimit(4, ["accept", pack]).status, read(real)], [2, before]);
    output(["accept", pack]);
    assert.notEqual(read(real), before);
    assert.deepEqual([read(lock), fs.statSync(real).mode & 0o777], [read(real), 0o664]);
    assert.deepEqual(fs.readdirSync(path.dirname(real)), ["shared.lock"]);
  });
}

test("verify survives a hang-up under nohup", () => {
  const engine = 'kill -HUP $PPID; exec "$0" outcome --batch --game tictactoe';
  const { status, stdout } = inShell(
    'nohup "$0" verify --game tictactoe --games 1 -- sh -c "$1" "$0"',
    engine,
  );
  assert.deepEqual([status, stdout.slice(0, 3)], [0, "ok:"]);
});

test("a dumb terminal gets no escape codes", () => {
  const shown = (TERM) =>
    spawnSync(
      "script",
      ["-qec", `'${BINARY}' solve start --set stones=9 --time 2 --memory 16M`, "/dev/null"],
      {
        env: { ...process.env, TERM, XDG_CACHE_HOME: scratch() },
        encoding: "utf8",
      },
    ).stdout;
  assert.ok(shown("xterm").includes("\u001B["));
  assert.match(shown("dumb"), /^Player 1's final lead/);
});

test("a closed pipe ends a run quietly, and a full disk does not", () => {
  // Each `echo` fails once the reader has gone, so mangala starts with a pipe that is closed.
  const closed = `(trap "" PIPE; while echo 2>&-; do :; done; trap - PIPE; "$0" "$@") | true`;
  for (const game of ["kalah", nimPack()]) {
    const args = ["moves", "start", "--game", game];
    const { stderr, stdout } = inShell(`${closed}; echo $PIPESTATUS`, ...args);
    // A shell reports the end by SIGPIPE as 141.
    assert.deepEqual([stderr, stdout], ["", "141\n"]);
    assert.match(inShell('"$0" "$@" >/dev/full', ...args).stderr, /cannot write the output/);
  }
});
