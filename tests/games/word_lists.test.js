import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { crosswordWith } from "../support/crossword.js";
import {
  copyWithoutPuzzles,
  diagnostics,
  edit,
  mangala,
  output,
  read,
  scratch,
  write,
} from "../support/run.js";

const BOARD = JSON.stringify({ racks: ["ACDGOT", ""] });
const wordsListed = (text) => [...new Set(text.match(/(?<=scores \d+ for )\S+/g))].sort();
const moves = (list, options = {}, ...flags) => {
  const cwd = scratch();
  write(cwd, "list.txt", list);
  const args = ["moves", BOARD, "--game", "crossword", "--set", "words=list.txt", ...flags];
  return mangala(args, { cwd, ...options });
};

test("--set takes a list from the working folder, with any line ends, as UTF-8 or UTF-16", () => {
  for (const list of [
    "\uFEFFcat\r\ndog\r\n",
    "CAT\rDOG",
    "cat\v\n\f\ndog\u2028\n",
    Buffer.from("\uFEFFcat\v\r\ndog", "utf16le"),
  ]) {
    const { stdout, stderr } = moves(list);
    assert.deepEqual([wordsListed(stdout), stderr], [["CAT", "DOG"], ""]);
  }
  assert.match(moves("cat\ndon't\n").stderr, /1 word, and 1 line left out\n.*`don't` on line 2/);
});

test("odd lines are left out and counted, and the rest of the list is read", () => {
  const list = Buffer.from("cat\v\ncaf\xe9\ngoat\0\ngo to\ndog\n\x1a", "latin1");
  const { stdout, stderr } = moves(list);
  assert.deepEqual(wordsListed(stdout), ["CAT", "DOG"]);
  assert.match(
    stderr,
    /2 words, and 4 lines left out\n.*1 with bytes that are not UTF-8.*on line 2/,
  );
  const found = diagnostics(crosswordWith(list)).filter(({ code }) =>
    /left-out|encoding/.test(code),
  );
  assert.deepEqual(
    found.map(({ code, severity, message }) => [code, severity, message]),
    [["left-out", "note", "the list has 2 words, and 4 lines left out"]],
  );
});

test("a list that cannot be used is refused with the cause", () => {
  for (const [list, cause] of [
    [
      Buffer.from("cat\n\xfdl\xfdk\n", "latin1"),
      /list\.txt:2: the byte 0xFD is not UTF-8.*Windows-1254/,
    ],
    ["", /has no word that these tiles can spell/],
    ["кот\n", /no word.*1 with a character that no tile has/],
    [Buffer.alloc(33 << 20, "a"), /larger than 32 MiB/],
  ]) {
    const { status, stderr } = moves(list);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  const pack = crosswordWith("cat\n", { words: "nowhere.txt" });
  const [{ code, file, line }] = diagnostics(pack);
  assert.deepEqual([code, file, line], ["missing-file", "game.yaml", 9]);
});

test("the graph is cached, and a damaged cache changes nothing", () => {
  const cache = scratch();
  const listed = () =>
    moves("cat\ndog\n", { env: { ...process.env, XDG_CACHE_HOME: cache } }).stdout;
  const cold = listed();
  const files = fs.readdirSync(`${cache}/mangala`).map((name) => path.join(cache, "mangala", name));
  const stamps = () => files.map((file) => fs.statSync(file).mtimeMs);
  const written = stamps();
  assert.deepEqual([listed(), stamps(), files.length], [cold, written, 2]);
  for (const file of files) {
    fs.writeFileSync(file, fs.readFileSync(file).fill(255, 0, 4));
    assert.equal(listed(), cold);
  }
});

test("a changed list makes stale only the texts whose boards it affects", () => {
  const pack = copyWithoutPuzzles("crossword");
  // No rack of the pack can spell the first. The second is the answer to one lesson.
  write(pack, "other.txt", `${read(pack, "words.txt").toUpperCase()}JJJJ\n`);
  edit(pack, "game.yaml", "words.txt", "other.txt");
  output(["check", "--strict", pack]);
  edit(pack, "other.txt", "\nREADING\n", "\nGRADINE\n");
  const stale = diagnostics(pack).filter(({ code }) => code === "stale-text");
  assert.deepEqual(
    [...new Set(stale.map(({ message }) => message.split("`")[1]))],
    ["RuleAllTilesText1", "RuleAllTilesText2"],
  );
});
