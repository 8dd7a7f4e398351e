import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { BINARY, batch, mangala, output, scratch, write } from "../../support/run.js";

const withCache = (folder) => ({ env: { ...process.env, XDG_CACHE_HOME: folder } });
const solve = (args, folder = scratch()) =>
  JSON.parse(output(["solve", ...args, "--json"], withCache(folder)));
const tablesIn = (folder) =>
  fs.existsSync(path.join(folder, "mangala"))
    ? fs.readdirSync(path.join(folder, "mangala")).sort()
    : [];

// Its value is 2, and it is just long enough a search to want a table worth keeping.
const KALAH_3 = ["start", "--game", "kalah", "--set", "stones=3", "--memory", "6M"];

test("the best line ends with the value, from either seat", () => {
  for (const [board, player] of [
    ["0,1,6,1,0,2,20,0,0,6,0,4,4,4", 1],
    ["0,0,6,0,4,4,4,0,1,6,1,0,2,20", 2],
  ]) {
    const { value, line, moves } = solve([board, "--player", String(player), "--all-moves"]);
    const { score } = line.reduce((outcome, move) => batch([{ board: outcome.board, move }])[0], {
      board,
    });
    assert.deepEqual(
      [value, score[player - 1] - score[2 - player], Math.max(...moves.map((move) => move.value))],
      [10, 10, 10],
    );
  }
});

test("tic-tac-toe is a draw, and only the centre holds against a corner", () => {
  assert.equal(solve(["start", "--game", "tictactoe"]).value, 0);
  const { moves } = solve(["x........", "--game", "tictactoe", "--all-moves"]);
  assert.deepEqual(
    moves.map(({ value }) => value),
    [-1, -1, -1, 0, -1, -1, -1, -1],
  );
});

test("a damaged, foreign or half-written table is rebuilt", () => {
  const folder = scratch();
  assert.equal(solve(KALAH_3, folder).value, 2);
  const file = path.join(folder, "mangala", tablesIn(folder)[0]);
  const good = fs.readFileSync(file);
  const other = scratch();
  solve([...KALAH_3, "--set", "emptyPitCapture=always"], other);
  assert.notDeepEqual(tablesIn(other), tablesIn(folder));
  const foreign = fs.readFileSync(path.join(other, "mangala", tablesIn(other)[0]));
  for (const bad of [Buffer.from(good).fill(9, 5000, 5001), good.subarray(0, 5000), foreign]) {
    fs.writeFileSync(file, bad);
    assert.equal(solve(KALAH_3, folder).value, 2);
    assert.ok(fs.readFileSync(file).equals(good));
  }
  const { ino } = fs.statSync(file);
  solve(KALAH_3, folder);
  assert.equal(fs.statSync(file).ino, ino);
});

test("two runs at once, and a cache that cannot be written, are fine", async () => {
  const folder = scratch();
  const runs = await Promise.all(
    [1, 2].map(() =>
      promisify(execFile)(BINARY, ["solve", ...KALAH_3, "--json"], withCache(folder)),
    ),
  );
  assert.deepEqual(
    runs.map(({ stdout }) => JSON.parse(stdout).value),
    [2, 2],
  );
  assert.deepEqual(
    tablesIn(folder).map((name) => path.extname(name)),
    [".table"],
  );
  assert.equal(fs.statSync(path.join(folder, "mangala")).mode & 0o777, 0o700);
  write(folder, "blocked/mangala", "a file, where the folder would be");
  assert.equal(solve(KALAH_3, path.join(folder, "blocked")).value, 2);
});

// Kalah with five stones is worth 10, and is far too large to finish.
const KALAH_5 = ["start", "--game", "kalah", "--set", "stones=5", "--memory", "6M"];

test("at the time limit there are bounds, and no value", () => {
  const { value, exact, lower, upper } = solve([...KALAH_5, "--time", "0.3"]);
  assert.deepEqual([value, exact, lower <= 10 && upper >= 10], [undefined, false, true]);
});

test("Ctrl-C gives the bounds, marked as bounds", async () => {
  const folder = scratch();
  const child = spawn(BINARY, ["solve", ...KALAH_5], withCache(folder));
  while (tablesIn(folder).length === 0 && child.exitCode === null) await sleep(20);
  child.kill("SIGINT");
  assert.match(String((await once(child.stdout, "data"))[0]), /between .* and .*proved bounds/s);
});

test("bad limits and a finished game are refused", () => {
  for (const args of [
    ["start", "--time", "soon"],
    ["start", "--memory", "0"],
    ["start", "--threads", "0"],
    ["xxxoo....", "--game", "tictactoe"],
  ]) {
    assert.equal(mangala(["solve", ...args]).status, 2);
  }
});
