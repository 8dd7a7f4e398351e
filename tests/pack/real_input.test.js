// Boards and texts as people type them, and as their tools save them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addLanguage, append, codesOf, findings, quickPack, setTexts } from "../support/editing.js";
import {
  batch,
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  read,
  readJson,
  write,
} from "../support/run.js";

const answers = (boards, move, ...flags) =>
  batch(
    boards.map((board) => ({ board, move })),
    ...flags,
  );

test("a board whose groups are not the layout's is refused, with the order that is wanted", () => {
  const wrong = [
    "4 4 4 4 4 4 | 4 4 4 4 4 4 | 0 0",
    "0 | 4 4 4 4 4 4 | 4 4 4 4 4 4 | 0",
    "(0) 4 4 4 4 4 4 (0) 4 4 4 4 4 4",
    "4 4 4 4 4 4 / 4 4 4 4 4 4 0 0",
    "4,4,4,4,4,4 4,4,4,4,4,4 0,0",
    "4 4 4 4 4 4\n4 4 4 4 4 4\n0 0",
  ];
  for (const { error } of answers(wrong, 3))
    assert.match(error, /in groups of.*player 1's 6 pits, their store, player 2's/);
  for (const { error } of answers(["xo/..x./...", "xo ..x. ..."], 8, "--game", "tictactoe"))
    assert.match(error, /rows of 3/);
});

test("so is such a board in YAML", () => {
  const pack = quickPack();
  const boards = [
    "[[4,4,4,4,4,4], [4,4,4,4,4,4], [0,0]]",
    "[4 4 4 4 4 4, 4 4 4 4 4 4, 0 0]",
    "[4,4,4,4,4,4, 4,4,4,4,4,4, 0,0]",
  ];
  write(
    pack,
    "puzzles.yaml",
    boards.map((board, i) => `- { id: p${i}, board: ${board}, task: anyMove }\n`).join(""),
  );
  assert.deepEqual(codesOf(diagnostics(pack)), Array(3).fill("bad-board"));
});

test("any grouping that is the layout's, and any kind of space, is read", () => {
  const [start, ...others] = answers(
    [
      "start",
      "start\u00A0",
      "4 4 4 4 4 4 0 | 4 4 4 4 4 4 0",
      "4 4 4 4 4 4 (0) 4 4 4 4 4 4 (0)",
      "[[4,4,4,4,4,4],[0],[4,4,4,4,4,4],[0]]",
      "|4|4|4|4|4|4|0|4|4|4|4|4|4|0|",
      "4,4, 4,4,4,4,0,4,4,\n4,4,4,4,0",
      "4\u00A04\u202F4\u20094\u30004 ４ 0 4 4 4 4 4 4 0",
    ],
    "\u00A03",
  );
  assert.equal(start.extraTurn, true);
  for (const other of others) assert.deepEqual(other, start);
  const marks = answers(
    ["xo./.../...", "xo./…/…", "x|o|.\n.|.|.\n.|.|.", "xo.\u00A0... ..."],
    8,
    "--game",
    "tictactoe",
  );
  for (const { board } of marks) assert.deepEqual(board, [0, 1, 7, 7, 7, 7, 7, 7, 0]);
});

for (const [file, from, to] of [
  ["game.yaml", "clockSeconds: 300", "clockSeconds: 5:00"],
  ["game.yaml", "pits: 6", "pits: six"],
  ["game.yaml", "[en, tr]", "[english, tr]"],
  ["rules.yaml", "{ capture: even }", "{ capture: Even }"],
  ["rules.yaml", "task: evenCapture", "task: { capture: Even }"],
  ["rules.yaml", "task: evenCapture", "task: evenCaptures"],
  ["rules.yaml", "teaches: [remainder]", "teaches: remainder"],
  ["rules.yaml", "teaches: [remainder]", "teaches: [reminder]"],
  ["rules.yaml", "landingCount: 1, facing: 0", "landingCount: 1, facing: none"],
  ["rules.yaml", "move: 3, shows", "move: three, shows"],
  ["rules.yaml", "lesson: { board: start, task: extraTurn }", "lesson: extraTurn"],
  ["rules.yaml", /examples:\n.*move: 3, shows: extraTurn \}/, "examples: none"],
]) {
  test(`the slip ${to} gives its one error`, () => {
    const pack = quickPack();
    edit(pack, file, from, to);
    assert.deepEqual(
      diagnostics(pack).map((found) => found.file),
      [file],
    );
  });
}

