import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  copyOfPack,
  edit,
  filesIn,
  generate,
  mangala,
  output,
  PACKS,
  ROOT,
  read,
  readJson,
  write,
} from "../support/run.js";

/** The reader that the manual gives. */
const expand = new Function(
  `${/```js\n(function expand.*?)```/s.exec(read(ROOT, "docs/shipping.md"))[1]}return expand;`,
)();

const LARGE = copyOfPack();
write(LARGE, "puzzles.yaml", output(["find", "--task", "evenCapture", "--count", "600"]));

test("compact JSON expands to tutorial.json, and is smaller", () => {
  for (const pack of [...PACKS, LARGE]) {
    const whole = read(generate(pack, "--target", "json"), "tutorial.json");
    const out = generate(pack, "--target", "json", "--compact-json");
    const compact = read(out, "tutorial.compact.json");
    assert.equal(JSON.stringify(expand(JSON.parse(compact))), JSON.stringify(JSON.parse(whole)));
    assert.ok(compact.length < whole.length / 1.5, pack);
  }
});

test("game.yaml can ask for it, and then the whole file is removed", () => {
  const pack = copyOfPack("tictactoe");
  write(pack, "game.yaml", `${read(pack, "game.yaml")}generate: { out: out, targets: json }\n`);
  const written = () => {
    output(["generate", pack]);
    return fs.readdirSync(path.join(pack, "out")).filter((name) => name.startsWith("tutorial"));
  };
  assert.deepEqual(written(), ["tutorial.json"]);
  edit(pack, "game.yaml", "json }", "json, compactJson: true }");
  assert.deepEqual(written(), ["tutorial.compact.json"]);
  edit(pack, "game.yaml", "compactJson: true", "compactJson: very");
  assert.match(mangala(["check", pack]).stdout, /bad-value.*compactJson/);
});

test("a file that is written as it is made is compared, kept and mended as any other", () => {
  const flags = ["--target", "json,ts"];
  const out = generate(LARGE, ...flags);
  const again = (...more) => mangala(["generate", LARGE, "--out", out, ...flags, ...more]);
  const [files, file] = [filesIn(out), path.join(out, "tutorial.json")];
  const good = files["tutorial.json"];
  assert.equal(readJson(file).puzzles.length, 600);

  // A file is compared a mebibyte at a time.
  assert.ok(good.length > 2 << 20);
  fs.writeFileSync(file, good.replaceAll("\n", "\r\n"));
  const { ino } = fs.statSync(file);
  assert.match(again().stdout, / 0 files written/);
  assert.deepEqual([again("--check").status, fs.statSync(file).ino], [0, ino]);

  for (const bad of [good.slice(0, -1), `${good} `, good.replace(/true(?!.*true)/s, "null")]) {
    fs.writeFileSync(file, bad);
    assert.match(again("--check").stdout, /tutorial.json: out of date/);
    write(out, ".mangala-partial7", "what a killed run has left");
    assert.match(again().stdout, / 1 file written/);
    assert.equal(read(out, ".mangala-edits/tutorial.json.1"), bad);
    fs.rmSync(path.join(out, ".mangala-edits"), { recursive: true });
    assert.deepEqual(filesIn(out), files);
  }
});

test("a team's own file in its place is kept, and nothing is left beside it", () => {
  const out = path.join(copyOfPack(), "out");
  write(out, "tutorial.json", "ours");
  assert.equal(mangala(["generate", LARGE, "--out", out]).status, 2);
  assert.deepEqual(filesIn(out), { "tutorial.json": "ours" });
});
