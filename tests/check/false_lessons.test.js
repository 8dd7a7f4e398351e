// Lessons whose boards and verdicts would teach something false.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addRule,
  codesOf,
  dropTexts,
  findings,
  keysOf,
  only,
  quickPack,
  setTexts,
} from "../support/editing.js";
import { setUpFixture } from "../support/fixtures.js";
import { copyOfRelease } from "../support/releases.js";
import {
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  read,
  readJson,
  scratch,
  setText,
  write,
} from "../support/run.js";

const tutorialOf = (pack) => readJson(generate(pack, "--target", "json"), "tutorial.json");
const lessonOf = (pack, id) => tutorialOf(pack).rules.find((rule) => rule.id === id).lesson;

function withPuzzles(name, ...puzzles) {
  const pack = quickPack(name);
  write(pack, "puzzles.yaml", puzzles.map((text, i) => `- { id: p${i}, ${text} }\n`).join(""));
  return pack;
}

test("a task's text may not quote an example on another board", () => {
  const pack = quickPack();
  edit(pack, "texts/en.yaml", "{example2PitNumber}", "{example3PitNumber}");
  edit(pack, "texts/tr.yaml", "{example2PitNumber}", "{example3PitNumber}");
  assert.deepEqual(codesOf(findings(pack)), ["wrong-board", "wrong-board"]);
});

