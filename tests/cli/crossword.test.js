import assert from "node:assert/strict";
import { test } from "node:test";
import YAML from "yaml";
import { crosswordWith } from "../support/crossword.js";
import { diagnostics, ROOT, read, write } from "../support/run.js";

const errorsOf = (pack) =>
  diagnostics(pack)
    .filter(({ severity, code }) => severity === "error" && code !== "missing-text")
    .map(({ code }) => code);

function withPuzzle(words, options, puzzle) {
  const pack = crosswordWith(words, options);
  write(pack, "puzzles.yaml", JSON.stringify([{ id: "theOnlyPuzzle", ...puzzle }]));
  return pack;
}

test("a task that a bluff of the opponent's could spoil is unproved", () => {
  const rows = YAML.parse(read(ROOT, "content/crossword/rules.yaml"))["x-boards"].ending;
  // The opponent has no play of a known word, and the learner needs two turns.
  const puzzle = { board: { rows, racks: ["LNO", "BCRUXYZ"] }, task: { goesOut: true }, within: 2 };
  const errorsUnder = (options) => errorsOf(withPuzzle("guardo\nwidelyln\n", options, puzzle));
  assert.deepEqual([errorsUnder({}), errorsUnder({ judge: "list" })], [["unproved-task"], []]);
});

test("a bonus square counts, though the play covers a better one too", () => {
  const puzzle = { board: { racks: ["DINWY", ""] }, task: { doubleLetters: 1 } };
  assert.deepEqual(errorsOf(withPuzzle("windy\n", {}, puzzle)), []);
});
