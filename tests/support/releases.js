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

const waiver = (file, place, code) => [file, place, `$& # mangala: ignore ${code}`];
const SLOWER_WIN = waiver("puzzles.yaml", /id: win-f176903d.*/, "slower-win");

/** The lessons of each release that are false, and that `check` reports unless they are waived. */
const WAIVERS = {
  1: {
    mangala: [
      waiver("puzzles.yaml", /id: win-(3b0f50ee|38510a52|1961963e).*/g, "refused-win"),
      SLOWER_WIN,
    ],
    trax: [waiver("rules.yaml", /lesson:.*avoidCave.*/, "praised-loss")],
  },
  2: {
    mangala: [
      waiver("rules.yaml", "task: { sweptTo: mover, result: win }", "refused-win"),
      waiver("puzzles.yaml", /id: win-8f04c280.*/, "refused-win"),
      SLOWER_WIN,
    ],
  },
};

export function workingCopyOfRelease(release, name, edits = []) {
  return copyOfRelease(release, name, [...(WAIVERS[release][name] ?? []), ...edits]);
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
