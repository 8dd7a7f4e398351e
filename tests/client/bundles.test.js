// What an app's bundle holds, by what the app imports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { generate, readJson, write } from "../support/run.js";

const out = generate("mangala", "--target", "json,ts");
const PARTS = {
  en: readJson(out, "texts/en.json").Tagline,
  tr: readJson(out, "texts/tr.json").Tagline,
  puzzles: JSON.stringify(readJson(out, "tutorial.json").puzzles.at(-1).id),
};

function bundle(app) {
  write(out, "app.ts", app);
  const flags = ["--bundle", "--charset=utf8", "--log-level=error"];
  const script = execFileSync("esbuild", [path.join(out, "app.ts"), ...flags], {
    encoding: "utf8",
  });
  return {
    holds: Object.keys(PARTS).filter((part) => script.includes(PARTS[part])),
    prints: execFileSync(process.execPath, { input: script, encoding: "utf8" }).trim(),
  };
}

test("a whole course in one language holds no other, and no puzzle", () => {
  const app = `import { COURSE, displayBoard, displayLesson, startRun, translatorOf } from "./index";
    import { language } from "./tr";
    const t = translatorOf(language);
    const { diagram } = displayLesson(startRun(COURSE[0].lesson), t);
    displayBoard({ diagram, viewer: 1, taps: [] }, {}, { t, language: "tr" });
    console.log(t("Tagline"));`;
  assert.deepEqual(bundle(app), { holds: ["tr"], prints: PARTS.tr });
});

test("each part is there once it is imported", () => {
  const using = (name, use) => bundle(`import { ${name} } from "./index"; console.log(${use});`);
  assert.deepEqual(using("LANGUAGES", "LANGUAGES[1].name"), { holds: [], prints: "Türkçe" });
  assert.deepEqual(using("PUZZLES", "PUZZLES.length > 0"), { holds: ["puzzles"], prints: "true" });
  assert.deepEqual(using("createTranslator", 'createTranslator("tr-TR")("Tagline")'), {
    holds: ["en", "tr"],
    prints: PARTS.tr,
  });
});
