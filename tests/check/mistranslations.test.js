// Translations that are wrong in ways that show without knowing the language. Each fault is planted,
// so the key that must be named is known from the planting. The sample sentences are model-written.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import {
  addLanguage,
  append,
  codesOf,
  findings,
  keysOf,
  quickPack,
  setTexts,
} from "../support/editing.js";
import { releaseFolder } from "../support/releases.js";
import { diagnostics, PACKS, ROOT, read, setText } from "../support/run.js";

const CODES = ["misplaced-translation", "shared-translation", "dropped-sentence", "wrong-script"];
const TURKISH = parse(read(ROOT, "content/mangala/texts/tr.yaml"));
const KEYS = Object.keys(TURKISH);
const isNew = ({ code }) => CODES.includes(code);

/** Each of these warnings as its key, its code, and the first thing that its message quotes. */
function warnings(pack) {
  const found = diagnostics(pack).filter(isNew);
  return keysOf(pack, found)
    .map((key, i) => [key, found[i].code, found[i].message.split("`")[1]])
    .sort();
}

function withTurkish(texts) {
  const pack = quickPack();
  for (const [key, text] of Object.entries(texts)) setText(pack, "tr", key, text);
  return pack;
}

/** Gives each key the translation of the one that it is paired with, and expects that one's name. */
function assertNamed(moves) {
  const pack = withTurkish(Object.fromEntries(moves.map(([key, from]) => [key, TURKISH[from]])));
  assert.deepEqual(
    warnings(pack).map(([key, , other]) => [key, other]),
    moves.toSorted(),
  );
}

test("the shipped packs and those of the first release get none of these warnings", () => {
  const released = ["kalah", "mangala", "tictactoe", "trax"].map((name) =>
    path.join(releaseFolder(1), name),
  );
  for (const pack of [...PACKS.map(quickPack), ...released])
    assert.deepEqual(diagnostics(pack).filter(isNew), [], pack);
});

test("a title that has its neighbour's sentence names that neighbour", () => {
  assertNamed([["RuleSowingTitle", "RuleSowingText1"]]);
  const reworded = withTurkish({
    RuleExtraTurnTitle: "Son taşın hazinene düştüğünde yeniden oynarsın.",
  });
  assert.deepEqual(warnings(reworded), [
    ["RuleExtraTurnTitle", "misplaced-translation", "RuleExtraTurnText1"],
  ]);
});

test("two swapped translations name each other, near or far", () => {
  for (const [a, b] of [
    ["RuleClockTitle", "RuleClockText2"],
    ["RuleClockText2", "RuleClockText3"],
    ["RuleEvenCaptureText1", "LessonMissEndGame"],
  ])
    assertNamed([
      [a, b],
      [b, a],
    ]);
});

test("each row of a run that has slipped names the row that it came from", () => {
  const start = KEYS.indexOf("LessonTextReachStore");
  for (const distance of [1, -1, 2])
    assertNamed(KEYS.slice(start, start + 10).map((key, i) => [key, KEYS[start + i + distance]]));
});

test("one translation for two sources is reported unless they say the same", () => {
  assertNamed([["MoveExplainYouOpponentStore", "MoveExplainYouOwnStore"]]);
  const pack = quickPack();
  setTexts(pack, "quit", "Quit", "Çık");
  setTexts(pack, "exit", "Exit", "Çık");
  setTexts(pack, "next", "Go to the next lesson.", "Sonraki derse geç.");
  setTexts(pack, "onward", "Go to next lesson!", "Sonraki derse geç!");
  assert.deepEqual(warnings(pack), []);
});

test("far apart in a large pack, only sources that clearly differ may not share a translation", () => {
  const pack = quickPack();
  const fillers = Array.from({ length: 250 }, (_, i) => `filler${i}: "-"\n`).join("");
  for (const [language, word] of Object.entries({ en: "Level", tr: "Düzey" }))
    append(pack, `texts/${language}.yaml`, fillers.replaceAll("-", word));
  setTexts(pack, "same", "Look for the best move.", TURKISH.LessonTaskBest);
  setTexts(pack, "other", "Your opponent's store is empty.", TURKISH.LessonMissWin);
  assert.deepEqual(warnings(pack), [["other", "shared-translation", "LessonMissWin"]]);
});

test("a dropped sentence is found, also in a branch", () => {
  const pack = withTurkish({
    LessonTextExtraTurn: "Son taşın hazinene düşerse yeniden oynarsın.",
    LessonMissFirstStays: "Saymaya oynadığın kuyudan başla.",
    LessonMissSafeCapture: "{endsGame, select, true {Tuzak buydu.} other {Bu hamle taş almadı.}}",
  });
  const found = diagnostics(pack).filter(isNew);
  assert.deepEqual(
    found.map(({ code, help }) => [code, help.replace("translate all of this: ", "")]),
    [
      "If your last stone lands in your store, you play again. Count before you move.",
      "That fell short. Start counting at the pit that you play.",
      "That is the trap. Leave a stone on their side as you capture.",
    ].map((source) => ["dropped-sentence", source]),
  );
});

