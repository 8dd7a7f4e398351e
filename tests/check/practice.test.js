// A rule's further exercises, and the help that `generate` works out for every lesson.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addRule,
  append,
  codesOf,
  findings,
  keysOf,
  only,
  quickPack,
  setTexts,
} from "../support/editing.js";
import { diagnostics, edit, filesIn, generate, output, readJson, write } from "../support/run.js";

const tutorialOf = (pack) => readJson(generate(pack, "--target", "json"), "tutorial.json");
const staleKeys = (pack) => [...new Set(keysOf(pack, only("stale-text", diagnostics(pack))))];
const addPractice = (pack, exercise) =>
  edit(pack, "rules.yaml", /(?<=id: whichIsEven.*\n)/, `      - ${exercise}\n`);
/** Pit 5 makes the opponent's first pit even. */
const BOARD = "[2,2,2,2,4,0,9, 3,3,3,3,3,3,9]";

test("each rule of Mangala that a board can show has practice, with the cases that mislead", () => {
  const { rules } = tutorialOf(quickPack());
  assert.deepEqual(
    rules.filter(({ practice }) => practice.length === 0).map(({ id }) => id),
    ["clock"],
  );
  const answers = rules
    .flatMap(({ practice }) => practice)
    .flatMap(({ moves }) => moves.filter(({ passes }) => passes));
  for (const isCase of [
    ({ skippedStore }) => skippedStore,
    ({ sown }) => sown === 1,
    ({ landing, landingCount, captured }) =>
      landing === "opponentPit" && landingCount % 2 === 1 && !captured,
    ({ result, sweptTo }) => result === "loss" && sweptTo === "opponent",
  ])
    assert.ok(
      answers.some(({ outcome }) => isCase(outcome)),
      String(isCase),
    );
});

test("a new exercise makes nothing stale, and shows only sentences that are true of its board", () => {
  const pack = quickPack();
  addPractice(pack, `{ id: more, board: ${BOARD}, task: evenCapture }`);
  assert.deepEqual(
    diagnostics(pack).map(({ code }) => code),
    ["outdated-lock"],
  );
  const more = () => tutorialOf(pack).rules[3].practice[1];
  assert.deepEqual(
    [more().textKeys, more().taskKey],
    [["RuleEvenCaptureText1", "RuleEvenCaptureText3"], "LessonTaskEvenCapture"],
  );
  setTexts(
    pack,
    "RuleEvenCaptureText3",
    "The lesson takes {lessonCaptured}.",
    "Ders {lessonCaptured} alır.",
  );
  setTexts(pack, "LessonTaskMore", "Take {lessonCaptured}.", "{lessonCaptured} taş al.");
  assert.deepEqual(findings(pack), []);
  assert.deepEqual([more().textKeys, more().taskKey], [["RuleEvenCaptureText1"], "LessonTaskMore"]);
  assert.match(
    output(["play", "--game", pack, "--lesson", "more"], { input: "5\n" }),
    /Take 4\..*Well done/s,
  );
  assert.ok("svg/tr/evenCapture-2-practice.svg" in filesIn(generate(pack, "--target", "svg")));
});

test("an exercise's own texts rest on its board and on its rule's options", () => {
  const pack = quickPack();
  edit(pack, "rules.yaml", "[0,0,6,6,6,6,5, 2,3,1,5,2,2,4]", "[0,0,6,6,6,6,5, 2,3,1,5,1,3,4]");
  const own = ["LessonTextOddCount", "LessonTaskOddCount", "LessonMissOddCount"];
  assert.deepEqual(staleKeys(pack), own);
  output(["accept", pack, "evenCapture"]);
  assert.deepEqual(staleKeys(pack), []);
  edit(pack, "game.yaml", "evenCapture: true", "evenCapture: false");
  assert.deepEqual(
    staleKeys(pack).filter((key) => own.includes(key)),
    own,
  );
});

