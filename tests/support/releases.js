// The packs of earlier releases, from tests/data/release-N.
import fs from "node:fs";
import path from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { copyOf, edit, mangala, ROOT, write } from "./run.js";

export const releaseFolder = (release) => path.join(ROOT, `tests/data/release-${release}`);

export const packsOf = (release) =>
  fs
    .readdirSync(releaseFolder(release))
    .filter((name) => fs.existsSync(path.join(releaseFolder(release), name, "game.yaml")));

export const decompressed = (file) => brotliDecompressSync(fs.readFileSync(file));

/** `edits` has a file, a text in it and its replacement for each change to make in the copy. */
export function copyOfRelease(release, name, edits = []) {
  const pack = copyOf(path.join(releaseFolder(release), name));
  if (fs.existsSync(path.join(pack, "words.txt.br")))
    write(pack, "words.txt", decompressed(path.join(pack, "words.txt.br")));
  for (const [file, from, to] of edits) edit(pack, file, from, to);
  return pack;
}

/** The lessons of format 1 that are false, and that `generate` refuses unless they are waived. */
const WAIVERS = {
  mangala: [
    "puzzles.yaml",
    /id: win-(3b0f50ee|38510a52|1961963e).*/g,
    "$& # mangala: ignore refused-win",
  ],
  trax: ["rules.yaml", /lesson:.*avoidCave.*/, "$& # mangala: ignore praised-loss"],
};

/** The lessons of the second release's Mangala that refuse a forced win. */
const FORCED_WINS = [
  ["rules.yaml", "task: { sweptTo: mover, result: win }", "$& # mangala: ignore refused-win"],
  ["puzzles.yaml", /id: win-f176903d.*/, "$& # mangala: ignore slower-win"],
];

export function workingCopyOfRelease(release, name, edits = []) {
  const waivers = release === 1 && WAIVERS[name] ? [WAIVERS[name]] : [];
  if (release === 2 && name === "mangala") waivers.push(...FORCED_WINS);
  return copyOfRelease(release, name, [...waivers, ...edits]);
}

/** All that `check` says of the lock, as sorted lines such as "stale-text en RuleBoardText1". */
export function lockFindings(pack) {
  const { stdout } = mangala(["check", "--format", "json", "--run-engine"], { cwd: pack });
  return JSON.parse(stdout)
    .diagnostics.filter(({ code }) => /stale|lock|format/.test(code))
    .map(({ code, file, message }) =>
      code === "stale-text"
        ? `${code} ${path.basename(file, ".yaml")} ${message.split("`")[1]}`
        : code,
    )
    .sort();
}