/** What the translation of "If your last stone lands in your store, you play again. Count…" gets. */
function codesIn(language, text) {
  const pack = quickPack();
  addLanguage(pack, language, { LessonTextExtraTurn: text });
  return warnings(pack).map(([, code]) => code);
}

const SERBIAN = {
  Cyrl: "Ако последњи камен падне у твоју ризницу, играш поново. Преброј пре потеза.",
  Latn: "Ako poslednji kamen padne u tvoju riznicu, igraš ponovo. Prebroj pre poteza.",
};
const JAPANESE = "最後の石が自分のストアに入ると、もう一度打てます。打つ前に数えましょう。";

for (const [language, text] of [
  ["de", "Landet dein letzter Stein im Speicher, ziehst du erneut; zähle also vorher."],
  ["de", "Fällt der letzte Stein in deinen Speicher, darfst du erneut ziehen und zählst vorher."],
  ["ja", JAPANESE],
  ["zh", "最后一颗棋子落入你的仓库就可以再走一次，所以走之前先数一数。"],
  ["ko", "마지막 돌이 내 창고에 들어가면 한 번 더 둡니다. 두기 전에 세어 보세요."],
  ["th", "ถ้าหินก้อนสุดท้ายตกในคลังของคุณ คุณจะได้เล่นอีกครั้ง นับก่อนเดิน"],
  ["hi", "अगर आख़िरी पत्थर आपके भंडार में गिरे, तो आप फिर खेलते हैं। चाल से पहले गिनें।"],
  ["ru", "В Mangala камень, попавший в ваш амбар, даёт ещё ход. Считайте и жмите OK."],
  ["sr", SERBIAN.Cyrl],
  ["sr", SERBIAN.Latn],
  ["sr", "У Mangalaи камен у ризници доноси нови потез. Преброј пре потеза."],
  ["sr-Latn", SERBIAN.Latn],
])
  test(`${language} passes: ${text}`, () => assert.deepEqual(codesIn(language, text), []));

for (const [language, text, code] of [
  ["ja", "最後の石が自分のストアに入ると、もう一度打てます。", "dropped-sentence"],
  ["th", "นับก่อนเดิน", "dropped-sentence"],
  ["de", JAPANESE, "wrong-script"],
  ["zh", JAPANESE, "wrong-script"],
  ["ko", JAPANESE, "wrong-script"],
  ["ru", "Esli posledniy kamen popal v ambar, vy hodite snova. Schitayte.", "wrong-script"],
  ["ru", "Если последний к\u0061мень попал в амбар, вы ходите снова. Считайте.", "wrong-script"],
  ["de", "Landet dein Stein im Speicher, ziehst du n\u03BFch mal. Zähle vorher.", "wrong-script"],
  ["sr-Latn", SERBIAN.Cyrl, "wrong-script"],
  ["sr-Cyrl", SERBIAN.Latn, "wrong-script"],
])
  test(`${language} gets ${code}: ${text}`, () =>
    assert.deepEqual(codesIn(language, text), [code]));

test("a branch in another script, and a look-alike letter in the source, are reported", () => {
  const pack = withTurkish({
    LessonMissSafeCapture: TURKISH.LessonMissSafeCapture.replace("Bu hamle taş almadı", "Ход пуст"),
  });
  setText(pack, "en", "RuleBoardTitle", "The b\u043Eard");
  assert.deepEqual(warnings(pack), [
    ["LessonMissSafeCapture", "wrong-script", "tr"],
    ["RuleBoardTitle", "wrong-script", "b\u043Eard"],
  ]);
});

test("a whole file in another script is one warning", () => {
  const pack = quickPack();
  addLanguage(pack, "ru", TURKISH);
  const found = diagnostics(pack).filter(isNew);
  assert.deepEqual(
    found.map(({ file, code }) => [file, code]),
    [["texts/ru.yaml", "wrong-script"]],
  );
});

for (const [code, key, text] of [
  ["misplaced-translation", "RuleClockTitle", "Düşünürken harcadığın zaman saatinden eksilir."],
  ["shared-translation", "LessonMissKeepWinning", TURKISH.LessonMissBest],
  ["dropped-sentence", "LessonMissFirstStays", "Taşlar yetişmedi."],
  ["wrong-script", "RuleBoardTitle", "Доска"],
])
  test(`${code} fails --strict, and \`ignore\` silences it`, () => {
    const pack = withTurkish({ [key]: text });
    assert.deepEqual(codesOf(findings(pack)), [code]);
    append(pack, "game.yaml", `ignore: [{ code: ${code}, in: [${key}] }]\n`);
    assert.deepEqual(findings(pack), []);
  });
