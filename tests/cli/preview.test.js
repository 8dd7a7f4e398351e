// What `--watch` keeps between its runs, and what it writes for a pack that does not pass.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { append, quickPack } from "../support/editing.js";
import { nimPack, starterPack } from "../support/external.js";
import {
  edit,
  filesIn,
  generate,
  mangala,
  output,
  read,
  readJson,
  scratch,
  setText,
  write,
} from "../support/run.js";
import { startWatch } from "../support/watch.js";

async function watching(t, pack, ...flags) {
  const out = scratch();
  const watch = startWatch(pack, out, flags);
  t.after(() => watch.stop());
  await watch.next();
  return { out, watch };
}

const COUNTING = `import fs from "node:fs";
fs.appendFileSync("starts", ".");
engine.applyMove = (...given) => { fs.appendFileSync("moves", "."); return applyMove(...given); };`;

for (const asCommand of [false, true]) {
  test(`a ${asCommand ? "command" : "module"} keeps running, and is asked nothing twice`, async (t) => {
    const pack = nimPack(COUNTING, { asCommand });
    const { out, watch } = await watching(t, pack, "--target", "json", "--threads", "1");
    const moves = read(pack, "moves");
    setText(pack, "en", "GameTitle", "Sticks");
    await watch.until(() => read(out, "texts/en.json").includes("Sticks"));
    append(pack, "rules.yaml", "# A comment\n");
    await watch.next();
    assert.equal(read(pack, "moves"), moves);
    edit(pack, "rules.yaml", "heap: 9", "heap: 13");
    await watch.until(() => readJson(out, "tutorial.json").rules[0].lesson.board.heap === 13);
    assert.equal(read(pack, "starts"), ".");
    assert.deepEqual(filesIn(out), filesIn(generate(pack, "--target", "json")));
  });
}

const elsewhere = scratch();
const READING =
  'import fs from "node:fs"; const note = fs.readFileSync(FILE, "utf8").slice(-6, -1);';

for (const [what, file, start, asCommand] of [
  ["an installed package", "node_modules/a/index.mjs", 'import note from "a/index.mjs";'],
  ["imported JSON", "data/a.json", 'import note from "./data/a.json" with { type: "json" };'],
  ["TypeScript that it imports", "src/a.ts", 'import note from "./src/a";'],
  ["a file that it reads", "data/a.txt", READING.replace("FILE", '"data/a.txt"')],
  ["a command's file in a subfolder", "lib/a.mjs", 'import note from "./lib/a.mjs";', true],
  ["a JSON file near a command", "data/a.json", READING.replace("FILE", '"data/a.json"'), true],
  [
    "a file that a command names in `getFiles`",
    path.join(elsewhere, "a.txt"),
    `const FILE = ${JSON.stringify(path.join(elsewhere, "a.txt"))}; engine.getFiles = () => [FILE]; ${READING}`,
    true,
  ],
]) {
  test(`the engine's answers are dropped after a change to ${what}`, async (t) => {
    const pack = nimPack(
      `${start}\nengine.applyMove = (...given) => ({ ...applyMove(...given), note });`,
      { asCommand },
    );
    const save = (word) =>
      write(
        "/",
        path.resolve(pack, file),
        `${file.endsWith("json") ? "" : "export default "}"${word}"`,
      );
    save("early");
    const { out, watch } = await watching(t, pack, "--target", "json");
    assert.match(read(out, "tutorial.json"), /early/);
    save("later");
    await watch.until(() => read(out, "tutorial.json").includes("later"));
  });
}

