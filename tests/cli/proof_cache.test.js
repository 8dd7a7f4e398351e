import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { packOfProofs } from "../support/proofs.js";
import { BINARY, edit, filesIn, mangala, output, read, scratch, write } from "../support/run.js";

const FALSE = "- { id: no, board: [1,3,2,1,4,0,10,0,4,0,2,1,0,20], task: { perfectPlay: win } }\n";

const inCache = (home, more) => ({ env: { ...process.env, XDG_CACHE_HOME: home, ...more } });
const CHECK = ["check", "--format", "json"];
const verdicts = (pack, home, ...flags) =>
  mangala([...CHECK, pack, ...flags], inCache(home)).stdout;
const fresh = (pack) => verdicts(pack, scratch(), "--no-cache");

function proofsIn(home) {
  const folder = path.join(home, "mangala");
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
}

/** A file that is proved again is written anew. */
const identities = (home) => proofsIn(home).map((file) => fs.statSync(file).ino);

test("a cold and a warm cache give the verdicts of none, and the warm one proves nothing", () => {
  const [pack, home] = [packOfProofs(FALSE), scratch()];
  const expected = fresh(pack);
  assert.match(expected, /task-unsolvable/);
  assert.equal(verdicts(pack, home), expected);
  const kept = identities(home);
  assert.ok(kept.length >= 3);
  assert.equal(verdicts(pack, home), expected);
  assert.deepEqual(identities(home), kept);
});

test("remembered proofs and lines generate the same files", () => {
  for (const pack of [packOfProofs(), "trax"]) {
    const home = scratch();
    const [none, cold, warm] = [["--no-cache"], [], []].map((flags) => {
      const out = scratch();
      output(["generate", pack, "--out", out, "--target", "json,ts", ...flags], inCache(home));
      return filesIn(out);
    });
    assert.ok(proofsIn(home).length > 0);
    assert.deepEqual([cold, warm], [none, none]);
  }
});

test("a truncated, corrupted or misplaced proof is proved again", () => {
  const [pack, home] = [packOfProofs(FALSE), scratch()];
  const expected = verdicts(pack, home);
  const files = proofsIn(home);
  const good = files.map((file) => fs.readFileSync(file));
  const reversed = (bytes) =>
    Buffer.from(bytes.toString("latin1").replaceAll('",false,', '",true ,'), "latin1");
  assert.ok(good.length >= 3 && good.every((bytes) => !reversed(bytes).equals(bytes)));
  for (const damage of [
    () => "",
    (bytes) => bytes.subarray(0, -1),
    (bytes) => bytes.subarray(0, bytes.length >> 1),
    reversed,
    (_, i) => good.at(i - 1),
  ]) {
    for (const [i, file] of files.entries()) fs.writeFileSync(file, damage(good[i], i));
    assert.equal(verdicts(pack, home), expected);
    assert.deepEqual(
      files.map((file) => fs.readFileSync(file)),
      good,
    );
  }
});

test("a changed option, budget, task or player is not answered from an earlier proof", () => {
  const home = scratch();
  const before = verdicts(packOfProofs(FALSE), home);
  for (const [file, from, to] of [
    ["game.yaml", "remainder: emptySide", "remainder: owner"],
    ["game.yaml", "options:", "proofNodes: 300\noptions:"],
    ["puzzles.yaml", "perfectPlay: win", "perfectPlay: loss"],
    ["puzzles.yaml", "task: { perfectPlay", "player: 2, task: { perfectPlay"],
  ]) {
    const pack = packOfProofs(FALSE);
    edit(pack, file, from, to);
    const expected = fresh(pack);
    const aboutPuzzles = (text) =>
      JSON.parse(text)
        .diagnostics.filter((found) => found.file.endsWith("puzzles.yaml"))
        .map(({ message, help }) => message + help);
    assert.notDeepEqual(aboutPuzzles(expected), aboutPuzzles(before), to);
    assert.deepEqual([verdicts(pack, home), verdicts(pack, home)], [expected, expected]);
  }
});

test("two runs at once agree, and leave whole files", async () => {
  const [pack, home] = [packOfProofs(), scratch()];
  const runs = await Promise.all(
    [1, 2].map(() => promisify(execFile)(BINARY, [...CHECK, pack], inCache(home))),
  );
  const [expected, kept] = [fresh(pack), identities(home)];
  assert.deepEqual(
    [...runs.map(({ stdout }) => stdout), verdicts(pack, home)],
    [expected, expected, expected],
  );
  assert.deepEqual(identities(home), kept);
  assert.deepEqual([...new Set(proofsIn(home).map((file) => path.extname(file)))], [".proof"]);
});

test("nothing is kept when it is switched off, and a cache that cannot be written is no fault", () => {
  const [pack, home] = [packOfProofs(), scratch()];
  const expected = verdicts(pack, home, "--no-cache");
  for (const MANGALA_NO_CACHE of ["1", "true"])
    output([...CHECK, pack], inCache(home, { MANGALA_NO_CACHE }));
  output(["solve", "start", "--game", "kalah", "--set", "stones=3", "--no-cache"], inCache(home));
  assert.deepEqual(fs.readdirSync(home), []);
  write(home, "mangala", "a file, where the folder would be");
  assert.equal(verdicts(pack, home), expected);
});

test("a team's engine is asked anew, since nothing shows that it is unchanged", () => {
  const [pack, home] = [packOfProofs(), scratch()];
  output(["generate", "mangala", "--target", "ts", "--out", path.join(pack, "ours")]);
  write(pack, "engine.ts", 'export { ENGINE as default } from "./ours/index";\n');
  edit(pack, "game.yaml", "engine: sowing", "engine: { module: engine.ts, like: sowing }");
  write(pack, "game.yaml", `${read(pack, "game.yaml")}proofNodes: 20\nlawMoves: 0\n`);
  // With a built-in engine, even running out of nodes is remembered.
  assert.match(verdicts(pack, home, "--run-engine"), /proof-budget/);
  assert.deepEqual(proofsIn(home), []);
  edit(pack, "game.yaml", /engine: .*/, "engine: sowing");
  verdicts(pack, home);
  assert.notDeepEqual(proofsIn(home), []);
});

test("a proof that nobody has asked for in a month goes, and one in use stays", () => {
  const [pack, home] = [packOfProofs(), scratch()];
  verdicts(pack, home);
  const used = proofsIn(home);
  write(home, "mangala/0.proof", "of an older release");
  const old = new Date(Date.now() - 31 * 24 * 3600 * 1000);
  for (const file of proofsIn(home)) fs.utimesSync(file, old, old);
  verdicts(pack, home);
  verdicts("trax", home);
  const left = proofsIn(home);
  assert.ok(used.length > 0 && used.every((file) => left.includes(file)));
  assert.ok(!left.some((file) => file.endsWith("/0.proof")));
});
