// The output in a project with its own compiler, linters and translation library.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { createInstance } from "i18next";
import { IntlMessageFormat } from "intl-messageformat";
import { keysOf, only, quickPack, setTexts } from "../support/editing.js";
import { nimPack } from "../support/external.js";
import { section } from "../support/pages.js";
import { diagnostics, output, PACKS, ROOT, readJson, scratch, write } from "../support/run.js";
import { packWithDraft } from "../support/xliff.js";

const MODULES = path.join(ROOT, "tests/node_modules");

function project() {
  const app = scratch();
  write(app, "package.json", '{ "type": "module" }\n');
  fs.symlinkSync(MODULES, path.join(app, "node_modules"));
  return app;
}

const run = (app, tool, ...words) =>
  spawnSync(path.join(MODULES, ".bin", tool), words, { cwd: app, encoding: "utf8" });
const addOutput = (app, pack, targets, folder = "src/tutorial") =>
  output([
    "generate",
    pack,
    "--out",
    path.join(app, folder),
    "--target",
    targets,
    "--import-extension",
    "js",
  ]);
const load = (app, file) => import(pathToFileURL(path.join(app, file)));

function compileForNode(app) {
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2022",
    verbatimModuleSyntax: true,
    jsx: "react-jsx",
    skipLibCheck: true,
    types: [],
  };
  write(app, "tsconfig.json", JSON.stringify({ compilerOptions, include: ["src"] }));
  const { status, stdout } = run(app, "tsc", "-p", ".");
  assert.equal(status, 0, stdout);
}

test("with extensions, every game's client compiles under nodenext and runs in Node", async () => {
  const app = project();
  const packs = {
    ...Object.fromEntries(PACKS.map((name) => [name, quickPack(name)])),
    nim: nimPack(),
  };
  for (const [name, pack] of Object.entries(packs))
    addOutput(app, pack, name === "nim" ? "react" : "ts", `src/${name}`);
  compileForNode(app);
  for (const name of Object.keys(packs)) {
    const { RULES, getSolutions } = await load(app, `src/${name}/index.js`);
    assert.ok(getSolutions(RULES.find((rule) => rule.lesson).lesson).length > 0, name);
  }
  assert.ok((await load(app, "src/nim/react/index.js")).LessonScreen);
});

test("the default runs of Biome, ESLint and Prettier pass, and still see the project's own files", () => {
  const app = project();
  addOutput(app, nimPack(), "json,ts,svg,site,react,react-native,review");
  write(
    app,
    "eslint.config.js",
    'import js from "@eslint/js";\n\nexport default [js.configs.recommended];\n',
  );
  const statuses = () =>
    [
      ["biome", "ci", "src"],
      ["eslint", "--max-warnings=0", "src"],
      ["prettier", "--check", "src"],
    ].map((words) => {
      const { status, stdout, stderr } = run(app, ...words);
      return status === 0
        ? "passes"
        : /mine\.js/.test(stdout + stderr)
          ? "sees mine"
          : stdout + stderr;
    });
  write(app, "src/fine.js", "export const fine = 1;\n");
  assert.deepEqual(statuses(), ["passes", "passes", "passes"]);
  run(app, "biome", "init");
  assert.deepEqual(statuses(), ["passes", "passes", "passes"]);
  write(app, "src/mine.js", "let  unused");
  assert.deepEqual(statuses(), ["sees mine", "sees mine", "sees mine"]);
});

