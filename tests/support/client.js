import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { batch, flagsOf, generate, ROOT, scratch, write } from "./run.js";

/** Runs tsc with the strictest checks that clients turn on, and neither DOM nor Node types. */
export function compile(folder, files) {
  const checks = [
    "strict",
    "noUncheckedIndexedAccess",
    "exactOptionalPropertyTypes",
    "noUnusedLocals",
    "noUnusedParameters",
    "noPropertyAccessFromIndexSignature",
    "noImplicitReturns",
    "isolatedModules",
    "erasableSyntaxOnly",
  ];
  const compilerOptions = {
    ...Object.fromEntries(checks.map((check) => [check, true])),
    target: "es2017",
    lib: ["es2017"],
    types: [],
    module: "commonjs",
    rootDir: ".",
    outDir: "js",
  };
  write(folder, "tsconfig.json", JSON.stringify({ compilerOptions, files }));
  return spawnSync(path.join(ROOT, "tests/node_modules/.bin/tsc"), ["-p", folder], {
    encoding: "utf8",
  });
}

/** Generates a pack's TypeScript, compiles it and imports it. */
export function loadClient(pack) {
  const out = generate(pack, "--target", "json,ts");
  const compiled = compile(out, ["index.ts"]);
  assert.equal(compiled.status, 0, compiled.stdout + compiled.stderr);
  const require = createRequire(path.join(out, "js/"));
  const load = (name) => require(`./${name}.js`);
  return { out, api: load("index"), engine: load("pack/engine").engine, load };
}

/** The generated client in a folder, bundled as an app would, with the team's module if it has one. */
export function bundleClient(out) {
  const file = path.join(scratch(), "client.cjs");
  const flags = ["--bundle", "--format=cjs", "--log-level=error", `--outfile=${file}`];
  execFileSync("esbuild", [path.join(out, "index.ts"), ...flags]);
  return createRequire(file)(file);
}

/** `random` is one of `seeded`. Chance's move comes as often as its weight says. */
export function randomMove(api, board, player, random) {
  if (api.awaitsChance(board)) return api.drawChance(board, () => random(1 << 20) / (1 << 20));
  const moves = api.getLegalMoves(board, player);
  return moves[random(moves.length)];
}

/** The generated engine plays or refuses each request as the C++ does. Gives the C++'s answers. */
export function expectSameAnswers(engine, game, options, requests) {
  const answers = batch(requests, "--game", game, ...flagsOf(options));
  for (const [i, theirs] of answers.entries()) {
    const ours = () => engine.applyMove(requests[i].board, requests[i].move, undefined, options);
    if (theirs.error) assert.throws(ours, RangeError);
    else assert.deepEqual(ours(), theirs);
  }
  return answers;
}