for (const [board, placeholder, cause] of [
  ["[4,4,5,4,4,1,2, 4,4,4,4,4,4,0]", "pitNumber", /not on the lesson's board/],
  ["start", "pitNumber", /index 2 \(pit 3\), which fails/],
  ["start", "landingCount", /index 2 \(pit 3\), which fails/],
]) {
  test(`a task that names {${placeholder}} of index 2 on ${board} is on the wrong board`, () => {
    const pack = quickPack();
    edit(
      pack,
      "rules.yaml",
      "board: start, task: extraTurn",
      "board: [4,4,5,4,4,1,2, 4,4,4,4,4,4,0], task: extraTurn",
    );
    addRule(
      pack,
      "again",
      `examples: [{ board: ${board}, move: 2, shows: { capture: none } }]\nlesson: { board: start, task: extraTurn }`,
    );
    setTexts(
      pack,
      "LessonTaskAgain",
      `Play pit {${placeholder}}.`,
      `{${placeholder}}. kuyuyu oyna.`,
    );
    const found = findings(pack);
    assert.deepEqual(codesOf(found), ["wrong-board", "wrong-board"]);
    assert.match(found[0].message, cause);
    setTexts(
      pack,
      "LessonTaskAgain",
      "Play pit {lessonPitNumber}.",
      "{lessonPitNumber}. kuyuyu oyna.",
    );
    assert.deepEqual(findings(pack), []);
  });
}

test("a lesson shows no sentence about another board, and its own text if it has one", () => {
  const pack = quickPack();
  dropTexts(pack, "LessonTextExtraTurn");
  assert.deepEqual(codesOf(findings(pack)), ["given-away", "given-away"]);
  const played = () => output(["play", "--game", pack, "--lesson", "extraTurn"], { input: "q\n" });
  assert.deepEqual(lessonOf(pack, "extraTurn").textKeys, [
    "RuleExtraTurnText1",
    "RuleExtraTurnText2",
  ]);
  assert.match(played(), /4 stones in pit 4/);

  edit(
    pack,
    "rules.yaml",
    "board: start, task: extraTurn",
    "board: [4,4,5,3,4,4,0,4,4,4,4,4,4,0], task: extraTurn",
  );
  output(["accept", pack, "extraTurn"]);
  assert.deepEqual(lessonOf(pack, "extraTurn").textKeys, ["RuleExtraTurnText1"]);
  assert.match(played(), /lands in your store, you play again/);
  assert.doesNotMatch(played(), /pit 4/);

  setTexts(pack, "LessonTextExtraTurn", "Count the {lessonSown} stones.", "{lessonSown} taşı say.");
  assert.deepEqual(findings(pack), []);
  assert.deepEqual(lessonOf(pack, "extraTurn").textKeys, ["LessonTextExtraTurn"]);
  assert.match(played(), /Count the 5 stones/);
  setTexts(pack, "LessonTextExtraTurn", "Count the {sown} stones.", "{sown} taşı say.");
  assert.deepEqual(codesOf(findings(pack)), ["wrong-board", "wrong-board"]);
});

test("a title heads the lesson, so it may not quote another board", () => {
  const pack = quickPack();
  setTexts(pack, "RuleSowingTitle", "Sowing pit {pitNumber}", "{pitNumber}. kuyu");
  assert.deepEqual(codesOf(findings(pack)), ["wrong-board", "wrong-board"]);
});

test("a learner who plays O is not told to fear O", () => {
  const pack = withPuzzles("tictactoe", "board: xx./.o./..., task: block");
  const shown = output(["play", "--game", pack, "--lesson", "p0"], { input: "9\nq\n" });
  assert.match(shown, /Stop your opponent.*X can still win/s);
});

test("a puzzle may have a text, which rests on its board", () => {
  const pack = withPuzzles("mangala", "board: [4,4,5,3,4,4,0,4,4,4,4,4,4,0], task: extraTurn");
  setTexts(
    pack,
    "LessonTextP0",
    "Look at pit {lessonPitNumber}.",
    "{lessonPitNumber}. kuyuya bak.",
  );
  assert.deepEqual(findings(pack), []);
  assert.deepEqual(tutorialOf(pack).puzzles[0].textKeys, ["LessonTextP0"]);
  edit(pack, "puzzles.yaml", "4,4,5,3,4", "4,4,4,5,3");
  assert.deepEqual(keysOf(pack, only("stale-text", diagnostics(pack))), [
    "LessonTextP0",
    "LessonTextP0",
  ]);
  setTexts(pack, "LessonTextGone", "Look.", "Bak.");
  assert.deepEqual(codesOf(findings(pack)), ["unused-text"]);
});

test("an example without `shows`, and a rule that rests on nothing, are reported", () => {
  const pack = quickPack();
  edit(pack, "rules.yaml", "move: 3, shows: extraTurn }", "$&\n      - { board: start, move: 0 }");
  addRule(pack, "lastStones");
  assert.deepEqual(codesOf(findings(pack)), ["unproved-example", "ungrounded-rule"]);
  edit(pack, "rules.yaml", "move: 0 }", "move: 0, shows: anyMove }");
  assert.deepEqual(codesOf(findings(pack)), ["unproved-example", "ungrounded-rule"]);
});

test("a loss is praised only if the task asks about the result", () => {
  const board = "board: [5,0,0,0,0,3,20,1,0,0,0,0,0,19]";
  const [found, ...others] = findings(withPuzzles("mangala", `${board}, task: evenCapture`));
  assert.deepEqual([found.code, others], ["praised-loss", []]);
  assert.match(found.message, /index 5 \(pit 6\) is praised, and loses the game 23–25/);

  const pack = withPuzzles("mangala", `${board}, task: { capture: even, result: loss }`);
  setTexts(
    pack,
    "LessonTaskP0",
    "See how a capture can lose.",
    "Taş almak nasıl kaybettirir, gör.",
  );
  assert.deepEqual(findings(pack), []);
});

test("a scripted reply that ends the game against the learner is a praised loss too", () => {
  const pack = withPuzzles(
    "tictactoe",
    "board: x../oo./x.., steps: [{ task: { place: corner }, reply: 5 }]",
  );
  assert.deepEqual(codesOf(only("praised-loss", findings(pack))), ["praised-loss"]);
});

test("a win that is called wrong is reported, and is not told that O can still win", () => {
  const pack = withPuzzles("tictactoe", 'board: "xx./oo./...", task: block');
  assert.deepEqual(codesOf(findings(pack)), ["refused-win"]);
  write(pack, "game.yaml", `${read(pack, "game.yaml")}ignore: [{ code: refused-win, in: p0 }]\n`);
  const verdicts = Object.fromEntries(
    tutorialOf(pack).puzzles[0].moves.map(({ move, verdict }) => [move, verdict.en]),
  );
  assert.match(verdicts[6], /O can still win/);
  assert.match(verdicts[2], /^Not quite/);
  assert.doesNotMatch(
    output(["play", "--game", pack, "--lesson", "p0"], { input: "3\nq\n" }),
    /still win/,
  );
});

test("the first release's puzzle that refuses 25 stones is reported", () => {
  const puzzle = /win-3b0f50ee, (.*) \}/.exec(read(copyOfRelease(1, "mangala"), "puzzles.yaml"))[1];
  const [found] = findings(withPuzzles("mangala", puzzle));
  assert.equal(found.code, "refused-win");
  assert.match(
    found.message,
    /index 5 \(pit 6\) is called wrong, and makes the win certain at 25–/,
  );
});

test("a board that is won already may teach something else", () => {
  const puzzle = "board: [1,0,0,0,3,0,30, 1,1,1,0,0,0,11], task: extraTurn";
  assert.deepEqual(findings(withPuzzles("mangala", puzzle)), []);
});

