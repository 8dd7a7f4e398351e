import assert from "node:assert/strict";
import { test } from "node:test";
import { addLanguage, append, codesOf, findings, quickPack } from "../support/editing.js";
import { copyOfRelease } from "../support/releases.js";
import {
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

const textsOf = (pack, language) =>
  readJson(generate(pack, "--target", "json"), `texts/${language}.json`);
const run = (pack, ...flags) => mangala(["generate", pack, "--out", scratch(), ...flags]);
const missingIn = (pack, target) =>
  run(pack, "--target", target).stderr.match(/(?<=^ +)\w+(?=: ")/gm) ?? [];

function withGerman(name) {
  const pack = quickPack(name);
  addLanguage(pack, "de");
  append(pack, "game.yaml", "ignore: [{ code: untranslated-text }]\n");
  output(["accept", pack]);
  return pack;
}

test("the words are built in, and a pack may override one in any language", () => {
  const pack = quickPack();
  assert.doesNotMatch(read(pack, "texts/en.yaml"), /^TryAgain/m);
  setText(pack, "en", "NotNow", "Later");
  setText(pack, "tr", "Close", "Çık");
  assert.deepEqual(findings(pack), []);
  const words = ({ NotNow, Close, TryAgain }) => [NotNow, Close, TryAgain];
  assert.deepEqual(words(textsOf(pack, "en")), ["Later", "Close", "Try again"]);
  assert.deepEqual(words(textsOf(pack, "tr")), ["Şimdi değil", "Çık", "Tekrar dene"]);
  // The built-in Turkish does not translate the pack's own English.
  assert.match(run(pack).stderr, /`tr` lacks 1 word.*NotNow: "Later"/s);
});

test("a translated word is held against the built-in one, and goes stale when that is overridden", () => {
  const pack = quickPack();
  setText(pack, "tr", "LessonProgress", "{done} bitti");
  assert.deepEqual(codesOf(findings(pack)), ["placeholder-mismatch"]);
  setText(pack, "tr", "LessonProgress", "{done} / {total}");
  assert.deepEqual(findings(pack), []);
  setText(pack, "en", "LessonProgress", "{done} of {total} left");
  assert.match(mangala(["check", pack]).stdout, /tr.yaml.*stale-text/);
});

test("an override is checked as any text is", () => {
  for (const [key, text, code] of [
    ["PlayerName", "Player {name}", "placeholder-mismatch"],
    ["TryAgian", "Once more", "unused-text"],
    ["TryAgain", "", "missing-text"],
  ]) {
    const pack = quickPack();
    setText(pack, "en", key, text);
    assert.deepEqual([...new Set(codesOf(findings(pack)))], [code]);
  }
});

test("another language lacks a word only for a target that shows it", () => {
  const pack = withGerman("tictactoe");
  assert.deepEqual(findings(pack), []);
  assert.deepEqual(missingIn(pack, "json"), ["LessonPassed", "LessonFailed", "LessonGoesOn"]);
  assert.deepEqual(missingIn(pack, "svg"), [
    "Before",
    "After",
    "YourTask",
    "PictureYou",
    "PicturePlayed",
    "PictureThreat",
    "PictureWin",
  ]);
  assert.ok(missingIn(pack, "site").includes("DarkTheme"));
  assert.deepEqual([run(pack).status, run(pack, "--strict").status], [0, 1]);
  assert.equal(textsOf(pack, "de").LessonPassed, "Well done!");
  const german = {
    LessonPassed: "Gut gemacht!",
    LessonFailed: "Nicht ganz. Lies die Aufgabe noch einmal und versuche einen anderen Zug.",
    LessonGoesOn: "Guter Zug. Weiter so!",
  };
  for (const [key, text] of Object.entries(german)) setText(pack, "de", key, text);
  output(["accept", pack]);
  assert.equal(run(pack, "--strict", "--target", "json,ts").status, 0);
  edit(pack, "game.yaml", "ignore: [", "ignore: [{ code: missing-word }, ");
  assert.deepEqual([findings(pack), run(pack, "--strict").status], [[], 0]);
});

test("a pack of format 1 is asked for the words of the screens as any other is", () => {
  const pack = copyOfRelease(1, "kalah");
  edit(pack, "game.yaml", "tr]", "tr, az]");
  write(pack, "texts/az.yaml", read(pack, "texts/tr.yaml"));
  output(["accept", pack]);
  assert.match(run(pack).stderr, /warning\[missing-word\]/);
  assert.equal(textsOf(pack, "en").BannerTitle, "New to Kalah?");
});
