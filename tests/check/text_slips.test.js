// Texts that YAML, ICU or a careless tool would make into something else.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { addLanguage, append, keysOf, only, quickPack, setTexts } from "../support/editing.js";
import { diagnostics, edit, mangala, scratch, setText } from "../support/run.js";

const errorsIn = (pack) => diagnostics(pack).filter(({ severity }) => severity === "error");

/** A pack whose last English text is written thus, after its key's colon. */
function packWith(written) {
  const pack = quickPack();
  append(pack, "texts/en.yaml", `own: ${written}\n`);
  append(pack, "texts/tr.yaml", "own: Bas\n");
  return pack;
}

/** Those of the samples that get `garbled-text` in that language. */
function garbled(language, samples) {
  const pack = quickPack();
  addLanguage(pack, language);
  for (const [i, text] of samples.entries()) {
    setTexts(pack, `own${i}`, "x", "y");
    setText(pack, language, `own${i}`, text);
  }
  return keysOf(pack, only("garbled-text", diagnostics(pack))).map((key) => samples[key.slice(3)]);
}

// In the samples, `~` is a no-break space.
const TYPOGRAPHY = [
  "(kuyu~×~sıra)",
  "6~×~2~×~4",
  "2×½ und 3×…",
  "«×» ou “×”",
  "Ø~20~mm",
  "5~Å~breit, 3~Å²",
  "„Ä“ und Ä–Ö",
  "de A à «~Ñ~»",
  "«~Î~» et «Â»",
  "Ä\u00ADquator",
  "Co máš… a „váš“ tah, též~ten",
  "ÚŽASNÉ, ÚŠTĚK",
  "¡Ya está!… «está»…",
  "à~½ et à~5~€",
].map((text) => text.replaceAll("~", "\u00A0"));

test("sound typography is not taken for misread UTF-8", () => {
  assert.deepEqual(garbled("de", TYPOGRAPHY), []);
  assert.deepEqual(garbled("nb", ["Å\u00A0spille"]), []);
});

test("UTF-8 that Node reads as Windows-1252 is found in any script", () => {
  const words =
    "ü|Öl|voilà|à|Škoda|świat|taş|și|it’s|a → b|⅓|Ход|Я|π|ναι|שלום|نعم|勝|はい|돌|ไป|việt|🎲";
  // Node takes a short cut through Latin-1 unless it decodes a stream.
  const misread = (text) =>
    new TextDecoder("windows-1252").decode(Buffer.from(text), { stream: true });
  const samples = [...words.split("|"), ...TYPOGRAPHY].map((text) => misread(`(${text})`));
  assert.deepEqual(garbled("de", samples), samples);
});

for (const [written, form] of [
  ['"{{who}} moved."', "{who}"],
  ['"Çok iyi 🎲 {{ who }}!"', "{who}"],
  ['"{{- who}} moved."', "{who}"],
  ['"{{count, number}} left"', "{count, number}"],
  ['"{n, plural, other {{{who}} moved}}"', "{who}"],
  ['"Hello, {{user.name}}"', "{userName}"],
  ["Hello, {{who}}.", "{who}"],
  ["{{who}}", "{who}"],
  ["{{who}} moved.", "{who}"],
  ["{{- who}} moved.", "{who}"],
  ["{{ who }}, move.", "{who}"],
  ["{{count, number}} left", "{count, number}"],
])
  test(`${written} is named as i18next's, and ${form} is offered`, () => {
    const [{ message, help }, ...others] = errorsIn(packWith(written));
    assert.match(message, /i18next's double braces/);
    assert.ok(help.startsWith(`write \`${form}\``), help);
    assert.deepEqual(others, []);
  });

test("a branch may start with a placeholder, even in a text with another slip", () => {
  const pack = quickPack();
  const legal = "{n, plural, one {{who}} other {{who} moved}}";
  setTexts(pack, "own", legal, legal);
  assert.deepEqual(errorsIn(pack), []);
  setText(pack, "en", "own", `${legal} {a b}`);
  assert.match(errorsIn(pack)[0].message, /^ICU cannot read/);
});

for (const written of [
  "Press # to go on",
  "Press # To go on.",
  "Press #",
  "Press\t# to go on",
  "Press   # to go on",
  "Press # to go on # mangala: ignore literal-number",
  "Press\n  the # key",
  "Press\n  # to go on",
  "Well done! #1 is yours.",
  "Well done! # 1 is yours.",
  "Press a key, e.g. # or *",
  "Wait… # to go on",
  "# of stones",
  "You lose. # of seconds left is shown",
  "You lose. # marks the pit.",
])
  test(`${JSON.stringify(written)} is cut short, and is not generated`, () => {
    // Another parser agrees that the text is lost from the `#` on.
    assert.doesNotMatch(parse(`own: ${written}`).own ?? "", /#/);
    const pack = packWith(written);
    const [{ code, message, help }, ...others] = errorsIn(pack);
    assert.deepEqual([code, others], ["unquoted-text", []]);
    assert.match(message, /YAML comment/);
    assert.match(help, /quotes: with the `#` inside them .* or after them/);
    const out = scratch();
    assert.equal(mangala(["generate", pack, "--out", out]).status, 1);
    assert.deepEqual(fs.readdirSync(out), []);
  });

test("a comment in the middle of a text of several lines is named", () => {
  for (const written of ["Press # to\n  go on", "Press\n  the # key\n  to go on"])
    assert.match(errorsIn(packWith(written))[0].message, /YAML comment/);
});

test("a comment may follow quotes or a finished sentence, and may silence a warning", () => {
  for (const written of [
    '"Press # to go on"',
    '"Close" # keep it short',
    "Press any key. # keep it short",
    "Press any key. # Keep it short.",
    "Press\n  any key! # Über den Text nachdenken",
    "Wait 9 days # mangala: ignore literal-number",
    ">- # keep it short\n  Press # to go on",
    "Close\n# The next part",
  ])
    assert.deepEqual(errorsIn(packWith(written)), [], written);
});

test("a draft may leave a text empty, with a comment", () => {
  const pack = packWith("Press");
  edit(pack, "texts/tr.yaml", "own: Bas", "own: # ask Ayşe");
  append(pack, "game.yaml", "draft: [tr]\n");
  assert.deepEqual(errorsIn(pack), []);
});