for (const [exercise, code, message] of [
  ["{ id: more, board: start, task: evenCapture }", "task-unsolvable", /in the lesson `more`/],
  [`{ id: FullLap, board: ${BOARD}, task: evenCapture }`, "duplicate-id", /`FullLap` is taken/],
  [`{ board: ${BOARD}, task: evenCapture }`, "missing-key", /`id`/],
  [`{ id: more, board: ${BOARD}, task: anyMove }`, "weak-practice", /cannot be failed/],
  [
    "{ id: more, board: [4,4,4,4,4,4,0, 4,3,4,4,4,4,1], task: extraTurn }",
    "weak-practice",
    /one of its rule's examples/,
  ],
  [
    "{ id: more, board: [3,2,6,6,6,0,3, 4,5,2,3,3,2,3], task: evenCapture }",
    "duplicate-puzzle",
    /`whichIsEven`/,
  ],
]) {
  test(`${exercise} is ${code}`, () => {
    const pack = quickPack();
    addPractice(pack, exercise);
    const found = findings(pack);
    assert.deepEqual([...new Set(codesOf(found))], [code]);
    assert.match(found[0].message, message);
  });
}

test("an easy exercise after a hard one is weak, unless that is ignored by its id", () => {
  const pack = quickPack();
  addRule(
    pack,
    "more",
    `teaches: [pits]
examples: [{ board: start, move: 0, shows: anyMove }]
practice:
  - { id: hard, board: [1,1,0,0,1,1,23,0,0,1,0,1,1,18], task: win, within: 2 }
  - { id: easy, board: ${BOARD}, task: evenCapture }`,
  );
  assert.deepEqual(
    findings(pack).map(({ message }) => message),
    ["the exercise `easy` is easy, and comes after `hard`, which is hard"],
  );
  append(pack, "game.yaml", "ignore: [{ code: weak-practice, in: easy }]\n");
  assert.deepEqual(findings(pack), []);
});

test("a praised move may not hand over the game, unless every move would", () => {
  const pack = quickPack("tictactoe");
  setTexts(pack, "LessonTaskP", "Take a corner.", "Bir köşe al.");
  const found = (board) => {
    write(pack, "puzzles.yaml", `[{ id: p, board: ${board}, task: { place: corner } }]`);
    return findings(pack).map(({ message }) => message);
  };
  assert.match(
    found("x../oo./..x").join(),
    /index 2 .* is praised, and lets the opponent win at once with index 5/,
  );
  assert.deepEqual(found("xo./xx./..o"), []);
});

test("a puzzle's hint names the rule that its solution uses, and where that move has its effect", () => {
  const pack = quickPack();
  write(
    pack,
    "puzzles.yaml",
    `- { id: even, board: [1,0,6,6,3,5,5, 1,6,7,2,1,1,4], task: bigCapture }
- { id: empty, board: [2,0,4,4,4,4,3, 3,3,3,3,9,4,2], task: bigCapture }
- { id: twice, board: [0,0,0,0,1,1,17, 2,1,3,0,2,2,19], task: win, within: 2 }
`,
  );
  const [even, empty, twice] = tutorialOf(pack).puzzles;
  assert.deepEqual(even.hint, { rule: "evenCapture", cells: [9], move: 5 });
  assert.deepEqual(
    { ...empty.hint, cells: empty.hint.cells.toSorted() },
    { rule: "emptyPitCapture", cells: [1, 11], move: 0 },
  );
  assert.deepEqual(twice.hint, { rule: "extraTurn", cells: [6], move: 5 });
  assert.equal(twice.moves[1].next.hint.rule, "endOfGame");
});

test("a hint says so if its rule is that of a later move", () => {
  const hinted = (id) => output(["play", "--lesson", id], { input: "?\nq\n" });
  // Pit 5's one stone only steps to pit 6, while pit 6 would earn the extra turn.
  assert.match(hinted("keepWinning-c4678adc"), /prepares a later one, which uses the rule/);
  assert.match(hinted("extraTurn-c96ff400"), /Think of the rule “Extra turn”/);
});
