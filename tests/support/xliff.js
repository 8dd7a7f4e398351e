// A translator's edits to an exported file.
import assert from "node:assert/strict";
import path from "node:path";
import { append, quickPack } from "./editing.js";
import { edit, mangala, output, scratch, write } from "./run.js";

export const exported = (pack, language) => output(["export", pack, "--lang", language]);

export function imported(pack, xliff, ...flags) {
  const folder = scratch();
  write(folder, "back.xlf", xliff);
  return mangala(["import", pack, path.join(folder, "back.xlf"), ...flags]);
}

const unitPattern = (key) => new RegExp(`<trans-unit id="${key}".*?</trans-unit>`, "s");
export const unitOf = (xliff, key) => unitPattern(key).exec(xliff)[0];

export function withUnit(xliff, key, change) {
  const changed = xliff.replace(unitPattern(key), change);
  assert.notEqual(changed, xliff);
  return changed;
}

/** `markup` is the target's content as XML. */
export const withTarget = (xliff, key, markup, state = "translated") =>
  withUnit(xliff, key, (unit) =>
    unit.replace(
      /<target[^>]*\/>|<target.*<\/target>/s,
      () => `<target state="${state}">${markup}</target>`,
    ),
  );

export function packWithDraft(language = "de", name = "mangala") {
  const pack = quickPack(name);
  edit(pack, "game.yaml", "[en, tr]", `[en, tr, ${language}]`);
  append(pack, "game.yaml", `draft: [${language}]\n`);
  return pack;
}
