import fs from "node:fs";
import path from "node:path";
import { copyOfPack, edit, write } from "./run.js";

/** HOUSE lies across row 8, from F8. */
export const HOUSE = Array.from({ length: 15 }, (_, row) =>
  row === 7 ? ".....HOUSE....." : ".".repeat(15),
);

/** The shipped pack with another list, and a single rule that asks nothing of it. It has no lock. */
export function crosswordWith(words, options = {}) {
  const pack = copyOfPack("crossword");
  for (const [name, value] of Object.entries(options))
    edit(pack, "game.yaml", new RegExp(`${name}: .*`), `${name}: ${value}`);
  write(pack, "words.txt", words);
  write(pack, "puzzles.yaml", "[]\n");
  write(pack, "rules.yaml", "rules: [{ id: blanks }]\n");
  for (const lock of ["texts.lock", "rules.lock"]) fs.rmSync(path.join(pack, lock));
  return pack;
}
