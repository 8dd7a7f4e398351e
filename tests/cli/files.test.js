// Files as people save them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import YAML from "yaml";
import {
  copyOfPack,
  diagnostics,
  edit,
  filesIn,
  generate,
  mangala,
  read,
  write,
} from "../support/run.js";

const FILES = ["game.yaml", "rules.yaml", "texts/en.yaml", "texts/tr.yaml"];
const generated = (pack) => filesIn(generate(pack, "--strict", "--target", "json,ts"));
const clean = generated(copyOfPack());
const restyled = (options) => (text) => YAML.stringify(YAML.parse(text), options);
const rename = (pack, from, to) => fs.renameSync(path.join(pack, from), path.join(pack, to));

/** These keep each character on its line and column. */
const SAVED = {
  "a BOM": (text) => `\uFEFF${text}`,
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "UTF-16 with no BOM": (text) => Buffer.from(text, "utf16le"),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "lone CRs": (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replace(/^(\w+:.*)$/gm, "$1  "),
};
const REWRITTEN = {
  "document markers": (text) => `%YAML 1.2\n---\n${text}...\n`,
  "a trailing ---": (text) => `---\n${text}---\n# the end\n`,
  "decomposed letters": (text) => text.normalize("NFD"),
  // After an unquoted label, a comment is refused.
  comments: (text) =>
    text
      .replace(/^\w+:/gm, "# about this\n$&")
      .replace(/^\w+:(.*[.!"\]]| >-| \d+)?$/gm, "$& # a note"),
  "block style": restyled({ collectionStyle: "block", lineWidth: 40 }),
  "flow style": restyled({ collectionStyle: "flow" }),
  "single quotes": restyled({ defaultStringType: "QUOTE_SINGLE", lineWidth: 50 }),
  "JSON with quoted numbers": (text) =>
    JSON.stringify(YAML.parse(text), (_, v) => (typeof v === "object" ? v : String(v)), "\t"),
  "sorted keys": restyled({ sortMapEntries: (a, b) => (a.key.value < b.key.value ? 1 : -1) }),
};

for (const [name, change] of Object.entries({ ...SAVED, ...REWRITTEN })) {
  test(`${name}: the output is the same, and nothing is stale`, () => {
    const pack = copyOfPack();
    for (const file of name in SAVED ? [...FILES, "texts.lock"] : FILES)
      write(pack, file, change(read(pack, file)));
    assert.deepEqual(generated(pack), clean);
  });
}

for (const [name, change] of Object.entries(SAVED)) {
  test(`${name}: a message has the right line and column`, () => {
    const pack = copyOfPack();
    write(
      pack,
      "texts/tr.yaml",
      change(
        `NotNow: Şimdi {a}\nLearn: Öğren 🙂 {b}\n${read(pack, "texts/tr.yaml").replace(/^(NotNow|Learn):.*\n/gm, "")}`,
      ),
    );
    const places = diagnostics(pack)
      .filter(({ code }) => code === "placeholder-mismatch")
      .map(({ line, column }) => [line, column]);
    assert.deepEqual(places, [
      [1, 15],
      [2, 16],
    ]);
  });
}

for (const [name, change] of Object.entries({
  "anchors and merge keys": (pack) => {
    edit(
      pack,
      "game.yaml",
      "options:\n  pits: 6\n",
      "x-shared: &shared { pits: 6, stones: 9 }\noptions:\n  <<: *shared\n",
    );
    edit(
      pack,
      "rules.yaml",
      "board: [4,4,4,4,4,4,0, 4,3,4,4,4,4,1], move",
      "board: &even [4,4,4,4,4,4,0, 4,3,4,4,4,4,1], move",
    );
    edit(pack, "rules.yaml", "board: [4,4,4,4,4,4,0, 4,3,4,4,4,4,1], task", "board: *even, task");
  },
  ".yml": (pack) => FILES.map((file) => rename(pack, file, file.replace(".yaml", ".yml"))),
  "a board pasted as text": (pack) =>
    edit(pack, "rules.yaml", "[2,0,4,4,4,4,3, 4,4,4,4,5,4,2]", "2 0 4 4 4 4 3 | 4 4 4 4 5 4 2"),
  "tr-TR in the list": (pack) => edit(pack, "game.yaml", "tr]", "tr-TR]"),
  "tr_TR in the file's name": (pack) => rename(pack, "texts/tr.yaml", "texts/tr_TR.yaml"),
  "tr_TR in both": (pack) => {
    edit(pack, "game.yaml", "tr]", "tr_TR]");
    rename(pack, "texts/tr.yaml", "texts/tr_TR.yaml");
  },
})) {
  test(`${name}: the output is the same`, () => {
    const pack = copyOfPack();
    change(pack);
    assert.deepEqual(generated(pack), clean);
  });
}

test("an invalid byte is named at its place, and a U+FFFD that the file contains is not one", () => {
  const pack = copyOfPack();
  const texts = Buffer.from(`# \uFFFD is a valid character.\n${read(pack, "texts/en.yaml")}`);
  write(pack, "texts/en.yaml", texts);
  assert.deepEqual(diagnostics(pack), []);
  // The first two bytes of U+FFFD, without its third.
  write(
    pack,
    "texts/en.yaml",
    Buffer.concat([texts.subarray(0, 6), Buffer.from([0xef, 0xbf]), texts.subarray(6)]),
  );
  const [{ code, line, column, message }] = diagnostics(pack);
  assert.deepEqual(
    [code, line, column, message],
    ["bad-encoding", 1, 5, "the byte 0xEF is not UTF-8"],
  );
});

test("`no` is Norwegian", () => {
  const pack = copyOfPack();
  edit(pack, "game.yaml", "tr]", "tr, no]");
  write(pack, "texts/no.yaml", read(pack, "texts/en.yaml"));
  assert.equal(read(generate(pack), "texts/no.json"), clean["texts/en.json"]);
});

test("`#` in a plural is not taken for a comment without a word", () => {
  const pack = copyOfPack();
  edit(
    pack,
    "texts/en.yaml",
    /^HintCapture:.*/m,
    "HintCapture: Takes {captured, plural, other {all # stones}}",
  );
  assert.deepEqual(
    diagnostics(pack).map(({ code }) => code),
    ["unquoted-text"],
  );
});

for (const [line, cause] of Object.entries({
  "BannerTitle: You are # 1": /cut short/,
  "BannerTitle: Pit\n  #3 wins": /cut short/,
  "BannerTitle: &more stones": /anchor/,
  "BannerTitle: [Beta] mode": /cannot start with `\[`/,
  "BannerTitle:Learn": /no space after/,
  "BannerTitle:\u00A0Learn": /no-break space/,
})) {
  test(`${JSON.stringify(line)} is refused with its cause`, () => {
    const pack = copyOfPack();
    edit(pack, "texts/en.yaml", /^BannerTitle:.*/m, () => line);
    assert.match(diagnostics(pack)[0].message, cause);
  });
}

const aliasBomb = Array.from(
  { length: 12 },
  (_, i) => `x-${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]\n`,
).join("");

for (const [name, text] of Object.entries({
  "file size": "# padding\n".repeat(900_000),
  "line length": `rules: ${"x".repeat(70_000)}\n`,
  "bracket nesting": "[\n".repeat(900_000),
  "block nesting": `${"- ".repeat(30_000)}x\n`,
  "number of values": `rules: [${`${"1,".repeat(1000)}\n`.repeat(3000)}]\n`,
  "alias growth": `x-0: &a0 [x]\n${aliasBomb}`,
  "aliases of a long text": `x-0: &a ${"x".repeat(60_000)}\nrules:\n${"- *a\n".repeat(50_000)}`,
})) {
  test(`past the limit on ${name}, a file is refused`, () => {
    const pack = copyOfPack();
    write(pack, "rules.yaml", text);
    const { status, stdout } = mangala(["check", pack]);
    assert.equal(status, 1);
    assert.match(stdout, /rules.yaml:\d+:\d+: error\[limit-exceeded\]/);
    assert.ok(stdout.length < 2000);
  });
}

test("no id or language code leads outside --out", () => {
  for (const [file, from, to] of [
    ["game.yaml", "tr]", "../../up]"],
    ["game.yaml", "id: mangala", "id: ../up"],
    ["rules.yaml", "id: board", "id: a/../../up"],
  ]) {
    const pack = copyOfPack();
    edit(pack, file, from, to);
    const before = filesIn(pack);
    assert.equal(mangala(["generate", pack, "--out", path.join(pack, "a/b/out")]).status, 1);
    assert.deepEqual(filesIn(pack), before);
  }
});
