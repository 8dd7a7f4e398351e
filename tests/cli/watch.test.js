// `generate`'s settings in game.yaml, and `--watch`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { append, quickPack } from "../support/editing.js";
import { nimPack } from "../support/external.js";
import {
  edit,
  filesIn,
  generate,
  mangala,
  output,
  read,
  scratch,
  setText,
  write,
} from "../support/run.js";
import { startWatch } from "../support/watch.js";

function appWith(settings) {
  const app = scratch();
  fs.renameSync(quickPack("tictactoe"), path.join(app, "tutorial"));
  append(app, "tutorial/game.yaml", `generate: ${settings}\n`);
  return app;
}

test("a bare generate takes its settings from game.yaml, and flags go before them", () => {
  const cwd = appWith("{ out: ../src/tutorial, targets: [ts], importExtension: js }");
  assert.match(output(["generate"], { cwd }), /^src\/tutorial: /);
  assert.match(read(cwd, "src/tutorial/index.ts"), /from "\.\/pack\/types\.js"/);
  assert.ok(!fs.existsSync(path.join(cwd, "src/tutorial/tutorial.json")));
  output(["generate", "--check"], { cwd: path.join(cwd, "tutorial") });
  output(["generate", "--out", "other", "--target", "react", "--import-extension", "ts"], { cwd });
  assert.match(read(cwd, "other/react/index.ts"), /from "\.\/board\/board\.tsx"/);
});

test("a bare generate leaves no files of a target that game.yaml has dropped", () => {
  const cwd = appWith("{ out: ../out, targets: [ts] }");
  output(["generate", "--target", "json,site"], { cwd });
  output(["generate", "--target", "ts"], { cwd });
  write(cwd, "out/site/CNAME", "ours");
  assert.match(
    mangala(["generate", "--check"], { cwd }).stdout,
    /site\/pack\.js: no longer generated/,
  );
  output(["generate"], { cwd });
  assert.deepEqual(
    Object.keys(filesIn(path.join(cwd, "out"))).filter((name) => /^site|\.json$/.test(name)),
    ["site/CNAME"],
  );
});

test("errors in the rules take the place of an older review", () => {
  const pack = quickPack("tictactoe");
  const out = generate(pack, "--target", "review");
  append(pack, "game.yaml", '"<b>": 1\n');
  assert.equal(mangala(["generate", pack, "--out", out, "--target", "review"]).status, 1);
  assert.match(read(out, "review/index.html"), /game\.yaml:\d+<\/b> .*&#60;b&#62;/);
  assert.doesNotMatch(read(out, "review/index.html"), /<table/);
});

test("a slip in the settings is shown where it is", () => {
  const { status, stderr } = mangala(["generate"], {
    cwd: appWith("{ out: out, targets: [raect] }"),
  });
  assert.equal(status, 1);
  assert.match(stderr, /game\.yaml:\d+:\d+: error\[bad-value\].*did you mean `react`/s);
});

test("no tool's settings are put beside a team's own files", () => {
  const out = scratch();
  write(out, "app.ts", "");
  output(["generate", "tictactoe", "--out", out, "--target", "ts"]);
  assert.deepEqual(
    Object.keys(filesIn(out)).filter((name) => /biome|prettier/.test(name)),
    [],
  );
});

test("a watch follows edits, keeps the last good output, and leaves what a plain run would", async (t) => {
  const [pack, out] = [quickPack("tictactoe"), scratch()];
  const flags = ["--target", "json,site,review"];
  const watch = startWatch(pack, out, flags);
  t.after(() => watch.stop());
  await watch.next();
  setText(pack, "tr", "GameTitle", "Üç taş");
  await watch.until(() => read(out, "texts/tr.json").includes("Üç taş"));
  output(["generate", pack, "--out", out, "--check", ...flags]);

  const rules = read(pack, "rules.yaml");
  const good = read(out, "site/pack.js");
  write(pack, "rules.yaml", "rules: [");
  await watch.until((printed) => /yaml-syntax.*last good output/s.test(printed));
  assert.equal(read(out, "site/pack.js"), good);
  // As editors save: another file takes its name.
  write(pack, ".rules.tmp", rules);
  fs.renameSync(path.join(pack, ".rules.tmp"), path.join(pack, "rules.yaml"));
  await watch.until((printed) => / written/.test(printed));
  assert.equal(await watch.stop("SIGTERM"), 0);
  assert.deepEqual(filesIn(out), filesIn(generate(pack, ...flags)));
});

test("a watch follows what an engine imports, from anywhere", async (t) => {
  const [shared, out] = [scratch(), scratch()];
  write(shared, "rules.mjs", "export const broken = ;");
  const pack = nimPack(
    `import { check } from ${JSON.stringify(path.join(shared, "rules.mjs"))}; check();`,
  );
  const watch = startWatch(pack, out, ["--target", "json"]);
  t.after(() => watch.stop());
  assert.match(await watch.next(), /engine-failed/);
  write(shared, "rules.mjs", "export const check = () => {};");
  await watch.until((printed) => / written/.test(printed));
  write(shared, "rules.mjs", 'export const check = () => { throw new Error("new rules"); };');
  await watch.until((printed) => printed.includes("new rules"));
  assert.equal(await watch.stop(), 0);
});

test("a watch sees a file that an import lacked", async (t) => {
  const pack = nimPack('import "./helper.mjs";');
  const watch = startWatch(pack, scratch(), ["--target", "json"]);
  t.after(() => watch.stop());
  assert.match(await watch.next(), /engine-failed/);
  write(pack, "helper.mjs", "");
  await watch.until((printed) => / written/.test(printed));
});

test("a watch follows the look's images", async (t) => {
  const [pack, out] = [quickPack("tictactoe"), scratch()];
  write(pack, "look.yaml", "board: { image: art/board.svg }\n");
  const watch = startWatch(pack, out, ["--target", "site"]);
  t.after(() => watch.stop());
  assert.match(await watch.next(), /missing-file/);
  for (const id of ["first", "another"]) {
    write(pack, "art/board.svg", `<svg viewBox="0 0 1 1"><path id="${id}-path"/></svg>`);
    await watch.until(
      (printed) => / written/.test(printed) && read(out, "site/pack.js").includes(`${id}-path`),
    );
  }
});

test("a watch follows a word list", async (t) => {
  const pack = quickPack("crossword");
  const list = /^ +words: (\S+)/m.exec(read(pack, "game.yaml"))[1];
  edit(pack, "game.yaml", `words: ${list}`, "words: lists/ours.txt");
  const watch = startWatch(pack, scratch(), ["--target", "json"]);
  t.after(() => watch.stop());
  assert.match(await watch.next(), /missing-file/);
  write(pack, "lists/ours.txt", Buffer.from([0x61, 0x62, 0xfe]));
  await watch.until((printed) => printed.includes("bad-encoding"));
});
