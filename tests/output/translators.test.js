// `export`, `import` and `draft`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import YAML from "yaml";
import { changeRemainder, keysOf, only, quickPack } from "../support/editing.js";
import { copyOfRelease } from "../support/releases.js";
import {
  diagnostics,
  edit,
  filesIn,
  generate,
  HOSTILE,
  mangala,
  output,
  read,
  readJson,
  scratch,
  setText,
  write,
} from "../support/run.js";
import {
  exported,
  imported,
  packWithDraft,
  unitOf,
  withTarget,
  withUnit,
} from "../support/xliff.js";

const textsOf = (pack, language) => YAML.parse(read(pack, `texts/${language}.yaml`));
const staleKeys = (pack) => keysOf(pack, only("stale-text", diagnostics(pack)));
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const done = (xliff, key) =>
  withUnit(xliff, key, (unit) => unit.replace("needs-l10n", "translated"));
const KEY = "RuleExtraTurnText1";
const NEW_SOURCE = "A last stone in your store ends your turn.";

function expectImported(pack, xliff, ...flags) {
  const { status, stdout, stderr } = imported(pack, xliff, ...flags);
  assert.equal(status, 0, stderr);
  return stdout;
}

// Most tests start from the same German file, which takes a whole check to make.
const GERMAN = exported(packWithDraft(), "de");
const TURKISH = exported(quickPack(), "tr");

