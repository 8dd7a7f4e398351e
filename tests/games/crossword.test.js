import assert from "node:assert/strict";
import { test } from "node:test";
import YAML from "yaml";
import { crosswordWith } from "../support/crossword.js";
import { batch, diagnostics, ROOT, read, write } from "../support/run.js";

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

/** What a challenge makes of each word, as the first play. */
function challengesOf(words) {
  const requests = words.map((word) => {
    const rows = Array(15).fill(".".repeat(15));
    rows[7] = `.......${word}`.padEnd(15, ".");
    const laid = [...word].map((_, i) => `${"HIJKLMN"[i]}8`);
    return { board: { rows, racks: ["", ""], laid, player: 2 }, move: "challenge" };
  });
  const answers = batch(requests, "--game", "crossword");
  return Object.fromEntries(words.map((word, i) => [word, answers[i].challenge]));
}

test("in the shipped game, everyday words stand, and slurs and non-words are challenged off", () => {
  const standing = "OAT AXE EX NOPE ZAP HEX GREY GRAY COLOUR DONUT QI ZA OK EW AA SHATTER SPICES";
  const falling = "KS ST OATT WOG SPIC DARKIE WETBACK YID WANKER MILF FUCK";
  for (const [text, verdict] of [
    [standing, "failure"],
    [falling, "success"],
  ]) {
    const words = text.split(" ");
    assert.deepEqual(challengesOf(words), Object.fromEntries(words.map((word) => [word, verdict])));
  }
});
