// The generated translator against FormatJS and C++, and readers against the pack's languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { loadClient } from "../support/client.js";
import { addLanguage, addRule, quickPack, setTexts } from "../support/editing.js";
import { output, readJson, setText, write } from "../support/run.js";

const LANGUAGES = ["en", "tr", "de", "es", "fr", "az", "hi", "fa", "ru"];
const branches = (...names) => names.map((name) => `${name} {#${name}}`).join(" ");
const FORMS = branches("zero", "one", "two", "few", "many", "other");
const MESSAGES = {
  number: "{n, number}",
  integer: "{n, number, integer}",
  percent: "{n, number, percent}",
  ordinal: `{n, selectordinal, =0 {none} ${FORMS}}`,
  offset: `{n, plural, offset:2 =0 {none} =2 {both} ${FORMS}}`,
};

function withEveryLanguage(pack, languages, texts) {
  for (const [key, text] of Object.entries(texts)) setTexts(pack, key, text, text);
  for (const language of languages.slice(2)) addLanguage(pack, language);
  output(["accept", pack, "--all"]);
  return loadClient(pack);
}

const formatJs = (out, language, key, values) =>
  new IntlMessageFormat(readJson(out, `texts/${language}.json`)[key], language).format(values);

test("numbers, ordinals and offsets read the same in C++, our client and FormatJS", () => {
  // In a hint, C++ formats a move's fact through ICU. With `pits`, it fills the text in itself.
  const of = (name) => Object.values(MESSAGES).join("|").replaceAll("{n,", `{${name},`);
  const pack = quickPack();
  const texts = { ...MESSAGES, MoveExplainYouSow: of("sown"), fixed: of("pits") };
  const { api, out } = withEveryLanguage(pack, LANGUAGES, texts);
  const counts = [...Array(130).keys(), 800, 1000, 1001, 1800, 2002, 12345, 1234567];
  const [{ lesson }] = readJson(out, "tutorial.json").rules;
  for (const language of LANGUAGES) {
    const t = api.createTranslator(language);
    const expected = (n) => Object.keys(MESSAGES).map((key) => formatJs(out, language, key, { n }));
    for (const n of counts)
      assert.deepEqual(
        Object.keys(MESSAGES).map((key) => t(key, { n })),
        expected(n),
        language,
      );
    for (const n of [0.5, 2.5, 1.0005, 1234.5678, -7.25])
      for (const key of ["number", "integer"])
        assert.equal(t(key, { n }), formatJs(out, language, key, { n }), language);
    assert.equal(t("fixed"), expected(6).join("|"));
    assert.ok(lesson.moves[0].explanation[language].startsWith(expected(4).join("|")), language);
  }
});

test("Persian has one kind of digit, in FormatJS as in our client", () => {
  const own = "{n} / {n, plural, other {#}}";
  const { api, out } = withEveryLanguage(quickPack(), ["en", "tr", "fa"], { own });
  for (const [key, values] of [
    ["MoveExplainYouSow", { sown: 4, pitNumber: 3 }],
    ["LessonProgress", { done: 1, total: 6 }],
    ["own", { n: 12 }],
  ]) {
    const text = formatJs(out, "fa", key, values);
    assert.match(text, /^\D*[۰-۹]\D*$/);
    assert.equal(api.createTranslator("fa")(key, values), text);
  }
});

test("notation is isolated among right-to-left words, and only there", () => {
  const pack = quickPack("trax");
  const { api, out } = withEveryLanguage(pack, ["en", "tr", "he"], {});
  const isolated = "Choose a tile for \u2066@1\u2069.";
  assert.equal(api.createTranslator("he")("BoardPickTile", { cell: "@1" }), isolated);
  assert.equal(formatJs(out, "he", "BoardPickTile", { cell: "@1" }), isolated);
  assert.equal(
    api.createTranslator("en")("BoardPickTile", { cell: "@1" }),
    "Choose a tile for @1.",
  );
  assert.match(
    output(["play", "--game", pack, "--lang", "he"], { input: "" }),
    /\u2066A0\+.*\u2069/,
  );
});

test("a reader gets their own script, in any language", () => {
  const languages = [
    "en",
    "tr",
    "zh-Hans",
    "zh-Hant",
    "sr",
    "sr-Latn",
    "pa-Arab",
    "pa",
    "pt-PT",
    "pt-BR",
    "tl",
  ];
  const { api } = withEveryLanguage(quickPack("tictactoe"), languages, {});
  for (const [reader, language] of Object.entries({
    "zh-TW": "zh-Hant",
    zh_hk: "zh-Hant",
    "zh-Hant-CN": "zh-Hant",
    "zh-CN": "zh-Hans",
    "zh-SG": "zh-Hans",
    zh: "zh-Hans",
    "zh-Hans-TW": "zh-Hans",
    "sr-RS": "sr",
    "sr-ME": "sr-Latn",
    "sr-Latn-RS": "sr-Latn",
    "pa-IN": "pa",
    "pa-PK": "pa-Arab",
    "pt-Latn-BR": "pt-BR",
    "fil-PH": "tl",
    xx: "en",
  }))
    assert.equal(api.matchLanguage([reader]), language, reader);
});

test("bounds that name a fact or a constant work in the client as in the checker", () => {
  const pack = quickPack();
  const tasks = [
    "{ landingCount: { multipleOf: 2 } }",
    "{ distance: { above: stones - 2, below: sown } }",
    "{ facing: sown + 1 }",
  ];
  addRule(pack, "more", "teaches: [pits]");
  write(
    pack,
    "puzzles.yaml",
    tasks
      .map((task, i) => `- { id: p${i}, board: [1,2,3,4,5,6,3, 4,4,4,4,4,4,0], task: ${task} }\n`)
      .join(""),
  );
  for (const i of tasks.keys())
    for (const language of ["en", "tr"]) setText(pack, language, `LessonTaskP${i}`, "Go");
  const { api, out } = loadClient(pack);
  const passing = api.PUZZLES.map(({ board, task }) =>
    api
      .getLegalMoves(board, 1)
      .filter((move) => api.fulfilsTask(task, api.getMoveOutcome(board, move))),
  );
  // The last stones make 3, 4, 6, 4 (the store), 5 and 5; they go 1, 1, 2, 3, 4 and 5 cells; and
  // they face 4, 4, 4, nothing, 1 and 1.
  assert.deepEqual(passing, [[1, 2, 3], [3, 4, 5], [2]]);
  assert.deepEqual(
    readJson(out, "tutorial.json").puzzles.map(({ moves }) =>
      moves.filter(({ passes }) => passes).map(({ move }) => move),
    ),
    passing,
  );
});

test("the client does not tell a winner that O can still win", () => {
  const pack = quickPack("tictactoe");
  write(
    pack,
    "puzzles.yaml",
    "- { id: p, board: xx./oo./..., task: block } # mangala: ignore refused-win\n",
  );
  const { api } = loadClient(pack);
  const [lesson] = api.PUZZLES;
  const verdict = (move) =>
    api.explainAttempt(lesson, api.getMoveOutcome(lesson.board, move), api.createTranslator("en"));
  assert.deepEqual(
    [2, 5, 6].map((move) => verdict(move).slice(0, 9)),
    ["Not quite", "Well done", "O can sti"],
  );
});
