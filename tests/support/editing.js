// An author's edits to a copy of a shipped pack, and what `check` then says.
import assert from "node:assert/strict";
import { copyWithoutPuzzles, edit, mangala, read, setText, write } from "./run.js";

/** Laws cost more than all else under the sanitizers, and most tests need few random games. */
export function quickPack(name) {
  const pack = copyWithoutPuzzles(name);
  append(pack, "game.yaml", "lawMoves: 200\n");
  return pack;
}

export const append = (pack, file, text) => write(pack, file, read(pack, file) + text);

export function dropTexts(pack, keys) {
  for (const file of ["texts/en.yaml", "texts/tr.yaml"])
    edit(pack, file, new RegExp(`^(${keys}):.*\n(  .*\n)*`, "gm"), "");
}

/** Changes who gets the last stones, and drops the two laws and the practice that say so. */
export function changeRemainder(pack) {
  edit(pack, "rules.yaml", /^ +practice:\n.*emptyFirst.*\n( {6}.*\n)*/m, "");
  dropTexts(pack, "Lesson\\w+(EmptyFirst|SafeCapture|LosingEnd|LastWord)");
  assert.equal(mangala(["accept", pack]).status, 0);
  edit(pack, "rules.yaml", /^ +- if: .*\n +then: \{ sweptTo.*\n/gm, "");
  edit(pack, "game.yaml", "emptySide", "owner");
}

export function setTexts(pack, key, english, turkish) {
  setText(pack, "en", key, english);
  setText(pack, "tr", key, turkish);
}

/** Adds a rule at the end, with the two texts that every rule needs. */
export function addRule(pack, id, body = "") {
  const name = id[0].toUpperCase() + id.slice(1);
  append(pack, "rules.yaml", `  - id: ${id}\n${body.replace(/^(?=.)/gm, "    ")}\n`);
  setTexts(pack, `Rule${name}Title`, "More", "Dahası");
  setTexts(pack, `Rule${name}Text1`, "Read this.", "Bunu oku.");
}

/** A language whose file is a copy of the English, less the texts given. */
export function addLanguage(pack, language, texts = {}) {
  edit(pack, "game.yaml", /(?<=^languages:.*)\]/m, `, ${language}]`);
  write(pack, `texts/${language}.yaml`, read(pack, "texts/en.yaml"));
  for (const [key, text] of Object.entries(texts)) setText(pack, language, key, text);
}

/** What `check --strict` finds once all is accepted. It must fail exactly if it finds something. */
export function findings(pack) {
  mangala(["accept", pack, "--all"]);
  const { status, stdout } = mangala(["check", "--strict", "--format", "json"], { cwd: pack });
  const { diagnostics } = JSON.parse(stdout);
  assert.equal(status, diagnostics.some(({ severity }) => severity !== "note") ? 1 : 0);
  return diagnostics;
}

export const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);
export const only = (code, diagnostics) => diagnostics.filter((found) => found.code === code);

/** The keys of the texts that the diagnostics are in. */
export function keysOf(pack, diagnostics) {
  return diagnostics.map(({ file, line }) => {
    const lines = read(pack, file).split("\n").slice(0, line);
    return lines.findLast((text) => /^\S/.test(text)).split(":")[0];
  });
}
