// The figures of "Large packs and long searches" and "Solving" in docs/performance.md.
// node tests/bench/waiting.js [PATTERN]; BASELINE names another build to run in turns with this one.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { addLanguage } from "../support/editing.js";
import { workingCopyOfRelease } from "../support/releases.js";
import { BINARY, output, ROOT, read, scratch, write } from "../support/run.js";

const [work, wanted] = [scratch(), new RegExp(process.argv[2] ?? "")];
const [cache, out, report] = ["cache", "out", "report"].map((name) => path.join(work, name));

function withPuzzles(game, puzzles) {
  const pack = workingCopyOfRelease(1, game);
  write(pack, "puzzles.yaml", puzzles);
  return pack;
}

const found = (task, count) =>
  withPuzzles("mangala", output(["find", "--task", task, "--count", `${count}`]));

/** Node's ICU may know more languages than the baseline's, which refuses the others. */
function isKnown(code) {
  write(work, "probe/game.yaml", `languages: [${code}]\n`);
  const { stdout } = spawnSync(process.env.BASELINE ?? BINARY, ["check", `${work}/probe`]);
  return !stdout.includes("ICU knows");
}

/** Each is the English with its code added to the words, so that none is a copy of another. */
function withLanguages(count) {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const known = Intl.NumberFormat.supportedLocalesOf([
    ...pairs,
    ...pairs.flatMap((pair) => letters.map((third) => pair + third)),
  ]).filter((code) => /^[a-z]+$/.test(code) && !["en", "tr"].includes(code));
  const pack = workingCopyOfRelease(1, "mangala");
  for (const code of known.filter(isKnown).slice(0, count - 2)) {
    addLanguage(pack, code);
    const texts = read(pack, "texts/en.yaml")
      .replace(/\bone \{[^{}]*\}\s+/g, "")
      .replace(/(?<= )(the|you|your|is|a|to|in|pit|stones?)(?=[ .])/g, `$1${code}`);
    write(pack, `texts/${code}.yaml`, texts);
  }
  output(["accept", pack, "--all"]);
  return pack;
}

/** 999 straights down a diagonal: the widest and tallest layout of so many tiles. */
function staircase() {
  const column = (n) =>
    (n > 26 ? column(Math.floor((n - 1) / 26)) : "") + String.fromCharCode(65 + ((n - 1) % 26));
  const step = (_, i) => `${column(2 + (i >> 1))}${1 + ((i + 1) >> 1)}+`;
  return ["@0+", ...Array.from({ length: 998 }, step)].join(" ");
}

const FALSE_WIN = "- { id: no, board: '@0+ A2\\ A3+ A4+ @1+ C2+', task: win, within: 2 }\n";
const randomTrax = () => read(ROOT, "tests/bench/trax-500.txt").trim().split(/\s+/).join(" ");
const findInTrax = (moves) => ["find", "--game", "trax", "--task", "win", "--within", `${moves}`];
const solve = (game, threads) => ["solve", "start", "--game", game, "--threads", `${threads}`];

/** By name: the runs, the arguments, and what else to know. */
const ROWS = {
  "check 60 best puzzles": [3, () => ["check", found("best", 60)]],
  "check 60 best puzzles on one thread": [3, () => ["check", found("best", 60), "--threads", "1"]],
  "check them again": [5, () => ["check", found("best", 60)], { isWarm: true }],
  "check Trax": [5, () => ["check", workingCopyOfRelease(1, "trax")]],
  "refuse a false win in two": [3, () => ["check", withPuzzles("trax", FALSE_WIN)], { status: 1 }],
  "find wins in two": [1, () => findInTrax(2)],
  "find wins in three": [3, () => findInTrax(3)],
  "moves on a random layout": [3, () => ["moves", randomTrax(), "--game", "trax"]],
  "moves on a staircase": [3, () => ["moves", staircase(), "--game", "trax"]],
  "check 20,000 puzzles": [3, () => ["check", found("evenCapture", 20000)]],
  "generate 20,000 puzzles": [5, () => ["generate", found("evenCapture", 20000), "--out", out]],
  "generate 200 languages, beside 20": [
    7,
    () => ["generate", withLanguages(200), "--out", out],
    { beside: () => ["generate", withLanguages(20), "--out", out] },
  ],
  "solve Kalah, always": [3, () => [...solve("kalah", 1), "--set", "emptyPitCapture=always"]],
  "solve Kalah, standard": [3, () => solve("kalah", 1)],
  "solve Mangala": [3, () => [...solve("mangala", 2), "--memory", "16G"]],
};

function run(binary, words, { status = 0, isWarm = false }) {
  for (const folder of isWarm ? [out] : [out, cache])
    fs.rmSync(folder, { recursive: true, force: true });
  const start = performance.now();
  const result = spawnSync("time", ["-qo", report, "-f", "%M", binary, ...words], {
    env: { ...process.env, XDG_CACHE_HOME: cache },
    stdio: "ignore",
  });
  const seconds = (performance.now() - start) / 1000;
  if (result.status !== status) throw new Error(`${binary} ${words[0]} gave ${result.status}`);
  return { seconds, megabytes: Number(read(report)) / 1024 };
}

function summary(runs) {
  const times = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const [least, median, most] = [0, times.length >> 1, -1].map((i) => times.at(i).toPrecision(3));
  const memory = Math.max(...runs.map(({ megabytes }) => megabytes));
  return `${median} s (${least}–${most}), ${Math.round(memory)} MB`;
}

for (const [name, [count, prepare, settings = {}]] of Object.entries(ROWS)) {
  if (!wanted.test(name)) continue;
  const words = prepare();
  const binaries = { now: BINARY, baseline: process.env.BASELINE };
  const entrants = [words, settings.beside?.()]
    .filter(Boolean)
    .flatMap((each) => Object.entries(binaries).map(([label, binary]) => ({ label, binary, each })))
    .filter(({ binary }) => binary);
  if (settings.isWarm) for (const { binary } of entrants) run(binary, words, settings);
  const rounds = Array.from({ length: count }, () =>
    entrants.map(({ binary, each }) => run(binary, each, settings)),
  );
  const columns = entrants.map(({ label }, i) => `${label} ${summary(rounds.map((r) => r[i]))}`);
  console.log(`${name}: ${columns.join("; ")}`);
}
