import assert from "node:assert/strict";
import { test } from "node:test";
import { chessPack, nimPack } from "../support/external.js";
import { edit, mangala, output } from "../support/run.js";

const play = (answers, ...flags) =>
  output(["play", "--seed", "1", ...flags], { input: `${answers.join("\n")}\n` });
const anyMoves = Array.from({ length: 2000 }, (_, i) => (i % 9) + 1);

test("the lessons take pit numbers, explain a miss, and lead to the practice game", () => {
  // By rule, with one slip and one miss at the extra turn.
  const rules = ["1 4", "3 2 4 5", "nonsense 6 4 3 6 5 4 5", "6 4 3", "1 3 5", "6 6 5 6 1 6 4"];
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

test("a miss says that the learner would move next only if that is so once chance has moved", () => {
  const stops = /In a game you would move next/;
  // Deleting costs a move, and new blocks then fall in. The first lesson has one move, the other four.
  assert.doesNotMatch(play(["delete a1", "q"], "--game", "duel", "--lesson", "theLastMove"), stops);
  assert.match(play(["delete a1", "q"], "--game", "duel", "--lesson", "matching"), stops);
  // After a swap the learner draws, and the turn then passes.
  assert.doesNotMatch(play(["swap UV", "q"], "--game", "crossword", "--lesson", "swapping"), stops);
});

test("a hint names a move that is a verb without the word Play", () => {
  assert.match(
    play(["?", "?", "?", "q"], "--game", "duel", "--lesson", "turns"),
    /The move to make: end the turn\./,
  );
});

test("with a team's engine, the learner is told their side", () => {
  const chess = ["--game", chessPack()];
  assert.match(
    play(["q"], ...chess, "--lesson", "back-rank"),
    /player 2\. You play with k, p, r\./,
  );
  assert.match(play(["q"], ...chess, "--practice"), /player 1\. You play with B, K, N, P, Q, R\./);
  assert.match(play(["q"], "--game", nimPack(), "--lesson", "last"), /^You are player 2\.$/m);
});

test("a practice game has no hint on a move that lets the bot win at once", () => {
  // The bot can take a heap of up to 3 sticks whole.
  const hintsFrom = (heap) => {
    const pack = nimPack();
    if (heap !== 7) edit(pack, "game.yaml", "heap: 7", `heap: ${heap}`);
    edit(pack, "game.yaml", "Win: { result: win }", "Win: { taken: { atLeast: 1 } }");
    return play(["q"], "--game", pack, "--practice").match(/(?<=^ {2})\d(?=: )/gm);
  };
  assert.deepEqual([7, 6, 5].map(hintsFrom), [["1", "2", "3"], ["1", "2"], ["1"]]);
});
