// `generate` with several packs and one `--out`.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { compile } from "../support/client.js";
import { quickPack } from "../support/editing.js";
import { edit, mangala, output, read, scratch, write } from "../support/run.js";

const [KALAH, TICTACTOE] = [quickPack("kalah"), quickPack("tictactoe")];
const command = (out, packs, ...flags) => ["generate", ...packs, "--out", out, ...flags];
const together = (out, ...flags) => command(out, [TICTACTOE, KALAH], "--target", "ts", ...flags);

test("getEngine and getBoardConfig look a pack up by its id, with that pack's types", () => {
  const out = scratch();
  output(together(out, "--import-extension", "js"));
  assert.match(read(out, "index.ts"), /from "\.\/kalah\/index\.js"/);
  assert.equal(mangala(together(out, "--import-extension", "js", "--check")).status, 0);
  write(
    out,
    "app.ts",
    `import { getEngine } from "./index";
    export const stones: number[] = getEngine("kalah").initialBoard();
    // @ts-expect-error: there is no such pack.
    getEngine("chess");`,
  );
  const compiled = compile(out, ["app.ts"]);
  assert.equal(compiled.status, 0, compiled.stdout);
  const { getEngine, getBoardConfig, isPackId, PACK_IDS } = createRequire(out)(
    path.join(out, "js/index.js"),
  );
  assert.deepEqual(PACK_IDS, ["kalah", "tictactoe"]);
  const openings = (engine) => engine.getValidMoves(engine.initialBoard(), 1).length;
  assert.deepEqual(PACK_IDS.map(getEngine).map(openings), [6, 9]);
  assert.deepEqual(
    PACK_IDS.map((id) => getBoardConfig(id).cells.length),
    [14, 9],
  );
  for (const id of ["chess", "constructor"]) {
    assert.equal(isPackId(id), false);
    for (const get of [getEngine, getBoardConfig])
      assert.throws(() => get(id), /There is no pack ".*". The packs are: kalah, tictactoe/);
  }
});

test("nothing is written if a pack fails, or if two packs have one id", () => {
  const [out, broken] = [path.join(scratch(), "out"), quickPack("tictactoe")];
  const twins = mangala(command(out, [TICTACTOE, broken], "--target", "ts"));
  assert.match(twins.stderr, /both have the id `tictactoe`/);
  edit(broken, "game.yaml", "engine: tictactoe", "engine: nothing");
  assert.equal(mangala(command(out, [KALAH, broken], "--target", "ts")).status, 1);
  assert.ok(!fs.existsSync(out));
});

test("a folder holds one pack or several, and changes over only with --overwrite", () => {
  const out = scratch();
  const alone = command(out, [TICTACTOE], "--target", "ts");
  output(alone);
  assert.match(mangala(together(out)).stderr, /output of the pack `tictactoe` alone/);
  assert.ok(!fs.existsSync(path.join(out, "kalah")));
  assert.equal(mangala(together(out, "--check")).status, 1);
  output(together(out, "--overwrite"));
  assert.ok(!fs.existsSync(path.join(out, "api")));
  assert.match(mangala(alone).stderr, /output of several packs; name them all/);
});
