// The adapters of docs/engine.md, beyond the commands that the page itself runs on them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { follow, section } from "../support/pages.js";
import { edit, mangala, output, ROOT, scratch } from "../support/run.js";

const cwd = scratch();
const pack = path.join(cwd, "nim");
output(["init", "--own-engine", "my-game"], { cwd });
follow(section("engine.md", "A whole example"), cwd);

test("the TypeScript adapter passes strict type checks", () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const tsc = path.join(ROOT, "tests/node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, [...flags, "engine.ts"], { cwd: pack });
  assert.equal(status, 0, `${stdout}`);
});

for (const PYTHONIOENCODING of ["cp1252", "ascii", "cp932"]) {
  test(`the Python adapter gets its boards whole when its input is read as ${PYTHONIOENCODING}`, () => {
    const env = { ...process.env, PYTHONIOENCODING };
    output(["check", pack, "--strict", "--run-engine"], { env });
    const words = ["outcome", '"♟🂡●"', "1", "--game", pack, "--run-engine", "--json"];
    assert.equal(JSON.parse(output(words, { env })).board, "🂡●");
  });
}

test("an exception in the Python adapter is reported with its traceback", () => {
  edit(pack, "engine.py", "before[move:]", "before[move / 0:]");
  const { status, stdout } = mangala(["check", pack, "--run-engine"]);
  assert.equal(status, 1);
  assert.match(stdout, /engine-failed.*ZeroDivisionError.*engine\.py", line \d+/s);
});