test("the recipes for i18next and FormatJS say what the built-in translator says", async () => {
  const app = project();
  const pack = packWithDraft("ja");
  setTexts(
    pack,
    "menu.home:top",
    "<b>{n, plural, one {# game} other {# games}}</b> & {name}",
    "<b>{n} oyun</b> & {name}",
  );
  addOutput(app, pack, "json,ts");
  const recipes = [
    ...section("shipping.md", "Fitting into your app").matchAll(/```ts\n(.*?)```/gs),
  ];
  for (const [i, [, code]] of recipes.entries()) write(app, `src/texts${i}.ts`, code);
  compileForNode(app);
  const api = await load(app, "src/tutorial/index.js");
  const { board } = api.RULES.find((rule) => rule.id === "evenCapture").lesson;
  const said = (t) => [
    ...[1, 2].map((n) => t("menu.home:top", { n, name: "<i>&" })),
    ...api
      .getLegalMoves(board, 1)
      .map((move) => api.explainMove(api.getMoveOutcome(board, move), "you", t)),
  ];
  for (const language of ["en", "tr", "ja"]) {
    const ofApp = createInstance();
    await ofApp.init({
      lng: language,
      resources: { [language]: { translation: { hi: "Hi {{name}}" } } },
    });
    const texts = readJson(app, `src/tutorial/texts/${language}.json`);
    for (const [i, given] of [[ofApp], [language, texts], [language, texts]].entries()) {
      const { tutorialTexts } = await load(app, `src/texts${i}.js`);
      assert.deepEqual(
        said(await tutorialTexts(...given)),
        said(api.createTranslator(language)),
        `recipe ${i}`,
      );
    }
    assert.equal(ofApp.t("hi", { name: "Ada" }), "Hi Ada");
  }
  // Japanese has no form for one, and the English that stands in must keep its own.
  assert.deepEqual(said(api.createTranslator("ja")).slice(0, 2), [
    "<b>1 game</b> & <i>&",
    "<b>2 games</b> & <i>&",
  ]);
});

/** The names of i18next's options, and of what every object has. */
const AWKWARD_NAMES =
  `ns lng lngs fallbackLng context count ordinal defaultValue replace returnObjects
  returnDetails joinArrays postProcess interpolation keySeparator nsSeparator keyPrefix
  skipInterpolation constructor toString hasOwnProperty prototype`.split(/\s+/);

test("the recipes print an argument of any name and type, and each number that passes", async () => {
  const app = project();
  const pack = quickPack();
  const cases = AWKWARD_NAMES.flatMap((name) =>
    ["cimode", 2, true, false].map((value) => [`own.${name}`, { [name]: value }, `(${value})`]),
  );
  for (const name of AWKWARD_NAMES) setTexts(pack, `own.${name}`, `({${name}})`, `[{${name}}]`);
  const exact = "{n, plural, offset:1.0 =-0 {none} =2.0 {pair} =1e3 {lots} =-1 {debt} other {#}}";
  setTexts(pack, "own.exact", exact, exact);
  for (const [n, said] of Object.entries({
    0: "none",
    2: "pair",
    1000: "lots",
    "-1": "debt",
    5: "4",
  }))
    cases.push(["own.exact", { n: Number(n) }, said]);
  addOutput(app, pack, "json,ts");
  const recipes = [
    ...section("shipping.md", "Fitting into your app").matchAll(/```ts\n(.*?)```/gs),
  ].slice(1);
  for (const [i, [, code]] of recipes.entries()) write(app, `src/texts${i}.ts`, code);
  compileForNode(app);
  const translators = [(await load(app, "src/tutorial/index.js")).createTranslator("en")];
  for (const i of recipes.keys()) {
    const { tutorialTexts } = await load(app, `src/texts${i}.js`);
    translators.push(await tutorialTexts("en", readJson(app, "src/tutorial/texts/en.json")));
  }
  for (const t of translators)
    assert.deepEqual(
      cases.map(([key, args]) => [key, args, t(key, args)]),
      cases,
    );
});

test("what FormatJS cannot read or print is refused", () => {
  const numbers = ["=1.5", "=-.5", "=1e16", "=9007199254740992", "=∞", "offset:0.5 one"];
  const unreadable = numbers.map((selector) => `{n, plural, ${selector} {a} other {b}}`);
  unreadable.push("{n, selectordinal, =1.5 {a} other {b}}");
  for (const text of unreadable) assert.throws(() => new IntlMessageFormat(text, "en"), text);
  const flag = "{on, select, true {Yes} other {No}}: {on}";
  assert.equal(new IntlMessageFormat(flag, "en").format({ on: false }), "No: ");

  const pack = quickPack();
  const texts = [...unreadable, flag, "{__proto__}", "{a, select, __proto__ {b} other {c}}"];
  for (const [i, text] of texts.entries()) setTexts(pack, `own${i}`, text, text);
  // No client sees this one, since `generate` fills it in.
  const clock = "{clockMinutes, plural, =1.5 {a} other {#}}";
  setTexts(pack, "clock", clock, clock);
  const found = diagnostics(pack).filter(({ file }) => file === "texts/en.yaml");
  const refused = [...only("bad-message", found), ...only("placeholder-mismatch", found)];
  assert.deepEqual(keysOf(pack, refused).sort(), texts.map((_, i) => `own${i}`).sort());
});
