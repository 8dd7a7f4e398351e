// What `check` says after the engine of a recorded pack has changed.
import fs from "node:fs";
import path from "node:path";
import { chessPack } from "./external.js";
import { diagnostics, edit, output, ROOT, read, write } from "./run.js";

export const CHESS_JS = "node_modules/chess.js/dist/cjs/chess.js";

/** The chess course on its own copy of chess.js. Each edit is a file, a text and its replacement. */
export function editedChess(edits) {
  const pack = chessPack();
  fs.rmSync(path.join(pack, "node_modules"));
  for (const file of [CHESS_JS, "node_modules/chess.js/package.json"])
    fs.cpSync(path.join(ROOT, "tests", file), path.join(pack, file));
  for (const [file, from, to] of edits) edit(pack, file, from, to);
  return pack;
}

/** The findings of `check`, with the changes of rule and the keys of the stale texts picked out. */
export function drift(pack) {
  const all = diagnostics(pack);
  const withCode = (code) => all.filter((found) => found.code === code);
  return {
    all,
    codes: [...new Set(all.map(({ code }) => code))].sort(),
    changes: withCode("changed-rule").map((found) => ({
      ...found,
      rules: /^the rules? (.*?) (is|are|teach)/m.exec(found.help)?.[1].match(/\w+(?=`)/g) ?? [],
    })),
    stale: [...new Set(withCode("stale-text").map(({ message }) => message.split("`")[1]))].sort(),
  };
}

/** Replaces some functions of the starter's engine. In `body`, the original engine is `given`. */
export function wrapEngine(pack, body) {
  edit(pack, "engine.mjs", "export default", "const given =");
  fs.appendFileSync(path.join(pack, "engine.mjs"), `export default { ...given, ${body} };\n`);
}

/** Records the games of `makePack()`, and returns a function that gives those locks to a variant. */
export function recordedOnce(makePack) {
  let recorded;
  return (...variant) => {
    if (!recorded) {
      recorded = makePack();
      output(["accept", recorded]);
    }
    const pack = makePack(...variant);
    for (const lock of ["texts.lock", "rules.lock"]) write(pack, lock, read(recorded, lock));
    return pack;
  };
}