test("the engine is loaded again after a change to tsconfig.json, or to a file for browsers", async (t) => {
  const pack = nimPack(`import note from "@note"; import "split";
engine.applyMove = (...given) => ({ ...applyMove(...given), note });`);
  const leadTo = (name) =>
    write(
      pack,
      "tsconfig.json",
      JSON.stringify({ compilerOptions: { baseUrl: ".", paths: { "@note": [`src/${name}`] } } }),
    );
  for (const name of ["early", "later"]) write(pack, `src/${name}.ts`, `export default "${name}";`);
  write(pack, "node_modules/split/package.json", '{ "main": "n.js", "browser": "b.js" }');
  for (const name of ["n", "b"]) write(pack, `node_modules/split/${name}.js`, "");
  leadTo("early");
  const { out, watch } = await watching(t, pack, "--target", "json,site");
  leadTo("later");
  await watch.until(() => read(out, "tutorial.json").includes("later"));
  write(pack, "node_modules/split/b.js", "Buffer.alloc(1);");
  await watch.until((printed) => printed.includes("does not work in a browser"));
});

test("a watch sees a new file beside any file whose import failed", async (t) => {
  const pack = nimPack('import "./src/rules";');
  write(pack, "src/rules.ts", 'import "./extra";');
  const { watch } = await watching(t, pack, "--target", "json");
  write(pack, "src/extra.ts", "");
  await watch.until((printed) => / written/.test(printed));
});

test("after edits of texts alone, the output is what a fresh run gives", async (t) => {
  const pack = starterPack();
  const { out, watch } = await watching(t, pack);
  const texts = read(pack, "texts/en.yaml");
  edit(pack, "texts/en.yaml", /^HintWin.*\n/m, "");
  await watch.until((printed) => printed.includes("missing-text"));
  write(pack, "texts/en.yaml", texts.replace("Capture a pawn.", "Take a pawn."));
  await watch.until((printed) => / written/.test(printed));
  output(["generate", pack, "--out", out, "--check"]);
});

const forApps = (out) =>
  Object.entries(filesIn(out)).filter(([name]) => !/^site\/|^\.mangala/.test(name));

for (const [what, make, change, shown, listed] of [
  [
    "a reworded sentence makes its translation stale",
    () => quickPack("tictactoe"),
    (pack) => setText(pack, "en", "GameTitle", "Three in a row"),
    "Three in a row",
    /tr\.yaml: `GameTitle` may no longer be true/,
  ],
  [
    "a lesson has a new board",
    starterPack,
    (pack) => edit(pack, "rules.yaml", "b.bb.b....w.ww.w", "b.b..b....w.ww.w"),
    "b.b..b....w.ww.w",
    /`RuleCaptureText1` may no longer be true/,
  ],
]) {
  test(`when ${what}, the site is a marked preview, and nothing else is updated`, async (t) => {
    const pack = make();
    const { out, watch } = await watching(t, pack);
    const checked = forApps(out);
    change(pack);
    await watch.until((printed) => printed.includes("is a preview"));
    await watch.stop("SIGKILL");
    const [data, bar] = read(out, "site/pack.js").split("var MANGALA_PREVIEW");
    assert.ok((data + read(out, "site/texts/en.js")).includes(shown));
    assert.match(bar, listed);
    assert.deepEqual(forApps(out), checked);
    assert.equal(mangala(["generate", pack, "--out", scratch()]).status, 1);
    output(["accept", pack, "--all"]);
    const { status, stdout } = mangala(["generate", pack, "--out", out, "--check"]);
    assert.deepEqual([status, /pack\.js: out of date/.test(stdout)], [1, true]);
    output(["generate", pack, "--out", out]);
    assert.deepEqual(filesIn(out), filesIn(generate(pack)));
  });
}

test("output inside the pack of a command does not set off another run", async (t) => {
  const pack = nimPack("", { asCommand: true });
  fs.renameSync(path.join(pack, "engine.mjs"), path.join(pack, "engine.js"));
  write(pack, "package.json", '{ "type": "module" }');
  edit(pack, "game.yaml", "engine.mjs", "engine.js");
  const watch = startWatch(pack, path.join(pack, "out"), ["--target", "site"]);
  t.after(() => watch.stop());
  await watch.next();
  await sleep(600);
  setText(pack, "en", "GameTitle", "Sticks");
  assert.match(await watch.next(), /[1-9]\d* files? written/);
});
