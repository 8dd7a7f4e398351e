import assert from "node:assert/strict";
import { test } from "node:test";
import { mangala, output } from "../support/run.js";

const play = (answers, ...flags) =>
  output(["play", "--seed", "1", ...flags], { input: `${answers.join("\n")}\n` });
const anyMoves = Array.from({ length: 2000 }, (_, i) => (i % 9) + 1);

test("the lessons take pit numbers, explain a miss, and lead to the practice game", () => {
  const text = play([1, 3, "nonsense", 6, 4, 6, 1, 6, "q"]);
  assert.equal(text.split("Well done!").length - 1, 6);
  assert.match(text, /went too far\.\nTry again.*You win 30–18.*Practice game.*4: Extra turn/s);
});

test("a practice game is played to its end, with hints or without", () => {
  assert.match(
    play(anyMoves, "--practice"),
    /The bot sowed.*\n(You win!|The bot wins\.|It is a draw\.)\n$/s,
  );
  assert.doesNotMatch(play(anyMoves, "--practice", "--no-hints"), /sowed|Extra turn/);
  assert.match(
    play(anyMoves, "--practice", "--game", "tictactoe"),
    /\n(You win!|The bot wins\.|It is a draw\.)\n$/,
  );
});

test("one lesson, in Turkish, has no English in it", () => {
  const text = play([4], "--lesson", "extraTurn", "--lang", "tr");
  assert.match(text, /Aferin!\n$/);
  assert.doesNotMatch(text, /index|pit|player|path/);
  assert.match(mangala(["play", "--lesson", "extraturn"]).stderr, /did you mean `extraTurn`/);
});
