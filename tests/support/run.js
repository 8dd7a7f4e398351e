import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = path.resolve(process.env.MANGALA ?? path.join(ROOT, "build/mangala"));
export const IS_PACKAGE = BINARY.includes("node_modules");
export const RUNS_LONG_TESTS = Boolean(process.env.LONG_TESTS);
/** The options of a test that is slow and seldom fails, which ci/test leaves to ci/full. */
export const LONG = { skip: !RUNS_LONG_TESTS && "`ci/full long` runs it" };
export const PACKS = fs.readdirSync(path.join(ROOT, "content"));

export const HOSTILE =
  '"a" `b` */ </script><script>alert(1)</script> <img src=x onerror=alert(1)> ]]> &amp; 100% \\ $\n::error::c\u2028it\'s';

const scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), "mangala-test-"));
process.on("exit", () => fs.rmSync(scratchRoot, { recursive: true, force: true }));
// No test reads or fills the user's own cache.
process.env.XDG_CACHE_HOME = path.join(scratchRoot, "cache");
delete process.env.MANGALA_NO_CACHE;
// Sanitizers exit with 1 by default, which tests would take for a finding.
process.env.ASAN_OPTIONS = "exitcode=99";
process.env.UBSAN_OPTIONS = "exitcode=99";
process.env.TSAN_OPTIONS = `exitcode=99 suppressions="${ROOT}tests/support/tsan.supp"`;

export const scratch = () => fs.mkdtempSync(path.join(scratchRoot, "t"));
export const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
export const readJson = (...parts) => JSON.parse(read(...parts));

/** The lines of a file in tests/data. */
export const referenceLines = (name) =>
  read(ROOT, "tests/data", name)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

export function write(folder, file, content) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), content);
}

/** Replaces text in a file, and fails if it is not there. */
export function edit(folder, file, from, to) {
  const text = read(folder, file);
  assert.notEqual(text.replace(from, to), text, `${file} has no ${from}`);
  write(folder, file, text.replace(from, to));
}

export function setText(pack, language, key, text) {
  const entry = new RegExp(`^${key}:.*\n(  .*\n)*`, "m");
  const others = read(pack, `texts/${language}.yaml`).replace(entry, "");
  write(pack, `texts/${language}.yaml`, `${others}${key}: ${JSON.stringify(text)}\n`);
}

export function mangala(args, options = {}) {
  const result = spawnSync(BINARY, args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    // A test that waits in spawnSync cannot be timed out from within.
    timeout: Number(process.env.TEST_SECONDS ?? 120) * 1000,
    killSignal: "SIGKILL",
    ...options,
  });
  assert.ok(
    [0, 1, 2].includes(result.status),
    `mangala ${args.join(" ")} crashed or ran out of time:\n${result.stderr}`,
  );
  return result;
}

/** The output of a run that must succeed. */
export function output(args, options) {
  const result = mangala(args, options);
  assert.equal(result.status, 0, result.stdout + result.stderr);
  return result.stdout;
}

export function copyOf(pack) {
  const folder = scratch();
  fs.cpSync(pack, folder, { recursive: true });
  return folder;
}

export const copyOfPack = (name = "mangala") => copyOf(path.join(ROOT, "content", name));

/** Proving puzzles is slow under the sanitizers, and most tests are not about them. */
export function copyWithoutPuzzles(name) {
  const folder = copyOfPack(name);
  write(folder, "puzzles.yaml", "[]\n");
  return folder;
}

/** Makes `accept` record only a few games, for a test that is not about them. */
export const recordLittle = (pack) =>
  fs.appendFileSync(path.join(pack, "game.yaml"), "\nlawMoves: 100\n");

export function diagnostics(pack) {
  return JSON.parse(mangala(["check", "--format", "json"], { cwd: pack }).stdout).diagnostics;
}

export function generate(pack, ...flags) {
  const out = scratch();
  output(["generate", pack, "--out", out, ...flags]);
  return out;
}

/** Every file under a folder, with its text. */
export function filesIn(folder, prefix = "") {
  const files = {};
  for (const entry of fs.readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
    const name = prefix + entry.name;
    Object.assign(
      files,
      entry.isDirectory() ? filesIn(folder, `${name}/`) : { [name]: read(folder, name) },
    );
  }
  return files;
}

export const flagsOf = (options) =>
  Object.entries(options).flatMap(([key, value]) => ["--set", `${key}=${value}`]);

/** `outcome --batch` for each request. */
export function batch(requests, ...flags) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  return output(["outcome", "--batch", ...flags], { input })
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Whole numbers below a bound, the same on every run. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
