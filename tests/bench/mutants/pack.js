// Makes and reads temporary copies of a subject's pack.
import fs from "node:fs";
import path from "node:path";
import YAML from "yaml";
import { copyOf, ROOT, read, write } from "../../support/run.js";

// A mutant that hangs costs this long. An answer that does come takes milliseconds.
const ENGINE_TIMEOUT_SECONDS = 2;

function addLibrary(pack, name) {
  // Stryker mutates nothing under node_modules, so the library is only linked from there.
  const library = path.join(pack, "libraries", name);
  const modules = path.join(pack, "node_modules");
  fs.cpSync(path.join(ROOT, "tests/node_modules", name), library, { recursive: true });
  fs.rmSync(modules, { recursive: true, force: true });
  fs.mkdirSync(modules);
  fs.symlinkSync(library, path.join(modules, name));
}

/** Calls `use` with a copy of the pack, in which `source`, if given, is the subject's file. */
export async function withPack(subject, source, use) {
  const pack = copyOf(path.join(ROOT, subject.pack));
  try {
    if (subject.library) addLibrary(pack, subject.library);
    if (source !== undefined) write(pack, subject.file, source);
    const game = YAML.parseDocument(read(pack, "game.yaml"));
    game.setIn(["engine", "timeout"], ENGINE_TIMEOUT_SECONDS);
    write(pack, "game.yaml", game.toString());
    return await use(pack);
  } finally {
    fs.rmSync(pack, { recursive: true });
  }
}

/** What the oracle needs from game.yaml. */
export function readGame(pack) {
  const { engine, options = {}, facts = {} } = YAML.parse(read(pack, "game.yaml"));
  return { adapter: engine.module, options, facts: Object.keys(facts) };
}

function boardsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  const { board, player } = value;
  const own = board === undefined || board === "start" ? [] : [{ board, player }];
  return [...own, ...Object.values(value).flatMap(boardsIn)];
}

/** The boards of the examples, lessons and puzzles, each as `{ board, player }`. */
export const readBoards = (pack) =>
  ["rules.yaml", "puzzles.yaml"]
    .filter((file) => fs.existsSync(path.join(pack, file)))
    .flatMap((file) => boardsIn(YAML.parse(read(pack, file))));