test("the same board, player and task twice is a duplicate, however it is spelt", () => {
  const found = findings(
    withPuzzles(
      "mangala",
      "board: 4 4 4 4 4 4 0 | 4 4 4 4 4 4 0, task: { extraTurn: true }",
      "board: start, player: 2, task: extraTurn",
      "board: start, player: 2, task: extraTurn",
    ),
  );
  assert.deepEqual(
    found.map(({ code, message }) => `${code} ${message.match(/`\w+`/g)}`),
    ["duplicate-puzzle `p0`,`extraTurn`", "duplicate-puzzle `p2`,`p1`"],
  );
});

for (const [name, board] of [
  ["mangala", "[1,0,0,0,3,9,7,3,3,3,3,3,3,10]"],
  ["kalah", "[1,0,0,0,2,8,9,3,3,3,3,3,3,10]"],
]) {
  test(`${name}: a lap that misses the store went too far`, () => {
    const { moves } = tutorialOf(withPuzzles(name, `board: ${board}, task: extraTurn`)).puzzles[0];
    const verdictOf = (pit) => moves.find(({ move }) => move === pit).verdict;
    assert.match(verdictOf(5).en, /went too far/);
    assert.match(verdictOf(5).tr, /hazineni geçti/);
    assert.match(verdictOf(0).en, /stopped in one of your pits/);
  });
}

test("a clock is read in whole units, and a text that would show a fraction is reported", () => {
  const pack = quickPack();
  edit(pack, "game.yaml", "clockSeconds: 300", "clockSeconds: 12");
  assert.deepEqual(findings(pack), []);
  const out = generate(pack, "--target", "json");
  assert.match(readJson(out, "texts/en.json").RuleClockText1, /has 12 seconds/);
  assert.match(readJson(out, "texts/tr.json").RuleClockText1, /12 saniyesi/);
  setText(pack, "en", "RuleClockText1", "You have {clockMinutes} minutes.");
  assert.deepEqual(codesOf(findings(pack)), ["fractional-number"]);
});

test("the shipped puzzles do not lean to one pit, and nor does `find`", () => {
  const leaning = (puzzles) => {
    const answers = puzzles.flatMap(({ moves }) => moves.filter(({ passes }) => passes));
    const uses = (pit) => answers.filter(({ outcome }) => outcome.pitNumber === pit).length;
    return Math.max(...[1, 2, 3, 4, 5, 6].map(uses)) / puzzles.length;
  };
  assert.ok(leaning(tutorialOf("mangala").puzzles) <= 1 / 3);
  const pack = quickPack();
  write(pack, "puzzles.yaml", output(["find", "--task", "evenCapture", "--count", "30"]));
  assert.ok(leaning(tutorialOf(pack).puzzles) <= 1 / 3);
  assert.deepEqual(diagnostics(pack), []);
});

test("`find` still fills its count where a task has one possible answer", () => {
  const found = output(["find", "--task", "{ sown: 1, landing: ownStore }", "--count", "8"]);
  assert.equal(found.trimEnd().split("\n").length, 8);
});

for (const [code, name] of [
  ["refused-win", "close"],
  ["wrong-board", "extraTurn"],
  ["wrong-board", "LessonTextExtraTurn"],
]) {
  test(`${code} stops generate, unless an ignore names ${name}`, () => {
    const { pack } = setUpFixture(code);
    const setup = read(pack, "game.yaml");
    const statusWith = (entry) => {
      write(pack, "game.yaml", `${setup}ignore: [${entry}]\n`);
      mangala(["accept", pack]);
      return mangala(["generate", pack, "--out", scratch(), "--target", "json"]).status;
    };
    assert.deepEqual(
      ["", `{ code: ${code} }`, `{ code: ${code}, in: other }`].map(statusWith),
      [1, 1, 1],
    );
    assert.equal(statusWith(`{ code: ${code}, in: ${name} }`), 0);
    output(["check", pack, "--strict"]);
  });
}

test("waiving a rule's lesson does not waive its exercises, and a comment must name the code", () => {
  const { pack } = setUpFixture("base");
  const exercise = "{ id: close, board: [0,0,0,0,3,4,24, 1,1,1,0,0,0,14], task: extraTurn }";
  write(
    pack,
    "rules.yaml",
    `${read(pack, "rules.yaml")}    practice:\n      - ${exercise} # mangala: ignore\n`,
  );
  write(
    pack,
    "game.yaml",
    `${read(pack, "game.yaml")}ignore: [{ code: refused-win, in: extraTurn }]\n`,
  );
  assert.match(mangala(["check", pack]).stdout, /error\[refused-win\].*in: close \}/s);
  edit(pack, "rules.yaml", "mangala: ignore", "$& refused-win");
  assert.equal(mangala(["check", pack]).status, 0);
});
