// Projects that have boardgame.io installed, and `fromBoardgameIo` as the build bundles it.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, read, scratch, write } from "./run.js";

export const LIBRARY = "from-boardgame-io.mjs";

export const requirePackage = createRequire(import.meta.url);

export function projectWithBoardgameIo(files = {}) {
  const project = scratch();
  fs.symlinkSync(path.join(ROOT, "tests/node_modules"), path.join(project, "node_modules"));
  for (const [name, text] of Object.entries(files)) write(project, name, text);
  return project;
}

/** Imports a file of the repository. Node needs the file behind a subpath of boardgame.io. */
export function importWithBoardgameIo(...parts) {
  const source = read(ROOT, ...parts).replace('.io/core"', '.io/dist/cjs/core.js"');
  const project = projectWithBoardgameIo({ "module.mjs": source });
  return import(pathToFileURL(path.join(project, "module.mjs")));
}

export function spadesPack() {
  const pack = projectWithBoardgameIo();
  const isOwn = (file) => !file.includes("node_modules");
  fs.cpSync(path.join(ROOT, "docs/examples/spades"), pack, { recursive: true, filter: isOwn });
  return pack;
}
