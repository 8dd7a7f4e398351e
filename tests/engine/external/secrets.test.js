// A team's own engine with secrets, and with moves that it does not list.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../../support/client.js";
import { guessingPack } from "../../support/external.js";
import {
  diagnostics,
  edit,
  filesIn,
  generate,
  mangala,
  output,
  readJson,
} from "../../support/run.js";

const errorsOf = (pack) => diagnostics(pack).filter(({ severity }) => severity === "error");

for (const asCommand of [false, true]) {
  test(`as a ${asCommand ? "command" : "module"}, pictures and screens get the viewer's view`, () => {
    const pack = guessingPack("", { asCommand });
    const out = generate(pack);
    const api = bundleClient(out);
    const t = api.createTranslator("en");
    const picture = filesIn(out, "svg/")["svg/en/guessing-lesson.svg"];
    const screen = api.displayLesson(api.startRun(api.RULES[0].lesson), t).diagram.lines.join();
    const terminal = output(["play", "--game", pack, "--lesson", "guessing"], {
      input: "guess 100\nguess 12\nguess 77\n",
    });
    for (const shown of [picture.replace(/<[^>]*>/g, ""), screen, terminal]) {
      assert.match(shown, /37/);
      assert.doesNotMatch(shown, /23/);
    }
    assert.match(terminal, /That is too high\..*Not quite.*You guessed 77\..*Well done!/s);
    assert.equal(api.displayRule(api.RULES[0], { t, language: "en" }).figures.length, 3);
    assert.equal(readJson(out, "tutorial.json").rules[0].lesson.movesComplete, false);

    const picked = api.getMoveOutcome(api.START.board, "pick 64", 1);
    assert.deepEqual(
      ["you", "bot", "player"].map((who) => api.explainMove(picked, who, t)),
      ["You picked 64. That is high.", "The bot picked a number.", ""],
    );
    assert.deepEqual([api.getSeenMove(picked, 1), api.getSeenMove(picked, 2)], ["pick 64", "pick"]);
  });
}

test("hints and the bot do not know the winning guess, and a move that is not listed is judged", () => {
  const api = bundleClient(generate(guessingPack(), "--target", "ts"));
  const { board } = api.START;
  assert.equal(api.getMoveOutcome(board, "guess 50").winner, 1);
  assert.deepEqual(api.getHints(board, 1, String), {});
  assert.equal(
    api.getBotMove(board, 1, () => 0),
    "guess 10",
  );
  const passes = (move) => api.playLesson(api.startLesson(api.RULES[0].lesson), move).passes;
  assert.deepEqual([passes("guess 61"), passes("guess 59")], [true, false]);
});

test("what rests on moves that are not listed is unproved, and never unsolvable", () => {
  for (const task of [
    "task: { guess: 61 }",
    "task: { guess: { atLeast: 0 } }",
    "task: { guess: most }",
    "task: { guess: 61 }, within: 2",
  ]) {
    const pack = guessingPack();
    edit(pack, "rules.yaml", "task: high", task);
    const codes = errorsOf(pack).map(({ code }) => code);
    assert.deepEqual(
      codes.filter((code) => code !== "missing-text"),
      ["unproved-task"],
      task,
    );
  }
  assert.match(mangala(["solve", "start", "--game", guessingPack()]).stderr, /without secrets/);
});

test("a secret in a text for the others, and a view that is missing or changes the moves, are errors", () => {
  const pack = guessingPack();
  edit(pack, "texts/en.yaml", "picked a number", "picked {picked}");
  assert.match(errorsOf(pack)[0].message, /picked/);
  for (const [change, message] of [
    ["delete engine.getView;", /`getView` gave nothing/],
    ["delete engine.isValidMove;", /lacks `isValidMove`/],
    [
      `engine.getValidMoves = ({ numbers }) => ["guess 10", "guess 90", numbers.includes("?") ? "guess 1" : "guess 2"];`,
      /a board with other moves/,
    ],
  ]) {
    const [found] = errorsOf(guessingPack(change));
    assert.deepEqual(
      [found.code, message.test(found.message)],
      ["engine-failed", true],
      found.message,
    );
  }
  const open = guessingPack();
  edit(open, "game.yaml", "secrets: [picked]\n", "");
  assert.match(errorsOf(open)[0].message, /has `getView`, in a game without secrets/);
});
