// `find --write`, and `find >>`. Another YAML parser reads the result.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import YAML from "yaml";
import { quickPack } from "../support/editing.js";
import { BINARY, diagnostics, filesIn, mangala, output, read, write } from "../support/run.js";

const FIND = ["find", "--task", "evenCapture", "--count", "3"];
const FOUND = YAML.parse(output(FIND, { cwd: quickPack() }));
const OURS = { id: "ours", board: [4, 4, 5, 4, 4, 1, 2, 4, 4, 4, 4, 4, 4, 0], task: "extraTurn" };
const INLINE = `{ id: ours, board: [${OURS.board}], task: extraTurn }`;

for (const [layout, text, old = [OURS]] of [
  ["no content", "", []],
  ["comments alone", "# one\n# two", []],
  ["a start marker alone", "--- # one\n", []],
  ["an empty list", "# one\n[] # two\n", []],
  ["an empty list with a comment inside", "[ # one\n]", []],
  ["a last comment with no line end", `- ${INLINE}\n# one`],
  ["an indented list", `# one\n  - ${INLINE} # two`],
  ["maps of several lines", `- id: ours # one\n  task: extraTurn\n  board: [${OURS.board}]`],
  ["a folded last value", `- id: ours\n  board: [${OURS.board}]\n  task: >-\n    extraTurn`],
  ["document markers", `%YAML 1.2\n---\n- ${INLINE}\n... # one\n# two\n`],
  ["brackets", `[${INLINE}] # one`],
  ["brackets and a last comma", `[\n  ${INLINE} # one\n  , # two\n]\n`],
  ["JSON", JSON.stringify([OURS], null, 2)],
]) {
  test(`find --write adds to a file with ${layout}`, () => {
    const pack = quickPack();
    write(pack, "puzzles.yaml", text);
    assert.deepEqual(YAML.parse(output([...FIND, "--write"], { cwd: pack })), FOUND);
    const saved = read(pack, "puzzles.yaml");
    assert.deepEqual(YAML.parse(saved), [...old, ...FOUND]);
    assert.deepEqual(saved.match(/# (one|two)/g), text.match(/# (one|two)/g));
  });
}

test("find --write makes the file, keeps its name, encoding and line ends, and repeats no puzzle", () => {
  const pack = quickPack();
  fs.rmSync(path.join(pack, "puzzles.yaml"));
  output([...FIND, "--game", pack, "--write"]);
  const windows = `\uFEFF${read(pack, "puzzles.yaml").replaceAll("\n", "\r\n")}`;
  fs.rmSync(path.join(pack, "puzzles.yaml"));
  write(pack, "puzzles.yml", Buffer.from(windows, "utf16le"));
  output([...FIND, "--game", pack, "--write", "--count", "45"]);
  const saved = fs.readFileSync(path.join(pack, "puzzles.yml"), "utf16le");
  assert.ok(saved.startsWith(windows));
  assert.doesNotMatch(saved, /[^\r]\n/);
  assert.deepEqual([YAML.parse(saved).length, diagnostics(pack)], [48, []]);
});

test("find --write refuses a broken file, a built-in game and other options", () => {
  const pack = quickPack();
  for (const [text, flags, cause] of [
    ["- { id: [", ["--game", pack], /cannot add to/],
    ["id: ours", ["--game", pack], /it is not a list/],
    ["[]", ["--game", "kalah"], /needs a pack's folder/],
    ["[]", ["--game", pack, "--set", "stones=3"], /does not go with --set/],
  ]) {
    write(pack, "puzzles.yaml", text);
    const before = filesIn(pack);
    const { status, stderr } = mangala(["find", "--task", "extraTurn", "--write", ...flags]);
    assert.deepEqual([status, filesIn(pack)], [2, before]);
    assert.match(stderr, cause);
  }
});

for (const [file, redirection] of [
  ["puzzles.yaml", ">> puzzles.yaml"],
  ["puzzles.yaml", "| tee -a puzzles.yaml"],
  ["more.txt", ">> more.txt"],
]) {
  test(`find ${redirection} loses no puzzle after a comment with no line end`, () => {
    const pack = quickPack();
    write(pack, file, `- ${INLINE}\n# more to come`);
    execFileSync("bash", ["-c", `"$@" ${redirection}`, "-", BINARY, ...FIND], { cwd: pack });
    assert.deepEqual(YAML.parse(read(pack, file)), [OURS, ...FOUND]);
  });
}