test("texts under a key that names their language are the same texts", () => {
  const pack = quickPack();
  edit(pack, "texts/tr.yaml", /^(?=.)/gm, "  ");
  write(pack, "texts/tr.yaml", `---\ntr:\n${read(pack, "texts/tr.yaml")}`);
  assert.deepEqual(diagnostics(pack), []);
  edit(pack, "texts/tr.yaml", "\ntr:", "\nen:");
  assert.match(diagnostics(pack)[0].message, /say that they are in `en`, not `tr`/);
});

test("a team's own keys may be dotted or nested, and long", () => {
  const pack = quickPack();
  const long = `settings/${"very.".repeat(20)}deep:key`;
  setTexts(pack, long, "Deep", "Derin");
  append(pack, "texts/en.yaml", "menu.home: Home\nmenu.şey_1: Thing\n");
  append(pack, "texts/tr.yaml", "menu:\n  home: Ana sayfa\n  şey_1: Şey\n");
  assert.deepEqual(findings(pack), []);
  assert.deepEqual(diagnostics(pack), []);
  const texts = readJson(generate(pack, "--target", "json"), "texts/tr.json");
  assert.deepEqual([texts["menu.home"], texts[long]], ["Ana sayfa", "Derin"]);
  append(pack, "texts/tr.yaml", "menu.home: Ev\n__proto__: x\ntwo words: x\n");
  assert.deepEqual(codesOf(diagnostics(pack)), ["duplicate-key", "bad-value", "bad-value"]);
});

test("an apostrophe that breaks a message is named", () => {
  const pack = quickPack();
  setTexts(pack, "own", "{n, plural, one {un po'} other {# po'}}", "{n, plural, other {d'{n}}}x{");
  assert.match(diagnostics(pack)[0].message, /the apostrophe in `po'\}`/);
});

test("a language needs no data in ICU, and never takes the machine's", () => {
  const pack = quickPack();
  setTexts(pack, "own", "{clockSeconds}", "{clockSeconds}");
  edit(pack, "game.yaml", "clockSeconds: 300", "clockSeconds: 3600");
  for (const language of ["tl", "kmr", "crh"]) addLanguage(pack, language);
  assert.deepEqual(
    findings(pack).filter(({ severity }) => severity === "error"),
    [],
  );
  const out = `${pack}/out`;
  mangala(["generate", pack, "--out", out, "--target", "json"], {
    env: { ...process.env, LC_ALL: "de_DE.UTF-8" },
  });
  assert.deepEqual(
    ["tl", "kmr", "crh"].map((code) => readJson(out, `texts/${code}.json`).own),
    ["3,600", "3.600", "3,600"],
  );
});

test("lines of tabs and comments after a quoted label change nothing", () => {
  const pack = quickPack();
  for (const file of ["game.yaml", "rules.yaml", "texts/en.yaml"]) {
    edit(pack, file, /\n(?=\w|\n)/g, "\n\t\n");
    append(pack, file, "  \t\n\t# the end\n");
  }
  append(pack, "texts/en.yaml", 'Close: "Close" # keep it short.\nHints: Hints\n');
  edit(
    pack,
    "texts/en.yaml",
    "Earn an extra turn.",
    "Earn an extra turn. # Über den Text nachdenken.",
  );
  output(["accept", pack]);
  edit(pack, "texts/en.yaml", "Hints: Hints", 'Hints: "Hints" # 8 letters at most');
  assert.deepEqual(diagnostics(pack), []);
  edit(pack, "texts/en.yaml", /^RuleClockText3: .*/m, "RuleClockText3: You lose # of your stones.");
  assert.deepEqual(codesOf(diagnostics(pack)), ["unquoted-text"]);
});

test("--lang finds the reader's script", () => {
  const pack = quickPack();
  addLanguage(pack, "zh-Hans", { MoveExplainYouExtraTurn: "简体" });
  addLanguage(pack, "zh-Hant", { MoveExplainYouExtraTurn: "繁體" });
  assert.match(
    mangala(["outcome", "start", "3", "--game", pack, "--lang", "zh-TW"]).stdout,
    /繁體/,
  );
});
