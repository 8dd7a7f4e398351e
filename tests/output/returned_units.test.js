// What translators' tools do to an XLIFF file, and imports that are cut short.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import YAML from "yaml";
import { killedAtRename } from "../support/mishaps.js";
import { lockFindings } from "../support/releases.js";
import { copyOf, edit, filesIn, output, read, scratch, setText, write } from "../support/run.js";
import { exported, imported, packWithDraft, withTarget, withUnit } from "../support/xliff.js";

const draftPack = (language = "de") => packWithDraft(language, "tictactoe");
const GERMAN = exported(draftPack(), "de");
const textsOf = (pack, language = "de") => YAML.parse(read(pack, `texts/${language}.yaml`));
const withElement = (xliff, key, element) =>
  withUnit(xliff, key, (unit) => unit.replace(/<target[^>]*\/>|<target.*<\/target>/s, element));
const withoutSeals = (xliff) => xliff.replace(/ extradata="[^"]*"/g, "");
const [TITLE, SENTENCE] = ["RuleBoardTitle", "RuleBoardText1"];

for (const [attributes, isStale] of [
  ['state="needs-translation"', true],
  ['state="needs-l10n"', true],
  ['state="needs-review-translation"', true],
  ['state="new"', true],
  ['state="new" state-qualifier="fuzzy-match"', true],
  ['state="new" state-qualifier="mt-suggestion"', true],
  ['state-qualifier="leveraged-mt"', true],
  ['state="translated" state-qualifier="rejected-inaccurate"', true],
  ['state="x-draft"', true],
  ['state="translated" state-qualifier="fuzzy-match"', false],
  ['state="signed-off"', false],
  ["", false],
]) {
  test(`a new text with <target ${attributes}> is ${isStale ? "stale" : "current"}`, () => {
    const pack = draftPack();
    imported(pack, withElement(GERMAN, TITLE, `<target ${attributes}>Das Brett</target>`));
    assert.deepEqual(
      [textsOf(pack), lockFindings(pack)],
      [{ [TITLE]: "Das Brett" }, isStale ? [`stale-text de ${TITLE}`] : []],
    );
  });
}

test("a stale text that is edited, and left as needing work, stays stale through accept", () => {
  const pack = draftPack();
  setText(pack, "en", TITLE, "The grid");
  imported(pack, withTarget(exported(pack, "tr"), TITLE, "Izga", "needs-l10n"));
  output(["accept", pack]);
  assert.deepEqual(
    [textsOf(pack, "tr")[TITLE], lockFindings(pack)],
    ["Izga", [`stale-text tr ${TITLE}`]],
  );
});

for (const [markup, text] of [
  ['Das <mrk mtype="x-sdl-deleted">Brot</mrk><mrk mtype="x-sdl-added">Brett</mrk>'],
  ['Das <mrk mtype="x-mq-tc" tctype="del">Brot</mrk><mrk mtype="x-mq-tc" tctype="ins">Brett</mrk>'],
  ['<mrk mtype="x-sdl-comment">Das</mrk> <mrk mtype="term">Brett</mrk>'],
  ['<mrk mtype="seg" mid="1">Das</mrk> <mrk mtype="seg" mid="2">Brett</mrk>'],
  ['<ph id="1" equiv-text="{cells}">&lt;mq:rxt val="{cells}"/&gt;</ph> Felder', "{cells} Felder"],
]) {
  test(`${markup} is read as the translator saw it`, () => {
    const pack = draftPack();
    imported(pack, withTarget(GERMAN, TITLE, markup));
    assert.equal(textsOf(pack)[TITLE], text ?? "Das Brett");
  });
}

