import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addLanguage, append, quickPack } from "../../support/editing.js";
import { projectWithPackage } from "../../support/packages.js";
import {
  filesIn,
  generate,
  output,
  PACKS,
  ROOT,
  read,
  readJson,
  scratch,
  write,
} from "../../support/run.js";

const { app, run, binary } = projectWithPackage();
const npx = (...words) => run("npx", "--no", "mangala", ...words);
const ALL_TARGETS = ["--target", "json,ts,svg,site,react,react-native,review"];

function expectSameFiles(ours, native) {
  const [one, other] = [filesIn(ours), filesIn(native)];
  assert.deepEqual(Object.keys(one), Object.keys(other));
  assert.deepEqual(
    Object.keys(one).filter((name) => one[name] !== other[name]),
    [],
  );
}

test("it has no script, dependency or licence of its own, and carries the notices", () => {
  const { scripts, dependencies, license } = readJson(app, "node_modules/mangala/package.json");
  assert.deepEqual([scripts, dependencies, license], [undefined, undefined, undefined]);
  for (const holder of [
    "Unicode",
    "Jesse Beder",
    "Niels Lohmann",
    "Daniel Veillard",
    "Evan Wallace",
    "Rich Felker",
    "Go Authors",
  ])
    assert.ok(read(app, "node_modules/mangala/NOTICES.txt").includes(holder), holder);
});

test("with Node alone, init, check and generate work, on a team's own engine too", () => {
  npx("init", "ilk ders");
  npx("check", "--strict");
  npx("generate", "--out", "çıktı/bir");
  expectSameFiles(path.join(app, "çıktı/bir"), generate("mangala"));

  npx("init", "--own-engine", "piyonlar");
  npx("check", "piyonlar", "--strict", "--run-engine");
  npx("generate", "piyonlar", "--run-engine", "--out", "çıktı/iki");
  output(["generate", "piyonlar", "--run-engine", "--out", "çıktı/üç"], { cwd: app });
  expectSameFiles(path.join(app, "çıktı/iki"), path.join(app, "çıktı/üç"));
});

test("`mangala/boardgame.io` can be imported, with its types", () => {
  const { app: fresh, run: inFresh } = projectWithPackage();
  const link = (name) => path.join("node_modules", name);
  fs.symlinkSync(
    path.join(ROOT, "tests", link("boardgame.io")),
    path.join(fresh, link("boardgame.io")),
  );
  const source = `import { fromBoardgameIo } from "mangala/boardgame.io";
const engine = fromBoardgameIo({ moves: { go() {} } }, { enumerate: () => [{ move: "go" }] });
export const moves = engine.getValidMoves(engine.initialBoard({}), 1, {});
`;
  write(fresh, "plain.mjs", `${source}console.log(moves.join());`);
  assert.equal(inFresh("node", "plain.mjs"), "go\n");
  write(fresh, "typed.mts", source);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "typed.mts"];
  inFresh(path.join(ROOT, "tests", link(".bin/tsc")), ...flags);
});

test("the commands of the CI recipes pass on a pack that is in order", () => {
  const { app: fresh, run: inFresh } = projectWithPackage();
  inFresh("npx", "--no", "mangala", "init", "tutorial");
  append(fresh, "tutorial/game.yaml", "generate: { out: ../src/tutorial }\n");
  inFresh("npx", "--no", "mangala", "generate");
  const commands = read(ROOT, "docs/ci.md").match(/(?<=(run:|entry:|-) )npx .*/g);
  assert.ok(commands.length > 3);
  for (const command of commands) inFresh("sh", "-c", command);
  assert.ok(fs.existsSync(path.join(fresh, "review-page/review/index.html")));
});

for (const name of PACKS) {
  test(`${name} gives the same bytes as the native build`, () => {
    const out = scratch();
    run(binary, "generate", name, "--out", out, ...ALL_TARGETS);
    expectSameFiles(out, generate(name, ...ALL_TARGETS));
  });
}

test("with its trimmed data, every language of two letters gives the same bytes", () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const known = Intl.NumberFormat.supportedLocalesOf(codes).filter((code) => code.length === 2);
  const pack = quickPack("tictactoe");
  const others = [
    "pt-BR",
    "zh-Hant",
    "sr-Latn-RS",
    "es-419",
    "ar-EG",
    "de-CH",
    "fil",
    "haw",
    "tlh",
    "ca-valencia",
  ];
  for (const language of new Set([...known, ...others]))
    if (!["en", "tr"].includes(language)) addLanguage(pack, language);
  const [ours, native] = [scratch(), scratch()];
  const words = (out) => ["generate", pack, "--target", "ts", "--out", out];
  const result = spawnSync(binary, words(ours), { encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(result.status, 0, result.stderr);
  output(words(native));
  expectSameFiles(ours, native);
  assert.ok(Object.keys(filesIn(ours)).length > 150);
});

test("the solver's threads give Kalah's known value", () => {
  const solved = run(
    binary,
    "solve",
    "start",
    "--game",
    "kalah",
    "--set",
    "stones=3",
    "--threads",
    "4",
    "--json",
  );
  assert.equal(JSON.parse(solved).value, 2);
});

test("the memory does not grow during a run, since that can crash other threads", () => {
  write(app, "fixed.cjs", "WebAssembly.Memory.prototype.grow = () => process.abort();");
  const { status, stderr } = spawnSync(
    binary,
    ["solve", "start", "--game", "kalah", "--set", "stones=3", "--threads", "40"],
    { env: { ...process.env, NODE_OPTIONS: `--require "${app}/fixed.cjs"` }, encoding: "utf8" },
  );
  assert.equal(status, 0, stderr);
});

test("the tests of the commands pass against it", () => {
  const folders = ["base", "engine", "games", "pack", "check", "output", "cli"];
  const files = folders
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(ROOT, "tests", folder), { recursive: true })
        .map((name) => path.join(ROOT, "tests", folder, name)),
    )
    .filter((file) => file.endsWith(".test.js"))
    .concat(path.join(ROOT, "tests/client/external_engines.test.js"));
  const { NODE_TEST_CONTEXT: _, ...env } = process.env;
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--test", "--test-concurrency=2", "--test-timeout=1200000", "--test-reporter=spec", ...files],
    {
      env: { ...env, MANGALA: binary },
      encoding: "utf8",
      maxBuffer: 1 << 28,
    },
  );
  console.log(stdout.slice(stdout.indexOf("ℹ tests")));
  assert.equal(status, 0);
});
