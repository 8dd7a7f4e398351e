// Sentences and translations that would mislead.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addLanguage,
  changeRemainder,
  codesOf,
  findings,
  keysOf,
  only,
  quickPack,
  setTexts,
} from "../support/editing.js";
import { diagnostics, edit, mangala, output, read, setText, write } from "../support/run.js";

/** Puts each sample under a key of the team's own, and returns those that get the code. */
function flagged(code, samples, language = "en") {
  const pack = quickPack();
  for (const [i, text] of samples.entries()) {
    setTexts(pack, `own${i}`, "x", "y");
    setText(pack, language, `own${i}`, text);
  }
  return keysOf(pack, only(code, diagnostics(pack))).map((key) => samples[key.slice(3)]);
}

const typed = (pack) =>
  only("literal-number", findings(pack)).map(({ message }) => message.split("`")[1]);

test("a pit that is named by a number is typed, and its help offers no count", () => {
  const pack = quickPack();
  setTexts(
    pack,
    "LessonTaskExtraTurn",
    "Play your second pit, your first pit, pit one, or pit 4.",
    "4. kuyuyu ya da ikinci kuyuyu oyna.",
  );
  const found = findings(pack);
  assert.deepEqual(
    found.map(({ message }) => message.split("`")[1]),
    ["second", "first", "one", "4", "4", "ikinci"],
  );
  for (const { help } of found) assert.doesNotMatch(help, /\{stones\}/);
  setText(pack, "en", "RuleExtraTurnText1", "Sow 4 stones from pit 4.");
  const [count, pit] = only("literal-number", findings(pack)).filter(({ help }) =>
    help.startsWith("write"),
  );
  assert.match(count.help, /^write `\{stones\}`(?!.*[pP]itNumber)/);
  assert.match(pit.help, /^write `\{pitNumber\}`(?!.*stones)/);
});

test("hints, explanations and the screens' words may have no typed number either", () => {
  const pack = quickPack();
  setText(pack, "en", "HintExtraTurn", "Takes 5");
  setText(pack, "en", "MoveExplainYouExtraTurn", "You play 2 more times.");
  setText(pack, "en", "Tagline", "Be the first to twenty-five.");
  setTexts(pack, "shop.offer", "Buy 3", "3 tane al");
  assert.deepEqual(typed(pack), ["5", "2", "twenty-five"]);
});

test("numbers are found in each language that ICU spells, and ordinary words are not", () => {
  const pack = quickPack();
  const samples = {
    de: ["Du hast sieben Minuten für zwei Spieler und einen Stein.", "sieben"],
    es: ["Tienes siete minutos, no un segundo más.", "siete"],
    fr: ["Tu as vingt et une minutes.", "vingt et une"],
    it: ["Sei il primo, con sei buche.", "sei"],
    ru: ["У тебя нет четырех минут.", "четырех"],
    ja: ["持ち時間は七分です。", "七"],
    ar: ["لديك سبع دقائق.", "سبع"],
  };
  for (const [language, [text]] of Object.entries(samples))
    addLanguage(pack, language, {
      RuleClockText2: text,
      TwoPlayers: "Zwei Spieler",
      RuleBoardText1: "{pits} buche, {stones}",
    });
  assert.deepEqual(
    typed(pack)
      .filter((word) => word !== "once")
      .sort(), // Spanish for 11, in the copied English
    Object.values(samples)
      .map(([, word]) => word)
      .sort(),
  );
});

test("a number in a plural's branch is typed only if other counts take that branch", () => {
  const pack = quickPack();
  const forms = (one) => `{count, plural, one {${one}} few {# хода} many {# ходов} other {# хода}}`;
  setText(pack, "en", "MovesLeft", "{count, plural, one {1 move} =2 {two moves} other {# moves}}");
  setTexts(pack, "own", "{count, plural, other {#}}", "{count}");
  addLanguage(pack, "ru", {
    MovesLeft: forms("1 ход"),
    MoveCount: forms("один ход"),
    own: forms("1 ход"),
  });
  const found = only("literal-number", findings(pack));
  assert.deepEqual(
    found.map(({ file }) => file),
    Array(3).fill("texts/ru.yaml"),
  );
  assert.match(found[0].help, /also shown for 21/);
});

test("a stale text stays stale if only its punctuation, spacing or capitals change", () => {
  const pack = quickPack();
  const stale = () => only("stale-text", diagnostics(pack)).length;
  changeRemainder(pack);
  const before = stale();
  assert.equal(before, 10);
  for (const file of ["texts/en.yaml", "texts/tr.yaml"])
    edit(pack, file, /(?<=[a-zıüöçşğ])\.$/gm, "!");
  edit(pack, "texts/en.yaml", "The game ends as soon", "THE game  ends,\u200B as soon");
  output(["accept", pack]);
  assert.equal(stale(), before);
  edit(pack, "texts/tr.yaml", "kalmayınca oyun biter", "kalmayınca oyun sona erer");
  output(["accept", pack]);
  assert.equal(stale(), before - 1);
});

