import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient } from "../support/client.js";
import { copyOfPack, HOSTILE, read, readJson, setText } from "../support/run.js";

test("whatever a text holds stays text in TypeScript and JSON", () => {
  const pack = copyOfPack();
  for (const language of ["en", "tr"]) setText(pack, language, "LessonPassed", HOSTILE);
  const { api, out } = loadClient(pack);
  assert.equal(api.createTranslator("en")("LessonPassed"), HOSTILE);
  assert.equal(readJson(out, "texts/tr.json").LessonPassed, HOSTILE);
  assert.equal(readJson(out, "tutorial.json").rules[0].lesson.moves[0].verdict.en, HOSTILE);
  assert.doesNotMatch(read(out, "en.ts"), /<\/script|\u2028/);
});