test("an export meets OASIS's strict schema, and its notes say what a translator needs", () => {
  const pack = quickPack();
  setText(pack, "en", "menu.home", HOSTILE);
  setText(pack, "en", KEY, NEW_SOURCE);
  const xliff = exported(pack, "tr");
  const folder = scratch();
  const schemas = `${process.env.MANGALA_DEPS ?? ""}/usr/share/php/Symfony/Component/Translation/Resources/schemas`;
  write(
    folder,
    "xliff.xsd",
    read(schemas, "xliff-core-1.2-strict.xsd").replace(
      /(?<=schemaLocation=")[^"]*(?=xml\.xsd")/,
      `${schemas}/`,
    ),
  );
  const lint = (...flags) =>
    execFileSync("xmllint", ["--nonet", ...flags, "-"], {
      input: xliff,
      encoding: "utf8",
      stdio: "pipe",
    });
  lint("--noout", "--schema", path.join(folder, "xliff.xsd"));
  assert.equal(lint("--xpath", 'string(//*[@id="menu.home"]/*[1])').trimEnd(), HOSTILE);
  assert.match(unitOf(xliff, "menu.home"), /<target state="needs-translation"\/>/);
  assert.match(unitOf(xliff, KEY), /state="needs-l10n".*its `en` source was edited/s);
  assert.match(
    unitOf(xliff, "RuleEvenCaptureText2"),
    /state="translated".*\{captured\}: now 4\..*As filled in: [^{]*4/s,
  );
  assert.deepEqual(
    [GERMAN, TURKISH].map((each) => each.includes('id="TryAgain"')),
    [true, false],
  );
});

test("an untouched file changes no byte, whatever is stale, missing or unrecorded", () => {
  const changed = quickPack();
  changeRemainder(changed);
  setText(changed, "tr", "NotNow", "Sonra");
  for (const [pack, language] of [
    [changed, "tr"],
    [copyOfRelease(1, "tictactoe"), "tr"],
    [packWithDraft(), "de"],
  ]) {
    const before = filesIn(pack);
    expectImported(pack, exported(pack, language));
    assert.deepEqual(filesIn(pack), before);
  }
});

test("a file that translate-toolkit has edited and saved comes back", () => {
  const script = `import sys
from translate.storage import xliff
store = xliff.xlifffile.parsestring(sys.stdin.buffer.read())
units = {unit.xmlelement.get("id"): unit for unit in store.units}
assert not units["GameTitle"].istranslated()
units["RuleBoardTitle"].target = "Das Brett & <mehr>"
units["RuleClockTitle"].target = "Die Uhr"
units["RuleClockTitle"].markfuzzy()
store.serialize(sys.stdout.buffer)`;
  const python = fs.existsSync("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
  const pack = packWithDraft();
  expectImported(pack, execFileSync(python, ["-c", script], { input: GERMAN }));
  assert.deepEqual(textsOf(pack, "de"), {
    RuleBoardTitle: "Das Brett & <mehr>",
    RuleClockTitle: "Die Uhr",
  });
  const [stale, ...others] = only("stale-text", diagnostics(pack));
  assert.deepEqual(others, []);
  assert.match(stale.message, /RuleClockTitle.*marked it as unfinished/);
});

for (const [format, packOf] of [
  [2, quickPack],
  [1, () => copyOfRelease(1, "kalah")],
]) {
  test(`in format ${format}, a translation of an older source comes back stale, and of the present one current`, () => {
    const pack = packOf();
    const old = exported(pack, "tr");
    setText(pack, "en", KEY, "With {pits} pits, a last stone in your store ends your turn.");
    assert.match(
      expectImported(pack, withTarget(old, KEY, "Yine sen oynarsın.")),
      /is stale: its `en` source was edited/,
    );
    assert.deepEqual([textsOf(pack, "tr")[KEY], staleKeys(pack)], ["Yine sen oynarsın.", [KEY]]);
    expectImported(pack, withTarget(exported(pack, "tr"), KEY, "{pits} kuyu var ve sıran biter."));
    assert.deepEqual(staleKeys(pack), []);
  });
}

test("a stale text is cleared only by a file that left while it was stale in that way", () => {
  const pack = quickPack();
  setText(pack, "en", KEY, "Something else.");
  const earlier = done(exported(pack, "tr"), KEY);
  setText(pack, "en", KEY, NEW_SOURCE);
  for (const xliff of [
    TURKISH,
    earlier,
    withTarget(TURKISH, KEY, textsOf(pack, "tr")[KEY].replace(".", "!")),
  ])
    expectImported(pack, xliff);
  assert.deepEqual(staleKeys(pack), [KEY]);
  assert.match(
    expectImported(pack, done(exported(pack, "tr"), KEY)),
    /0 texts written, 1 declared still true/,
  );
  assert.deepEqual(staleKeys(pack), []);
});

test("an old file neither undoes a later edit nor removes a text", () => {
  const pack = quickPack();
  setText(pack, "tr", KEY, "Bir daha oynarsın.");
  const before = filesIn(pack);
  const xliff = withUnit(withTarget(TURKISH, "RuleBoardTitle", ""), "RuleClockTitle", (unit) =>
    unit.replaceAll("RuleClockTitle", "Gone"),
  );
  assert.match(
    expectImported(pack, xliff),
    /RuleExtraTurnText1` is left out.*edited since.*`Gone` is left out/s,
  );
  assert.deepEqual(filesIn(pack), before);
});

test("where both sides have changed a text, the pack's stays unless the import may overwrite it", () => {
  const pack = packWithDraft();
  const first = withTarget(GERMAN, KEY, "Dein Zug endet.");
  assert.doesNotMatch(expectImported(pack, first), /left to look at/);
  setText(pack, "de", KEY, "Du ziehst erneut.");
  const second = withTarget(first, "RuleBoardTitle", "Das Brett");
  assert.match(expectImported(pack, second), /RuleExtraTurnText1` is left out.*--overwrite/);
  assert.deepEqual(textsOf(pack, "de"), {
    [KEY]: "Du ziehst erneut.",
    RuleBoardTitle: "Das Brett",
  });
  expectImported(pack, second, "--overwrite");
  assert.equal(textsOf(pack, "de")[KEY], "Dein Zug endet.");

  setText(pack, "tr", KEY, "Bir daha oynarsın.");
  expectImported(pack, TURKISH, "--overwrite");
  assert.equal(textsOf(pack, "tr")[KEY], "Bir daha oynarsın.");
});

test("a translation comes back stale if its rule has changed meanwhile, though its source has not", () => {
  const pack = packWithDraft();
  const key = "RuleClockText2";
  edit(pack, "game.yaml", /clockSeconds: \d+/, "clockSeconds: 20");
  output(["accept", pack, "--all"]);
  const xliff = withTarget(
    withTarget(GERMAN, key, "Du hast ein paar Minuten."),
    KEY,
    "Du ziehst erneut.",
  );
  assert.match(
    expectImported(pack, xliff),
    /RuleClockText2` is stale: what it describes was changed/,
  );
  expectImported(pack, xliff);
  assert.deepEqual(staleKeys(pack), [key]);
  expectImported(pack, done(exported(pack, "de"), key));
  assert.deepEqual(staleKeys(pack), []);
});

test("a translator's doubt makes a text stale, and finishing it in the same file clears that", () => {
  const pack = packWithDraft();
  const doubted = withUnit(TURKISH, KEY, (unit) =>
    unit.replace('"translated"', '"needs-translation"'),
  );
  assert.match(expectImported(pack, doubted), /is stale: its translator marked it as unfinished/);
  assert.deepEqual(staleKeys(pack), [KEY]);
  output(["accept", pack, KEY]);
  expectImported(pack, withTarget(GERMAN, KEY, "Du ziehst erneut.", "needs-review-translation"));
  assert.deepEqual(staleKeys(pack), [KEY]);
  expectImported(pack, withTarget(GERMAN, KEY, "Du ziehst erneut."));
  assert.deepEqual(staleKeys(pack), []);
});

test("--out writes what would be printed", () => {
  const cwd = scratch();
  assert.equal(
    output(["export", quickPack(), "--lang", "tr", "--out", "dışa/tr.xlf"], { cwd }),
    "",
  );
  assert.equal(read(cwd, "dışa/tr.xlf"), TURKISH);
});

test("a draft's many missing texts are one note, and naming a rule does not vouch for its stale ones", () => {
  const pack = packWithDraft();
  expectImported(pack, withTarget(GERMAN, "RuleClockText2", "Du hast ein paar Minuten."));
  assert.equal(only("missing-text", diagnostics(pack)).length, 1);
  edit(pack, "game.yaml", /clockSeconds: \d+/, "clockSeconds: 20");
  assert.doesNotMatch(mangala(["generate", pack, "--out", scratch()]).stderr, /upgrade/);
  output(["accept", pack, "clock"]);
  assert.deepEqual(staleKeys(pack), ["RuleClockText2"]);
  output(["accept", pack, "clock", "--lang", "de"]);
  assert.deepEqual(staleKeys(pack), []);
});

test("bad messages change nothing, and each is named with its line", () => {
  const pack = packWithDraft();
  const before = filesIn(pack);
  const bad = {
    RuleEvenCaptureText2: "Das sind {gefangen}.",
    RuleClockTitle: "Die {Uhr",
    RuleSowingTitle: 'Säen <x id="7"/>',
    RuleEndOfGameText2: "Das sind viele.",
  };
  const xliff = Object.entries({ RuleBoardTitle: "Das Brett", ...bad }).reduce(
    (text, [key, markup]) => withTarget(text, key, markup),
    GERMAN,
  );
  const { status, stderr } = imported(pack, xliff);
  assert.deepEqual([status, filesIn(pack)], [1, before]);
  const named = [...stderr.matchAll(/back\.xlf:(\d+): `(\w+)`/g)];
  assert.deepEqual(named.map(([, , key]) => key).sort(), Object.keys(bad).sort());
  for (const [, line, key] of named) assert.ok(xliff.split("\n")[line - 1].includes(bad[key]));
});

test("a file that is not for this pack, or not XLIFF 1.2, is refused with its cause", () => {
  const pack = packWithDraft();
  const before = filesIn(pack);
  const xliff = withTarget(GERMAN, "RuleBoardTitle", "Größe");
  for (const [changed, status, cause] of [
    [xliff.replace("Größe", "a & b"), 1, /back\.xlf:8: .*well-formed/],
    [Buffer.from(xliff, "latin1"), 1, /UTF-8/],
    [xliff.replace('version="1.2"', 'version="2.0"'), 1, /XLIFF `2\.0`/],
    [
      xliff
        .replace("<xliff", '<!DOCTYPE xliff [<!ENTITY e SYSTEM "game.yaml">]><xliff')
        .replace("Größe", "&e;"),
      1,
      /`&e;`/,
    ],
    [
      xliff.replace(
        "</body>",
        `${unitOf(xliff, "RuleBoardTitle").replace("Größe", "Brett")}</body>`,
      ),
      1,
      /translates it differently/,
    ],
    [xliff.replace('product-name="mangala"', 'product-name="kalah"'), 2, /pack `kalah`/],
    [xliff.replace('target-language="de"', 'target-language="fr"'), 2, /add `fr` to `languages`/],
  ]) {
    const result = imported(pack, changed);
    assert.equal(result.status, status, result.stderr);
    assert.match(result.stderr, cause);
  }
  assert.deepEqual(filesIn(pack), before);
});

test("tags, groups, states and spacing are read as tools write them", () => {
  const sources = textsOf(quickPack(), "en");
  const source = (key) =>
    `<source>${sources[key].replace(/\{captured.*\}/, '<x id="1" equiv-text="$&"/>')}</source>`;
  const xliff = `<x:xliff version="1.2" xmlns:x="urn:oasis:names:tc:xliff:document:1.2"><file source-language="en-US" target-language="de_DE"><body>
<group id="a"><group id="b"><trans-unit id="17" resname="RuleEvenCaptureText2" approved="yes">${source("RuleEvenCaptureText2")}
  <target state="final"><mrk mtype="seg" mid="0">Hier sind
     es <g id="2"><x id="1"/></g>.</mrk></target><alt-trans><target>Falsch</target></alt-trans></trans-unit></group></group>
<trans-unit id="RuleEndOfGameText2">${source("RuleEndOfGameText2")}<target><![CDATA[Das <sind>]]> <ph id="1">{swept}</ph>.</target></trans-unit>
<trans-unit id="RuleClockTitle">${source("RuleClockTitle")}<target state="needs-translation">${sources.RuleClockTitle}</target></trans-unit>
<trans-unit id="RuleBoardTitle">${source("RuleBoardTitle")}<target>Gro&#x0308;ße</target></trans-unit>
</body></file></x:xliff>`;
  const pack = packWithDraft();
  expectImported(pack, xliff);
  assert.deepEqual(textsOf(pack, "de"), {
    RuleEvenCaptureText2: "Hier sind es {captured, plural, one {# stone} other {# stones}}.",
    RuleEndOfGameText2: "Das <sind> {swept}.",
    RuleBoardTitle: "Größe",
  });
  assert.deepEqual(
    diagnostics(pack).filter(({ code }) => code !== "missing-text"),
    [],
  );
});

test("a file may be in any encoding that it declares", () => {
  const pack = packWithDraft();
  for (const [encoding, text] of [
    ["UTF-16", "Işık 🎲"],
    ["windows-1254", "Işığı €"],
    ["ISO-8859-1", "Größe"],
    ["Shift_JIS", "盤面"],
  ]) {
    const xliff = `<?xml version="1.0" encoding="${encoding}"?>${/<xliff.*?<body>/s.exec(GERMAN)[0]}${unitOf(withTarget(GERMAN, "GameTitle", text), "GameTitle")}</body></file></xliff>`;
    const bytes = execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input: xliff });
    expectImported(pack, bytes, "--overwrite");
    assert.equal(textsOf(pack, "de").GameTitle, text);
  }
});

test("an import keeps comments, order, line ends and encoding, and any text stays text", () => {
  const texts = {
    RuleBoardTitle: HOSTILE,
    RuleSowingTitle: "null",
    RuleClockTitle: `- ${"sehr: lang # ".repeat(12)}Ende`,
    RuleExtraTurnTitle: "Noch einmal",
    RuleEndOfGameTitle: "Ende",
    GameTitle: "*Spiel",
  };
  const xliff = Object.entries(texts).reduce(
    (text, [key, value]) => withTarget(text, key, escaped(value)),
    GERMAN,
  );
  const lines = [
    "# Kopf",
    "de:",
    "  RuleSowingTitle: >- # eins",
    "    Alt",
    "    und lang",
    "",
    "  # zwei",
    "  RuleClockTitle: 'Alt' # drei",
    "  RuleBoardTitle: # vier",
    "  RuleExtraTurnTitle: ~",
    "  NotNow:   Später",
    "# Fuß",
    "",
  ];
  const pack = packWithDraft();
  write(pack, "texts/de.yaml", Buffer.from(`\uFEFF${lines.join("\r\n")}`, "utf16le"));
  expectImported(pack, xliff, "--overwrite");
  const saved = fs.readFileSync(path.join(pack, "texts/de.yaml"), "utf16le");
  assert.match(
    saved,
    /^\uFEFF# Kopf\r\n.*Sowing.*# eins.*# zwei.*Clock.*# drei.*Board.*# vier.*NotNow: {3}Später\r\n.*# Fuß\r\n$/s,
  );
  assert.doesNotMatch(saved, /[^\r]\n/);
  assert.deepEqual(YAML.parse(saved).de, { ...texts, NotNow: "Später" });

  write(pack, "texts/de.yaml", '{ "NotNow": "Später", "RuleClockTitle": "Alt" }');
  expectImported(pack, xliff, "--overwrite");
  assert.deepEqual(textsOf(pack, "de"), { ...texts, NotNow: "Später" });

  write(pack, "texts/de.yaml", "RuleClockTitle: &same Alt\nNotNow: *same\n");
  const before = filesIn(pack);
  assert.match(imported(pack, xliff, "--overwrite").stderr, /`NotNow`.*would not come out right/);
  assert.deepEqual(filesIn(pack), before);
});

test("a draft ships, with the source for what is missing, empty or stale", () => {
  const pack = packWithDraft();
  output(["check", "--strict", pack]);
  expectImported(
    pack,
    withTarget(withTarget(GERMAN, KEY, "Du ziehst erneut."), "RuleBoardTitle", "Das Brett"),
  );
  setText(pack, "de", "RuleClockTitle", "");
  setText(pack, "en", KEY, "With {pits} pits, play again.");
  setText(pack, "tr", KEY, "{pits} kuyu var, yine oyna.");
  output(["accept", pack]);
  const german = readJson(generate(pack, "--strict", "--target", "json"), "texts/de.json");
  assert.deepEqual(
    [german.RuleBoardTitle, german[KEY], german.RuleClockTitle],
    ["Das Brett", "With 6 pits, play again.", textsOf(pack, "en").RuleClockTitle],
  );
  edit(pack, "game.yaml", "draft: [de]", "");
  const errors = new Set(
    diagnostics(pack)
      .filter(({ severity }) => severity === "error")
      .map(({ code }) => code),
  );
  assert.ok(errors.has("missing-text") && errors.has("stale-text"));
});

test("a draft's own faults are errors still, and the source cannot be one", () => {
  const pack = packWithDraft();
  write(pack, "texts/de.yaml", "RuleEvenCaptureText2: Das sind {viele}.\n");
  assert.equal(only("placeholder-mismatch", diagnostics(pack))[0].severity, "error");
  edit(pack, "game.yaml", "draft: [de]", "draft: [en, fr]");
  assert.match(
    only("bad-value", diagnostics(pack))
      .map(({ message }) => message)
      .join(),
    /source language.*`fr` is not in `languages`/,
  );
});