test("a Trax text rests on the facts of its moves, though the boards stay the same", () => {
  const pack = quickPack("trax");
  const names = /^facts: (.*)$/m.exec(read(pack, "texts.lock"))[1].split(" ");
  const change = (fact, value) =>
    edit(pack, "texts.lock", /(?<=^RuleForcedPlayText1 en .*?false,")[^"]*/m, (values) =>
      values.split(" ").with(names.indexOf(fact), value).join(" "),
    );
  // The lock is now as an engine that forced other tiles would have written it.
  change("icon", "#00000000");
  assert.match(diagnostics(pack)[0].message, /RuleForcedPlayText1.*example 1 differs in `icon`/);
  change("forced", "2");
  assert.match(diagnostics(pack)[0].message, /in example 1, `forced` was 2, now 1/);
});

test("a fact that the lock does not know yet makes nothing stale or outdated", () => {
  const pack = quickPack("tictactoe");
  edit(pack, "texts.lock", /^facts: \w+ /m, "facts: ");
  edit(pack, "texts.lock", /(?<=(true|false),")\S+ /g, "");
  const lock = read(pack, "texts.lock");
  assert.deepEqual(diagnostics(pack), []);
  output(["accept", pack]);
  assert.equal(read(pack, "texts.lock"), lock);
});

test("a copied file gets one short report", () => {
  for (const [language, codes] of Object.entries({
    de: [],
    ru: ["missing-plural"],
    ja: ["unused-branch"],
  })) {
    const pack = quickPack();
    addLanguage(pack, language);
    assert.deepEqual(codesOf(findings(pack)), ["untranslated-text", ...codes]);
  }
  const pack = quickPack();
  addLanguage(pack, "en-GB");
  assert.deepEqual(findings(pack), []);
});

test("one sentence that was left in English is reported, and a shared label is not", () => {
  const pack = quickPack();
  setText(pack, "tr", "LessonFailed", "Olmadı. Read the task again, and try another move!");
  setText(pack, "tr", "RuleClockText3", "If your time runs out, you lose.");
  setText(pack, "tr", "Bot", "Easy bot");
  assert.deepEqual(keysOf(pack, findings(pack)), ["LessonFailed", "RuleClockText3"]);
});

test("a stub, a marked copy and a copy of another translation are untranslated too", () => {
  const pack = quickPack();
  const stubs = {
    Close: "TODO",
    RuleClockText2: "...",
    Learn: "#REF!",
    RuleClockText3: "[TR] If your time runs out, you lose.",
  };
  addLanguage(pack, "az");
  write(pack, "texts/az.yaml", read(pack, "texts/tr.yaml"));
  for (const [key, text] of Object.entries(stubs)) setText(pack, "tr", key, text);
  const [file, ...texts] = only("untranslated-text", findings(pack));
  assert.match(`${file.file} ${file.message}`, /^texts\/az.yaml .* the same as in `tr`/);
  assert.deepEqual(keysOf(pack, texts), Object.keys(stubs));
});

test("a translation must print the numbers that its source does", () => {
  const pack = quickPack();
  setText(pack, "tr", "BoardStore", "Hazine, {count, plural, other {taş}}");
  setText(pack, "tr", "MoveCount", "{count, plural, offset:1 other {# hamle}}");
  assert.deepEqual(codesOf(findings(pack)), ["changed-number", "changed-number"]);
});

test("a stale translation stays stale when it becomes the source", () => {
  const pack = quickPack();
  setText(pack, "en", "BannerTitle", "Later");
  edit(pack, "game.yaml", "[en, tr]", "[tr, en]");
  output(["accept", pack]);
  assert.deepEqual(keysOf(pack, only("stale-text", diagnostics(pack))), ["BannerTitle"]);
});

test("a translation must tell apart the cases that its source does", () => {
  const pack = quickPack();
  setText(
    pack,
    "tr",
    "LessonMissExtraTurn",
    "Tekrar oynamak için son taş hazinene düşmeli. {landing, select, other {Bu taş fazla ileri gitti.}}",
  );
  setTexts(
    pack,
    "HintExtraTurn",
    "{skippedStore, select, true {Lap} other {Again}}",
    "{skippedStore, select, false {Tekrar} other {Tur}}",
  );
  setTexts(
    pack,
    "HintCapture",
    "{captured, plural, =0 {Nothing} other {Takes}}",
    "{captured, plural, other {Alır}}",
  );
  const found = findings(pack);
  assert.deepEqual(codesOf(found), ["dropped-branch", "dropped-branch"]);
  assert.deepEqual(keysOf(pack, found), ["LessonMissExtraTurn", "HintCapture"]);
});

test("damaged texts are reported, and sound ones are not", () => {
  const damaged = [
    "S&uuml;ren",
    "S&#252;ren",
    "“Süren bitti.”",
    "«Süren»",
    '"Süren"',
    "SÃ¼ren",
    "taÅŸ",
    "itâ€™s",
    "Ð¥Ð¾Ð´",
    "taþ",
    "ta?lar",
    "ta\uFFFD",
    "S\\u00fcren",
    "bir\\niki",
    "S%C3%BCren",
    "a\u009Bb",
    "a\u001B[2Jb",
    "a\u202Eb",
    "a\u2067b",
  ];
  const sound = [
    "“Al” ve “ver”",
    "R&D; Q & A;",
    "%20 indirim",
    "„Spaß“ HYVÄ” NÃO",
    "C’est «\u00A0café\u00A0»",
    "a\u2066@1\u2069b\u200F",
    "Ne? Evet.",
    "B2\\ oyna",
    "https://example.com/a?b=%C3%BC",
  ];
  assert.deepEqual(flagged("garbled-text", [...damaged, ...sound], "tr"), damaged);
});

test("no control character in a text reaches a terminal", () => {
  const pack = quickPack();
  const text = "a\u009B2Jb\u202Ec\u001B[2Jd\u2067e";
  for (const key of ["RuleBoardTitle", "MoveExplainYouExtraTurn"]) setText(pack, "en", key, text);
  output(["accept", pack, "--all"]);
  const runs = [
    mangala(["play", "--game", pack, "--lesson", "board"], { input: "4\n" }),
    mangala(["outcome", "start", "3", "--game", pack]),
  ];
  setText(pack, "en", "own", text);
  for (const format of ["text", "json", "github", "sarif", "junit"])
    runs.push(mangala(["check", pack, "--format", format]));
  for (const { stdout, stderr } of runs) {
    assert.match(stdout, /a.2Jb.c/);
    for (const character of "\u009B\u202E\u001B\u2067")
      assert.ok(!(stdout + stderr).includes(character));
  }
});

test("an apostrophe that hides any kind of placeholder is reported", () => {
  const hidden = [
    "Prise d'{pits, plural, one {une pierre} other {# pierres}}",
    "d'{ pits }",
    "l'{name} est là",
  ];
  assert.deepEqual(
    flagged("quoted-placeholder", [...hidden, "d''{pits}", "Type '{name}'", "{pits}'e"]),
    hidden,
  );
});

test("a `#` that would be printed is reported, unless it is meant", () => {
  const printed = [
    "{n, plural, other {{who, select, other {# stones}}}}",
    "You have # stones",
    "{who, select, other {#}}",
  ];
  const meant = ["{n, plural, other {# or '#'}}", "Puzzle #{n}", "#3 in C#"];
  assert.deepEqual(flagged("literal-hash", [...printed, ...meant]), printed);
});

test("`ignore` in game.yaml outlives the comments, and says when it is of no use", () => {
  const pack = quickPack();
  setTexts(pack, "RuleBoardText2", "The game is 900 years old.", "Oyun 900 yaşında.");
  write(pack, "puzzles.yaml", "- { id: twin, board: start, task: extraTurn }\n");
  const game = read(pack, "game.yaml");
  const ignoring = (...entries) => {
    write(pack, "game.yaml", `${game}ignore: [${entries}]\n`);
    return findings(pack).map(({ code, file }) => `${code} ${file}`);
  };
  const twin = "{ code: duplicate-puzzle, in: twin }";
  assert.deepEqual(ignoring(twin, "{ code: literal-number, in: [RuleBoardText2] }"), []);
  assert.deepEqual(ignoring(twin, "{ code: literal-number, in: board }"), []);
  assert.deepEqual(ignoring(twin, "{ code: literal-number, language: tr }"), [
    "literal-number texts/en.yaml",
  ]);
  assert.deepEqual(ignoring("{ code: literal-number }", "{ code: duplicate-puzzle, in: board }"), [
    "unused-ignore game.yaml",
    "duplicate-puzzle puzzles.yaml",
  ]);
  edit(pack, "rules.yaml", "move: 3", "move: 6");
  assert.ok(ignoring("{ code: illegal-move }").includes("illegal-move rules.yaml"));
});