for (const [markup, cause] of [
  ['Das <ph id="1">&lt;mq:ch val=" "/&gt;</ph>Brett', /markup of the translator's tool/],
  ['<ph id="1">&lt;x id="1" equiv-text="{cells}"/&gt;</ph> Felder', /markup of the translator's/],
  ['<bpt id="1">&lt;cf bold="on"&gt;</bpt>Brett<ept id="1">&lt;/cf&gt;</ept>', /markup of the/],
  ['&lt;g id="1"&gt;Das Brett&lt;/g&gt;', /markup of the translator's tool/],
  ['Das Brett<ph id="1">[1]</ph>', /markup of the translator's tool/],
  ['Das <mrk mtype="x-revision">Brot</mrk>Brett', /accept all tracked changes/],
]) {
  test(`${markup} is refused`, () => {
    const pack = draftPack();
    const before = filesIn(pack);
    const { status, stderr } = imported(pack, withTarget(GERMAN, TITLE, markup));
    assert.deepEqual([status, filesIn(pack)], [1, before]);
    assert.match(stderr, cause);
  });
}

test("a stale text that comes back done with only a new comma is current at once", () => {
  const pack = draftPack();
  const old = textsOf(pack, "tr")[TITLE];
  setText(pack, "en", TITLE, "The grid");
  output(["accept", pack]);
  imported(pack, withTarget(exported(pack, "tr"), TITLE, `${old},`));
  assert.deepEqual([textsOf(pack, "tr")[TITLE], lockFindings(pack)], [`${old},`, []]);
});

test("a target of no-break spaces is empty, and a label is quoted where a comment follows it", () => {
  const pack = draftPack();
  const old = textsOf(pack, "tr")[TITLE];
  edit(pack, "texts/tr.yaml", /^RuleDrawTitle: (.*)/m, 'RuleDrawTitle: "$1" # short');
  const xliff = withTarget(exported(pack, "tr"), TITLE, "&#160;");
  imported(pack, withTarget(xliff, "RuleDrawTitle", "Eşitlik"));
  assert.equal(textsOf(pack, "tr")[TITLE], old);
  assert.match(read(pack, "texts/tr.yaml"), /^RuleDrawTitle: "Eşitlik" # short$/m);
});

test("a tag may hold markup that the source text has", () => {
  const pack = draftPack();
  for (const language of ["en", "tr"]) setText(pack, language, "menu.home", "<b>Home</b>");
  const markup = '<bpt id="1">&lt;b&gt;</bpt>Start<ept id="1">&lt;/b&gt;</ept>';
  imported(pack, withTarget(exported(pack, "de"), "menu.home", markup));
  assert.equal(textsOf(pack)["menu.home"], "<b>Start</b>");
});

test("a unit with an empty or absent segment is left out and named, and the others arrive", () => {
  const first = '<mrk mtype="seg" mid="1">Es gibt {cells} Felder.</mrk>';
  const segments =
    '<seg-source><mrk mtype="seg" mid="1">A.</mrk><mrk mtype="seg" mid="2">B.</mrk></seg-source>';
  for (const element of [
    `<target>${first} <mrk mtype="seg" mid="2"/></target>`,
    `${segments}<target>${first} <mrk mtype="seg" mid="2"> </mrk></target>`,
    `${segments}<target>${first}</target>`,
  ]) {
    const pack = draftPack();
    const xliff = withElement(withTarget(GERMAN, TITLE, "Das Brett"), SENTENCE, element);
    assert.match(imported(pack, xliff).stdout, /RuleBoardText1` is left out: one of its segments/);
    assert.deepEqual(textsOf(pack), { [TITLE]: "Das Brett" });
  }
});

test("a target that copies its source is written only if it is marked as translated", () => {
  const pack = draftPack();
  const before = filesIn(pack);
  const copies = GERMAN.replace(
    /<source>([^<]*)<\/source>\s*<target[^>]*\/>/g,
    (_, source) => `<source>${source}</source><target>${source.replace(" ", "\n  ")}</target>`,
  );
  const units = GERMAN.match(/<trans-unit/g).length;
  assert.match(imported(pack, copies).stdout, new RegExp(`Left out: ${units} units whose target`));
  assert.deepEqual(filesIn(pack), before);
  imported(pack, withTarget(copies, "GameTitle", textsOf(pack, "en").GameTitle));
  assert.deepEqual(Object.keys(textsOf(pack)), ["GameTitle"]);
});

test("--lang names the pack's code for the file's language, and takes no other language", () => {
  for (const [ofFile, ofPack, status] of [
    ["no", "nb", 0],
    ["nb-NO", "no", 0],
    ["iw", "he", 0],
    ["pt-PT", "pt", 0],
    ["fr", "de", 2],
    ["en", "nb", 2],
  ]) {
    const pack = draftPack(ofPack);
    const xliff = withTarget(GERMAN, TITLE, "Brettet").replace('"de"', `"${ofFile}"`);
    assert.equal(imported(pack, xliff, "--lang", ofPack).status, status, ofFile);
    assert.equal(fs.existsSync(path.join(pack, `texts/${ofPack}.yaml`)), status === 0);
  }
  const pack = draftPack("nb, no");
  const xliff = withTarget(GERMAN, TITLE, "Brettet").replace('"de"', '"no"');
  assert.match(imported(pack, xliff, "--lang", "nb").stderr, /`no`, which the pack has too/);
});

test("without extradata, a file adds texts, and replaces one only if it may overwrite", () => {
  const pack = draftPack();
  const [old, xliff] = [textsOf(pack, "tr")[TITLE], withoutSeals(exported(pack, "tr"))];
  setText(pack, "tr", TITLE, "Oyun alanı");
  output(["accept", pack]);
  const before = filesIn(pack);
  assert.match(imported(pack, xliff).stdout, /RuleBoardTitle` is left out.*extradata.*--overwrite/);
  assert.deepEqual(filesIn(pack), before);
  imported(pack, xliff, "--overwrite");
  assert.equal(textsOf(pack, "tr")[TITLE], old);
  imported(pack, withoutSeals(withTarget(GERMAN, TITLE, "Das Brett")));
  assert.deepEqual(textsOf(pack), { [TITLE]: "Das Brett" });
});

for (const language of ["de", "tr"]) {
  /** The title's source changes while the file is out. In `tr` that leaves an old text stale. */
  function outdatedFile() {
    const [pack, folder] = [draftPack(), scratch()];
    const xliff = withTarget(exported(pack, language), TITLE, "Alt");
    write(folder, "back.xlf", withTarget(xliff, "RuleDrawTitle", "Neu"));
    edit(pack, "texts/en.yaml", `${TITLE}: `, "$&Not ");
    output(["accept", pack]);
    const clean = copyOf(pack);
    const wordsFor = (each) => ["import", each, path.join(folder, "back.xlf")];
    output(wordsFor(clean));
    assert.ok(lockFindings(clean).includes(`stale-text ${language} ${TITLE}`));
    return { pack, clean, wordsFor };
  }

  test(`${language}: wherever an import is killed, its outdated text never counts as current`, () => {
    const { pack: before, clean, wordsFor } = outdatedFile();
    let kills = 0;
    for (
      let pack = copyOf(before);
      killedAtRename(kills + 1, wordsFor(pack));
      pack = copyOf(before)
    ) {
      kills++;
      const accepted = copyOf(pack);
      output(["accept", accepted]);
      if (fs.existsSync(path.join(pack, `texts/${language}.yaml`)))
        assert.ok(lockFindings(accepted).includes(`stale-text ${language} ${TITLE}`), `${kills}`);
      output(wordsFor(pack));
      assert.deepEqual(
        [lockFindings(pack), filesIn(path.join(pack, "texts"))],
        [lockFindings(clean), filesIn(path.join(clean, "texts"))],
      );
    }
    assert.equal(kills, 3);
  });

  test(`${language}: importing again completes an import whose lock was never saved`, () => {
    const { pack, clean, wordsFor } = outdatedFile();
    write(pack, `texts/${language}.yaml`, read(clean, `texts/${language}.yaml`));
    output(wordsFor(pack));
    assert.deepEqual(filesIn(pack), filesIn(clean));
  });
}
