import assert from "node:assert/strict";
import { test } from "node:test";
import { mangala, output } from "../support/run.js";

const play = (answers, ...flags) =>
  output(["play", "--seed", "1", ...flags], { input: `${answers.join("\n")}\n` });
const anyMoves = Array.from({ length: 2000 }, (_, i) => (i % 9) + 1);

test("the lessons take pit numbers, explain a miss, and lead to the practice game", () => {
  // By rule, with one slip and one miss at the extra turn.
  const rules = ["1 4", "3 2 4 5", "nonsense 6 4 3 6 5 4 5", "6 4 3", "1 3 5", "6 6 5 6 1 4 6"];
  const text = play([...rules.join(" ").split(" "), "q"]);
  assert.equal(text.split("Well done!").length - 1, 22);
  assert.match(
    text,
    /went too far\.\nTry again.*You win 30–18.*finished the course.*Practice game.*4: Extra turn/s,
  );
});

test("? gives a hint in steps, and ! plays the solution without passing the lesson", () => {
  assert.match(
    play(["?", "?", "?", "?", "!", 4], "--lesson", "whichIsEven"),
    /rule “Making a pit even”.*Look here: Opponent: Pit 2, 5 stones\..*(Play pit 4\..*){2}Solution: pit 4.*its 6 stones\.\nTry again.*Well done!\n$/s,
  );
  assert.match(
    play(["?", "?", 8, "q"], "--game", "tictactoe", "--lesson", "findTheLine"),
    /one of these: (square \d, ){2}square \d\..*The bot marked square 5\. That makes a line/s,
  );
  assert.match(
    play(["!", "q"], "--game", "tictactoe", "--lesson", "winByFork"),
    /Other solutions: square 6, square \d/,
  );
});

test("a proved puzzle tells the reply, the line and how it ends", () => {
  assert.match(
    play([2, 5], "--game", "tictactoe", "--lesson", "holdTheDraw"),
    /The bot marked.*Best play from here: You: square.*both sides, you lose\..*both sides, it is a draw\.\nWell done!/s,
  );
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
  const text = play(
    ["?", "?", "?", 4, 3, 6, 5, "!", 4, 5],
    "--lesson",
    "extraTurn",
    "--lang",
    "tr",
  );
  assert.match(text, /Aferin!\n$/);
  assert.doesNotMatch(text, /index|pit|player|path/);
  assert.match(mangala(["play", "--lesson", "extraturn"]).stderr, /did you mean `extraTurn`/);
});
