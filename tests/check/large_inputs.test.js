// Packs with thousands of one thing get the same findings as small packs, for linear work.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { append, only } from "../support/editing.js";
import { FAULTY, name, SOUND, word } from "../support/large_inputs.js";
import {
  BINARY,
  diagnostics,
  edit,
  IS_PACKAGE,
  LONG,
  output,
  read,
  scratch,
} from "../support/run.js";
import { exported, imported } from "../support/xliff.js";

const COUNT = 1000;
const packWith = (input, count = COUNT) => (SOUND[input] ?? FAULTY[input])[1](count);

/** How many findings have each code. Most of these packs have no locks, which is left out. */
function tally(found) {
  const counts = {};
  for (const { code } of found) if (code !== "missing-lock") counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}

for (const [input, expected] of Object.entries({
  "unknown keys in a translation": { "unknown-key": COUNT },
  "renamed keys in a translation": { "unknown-key": COUNT, "missing-text": COUNT },
  "texts of renamed rules": {
    "missing-text": 4 * COUNT,
    "unused-text": 2 * COUNT,
    "stale-text": 2 * COUNT,
  },
  "lost anchors": { "unquoted-text": 2 * COUNT },
  "ignore entries": { "unused-ignore": COUNT },
  "repeated ignore entries": {},
  "places of an ignore entry": {},
  "silencing comments": {},
  "rules with untranslated texts": { "literal-number": COUNT + 1, "untranslated-text": 1 },
})) {
  test(`the findings for ${COUNT} ${input}`, () => {
    const found = tally(diagnostics(packWith(input)));
    assert.deepEqual(found, expected);
  });
}

test("each of many misspelt keys and tasks is matched with its own name", () => {
  for (const [input, meant] of [
    ["misspelt keys in a translation", (i) => `menu.${word(i)}`],
    ["unknown tasks", (i) => `${word(i)}Task`],
  ]) {
    assert.deepEqual(
      diagnostics(packWith(input)).map(({ help }) => help),
      Array.from({ length: COUNT }, (_, i) => `did you mean \`${meant(i)}\`?`),
    );
  }
});

test("a task that is like none of many gets a list of only the first tasks", () => {
  const pack = packWith("named tasks");
  edit(pack, "puzzles.yaml", `task: ${word(0)}Task`, "task: somethingElse");
  const [{ help }] = only("unknown-task", diagnostics(pack));
  assert.match(help, /^the tasks in rules.yaml are: (\w+, ){249}\w+ and 7\d\d more$/);
});

test("an inline condition takes the name of the one equal task among many", () => {
  const pack = packWith("inline tasks");
  edit(
    pack,
    "puzzles.yaml",
    /task: \{ (sown: \{ below: 57 \}.*), extraTurn.*false/,
    "task: { extraTurn: true, $1",
  );
  const missing = only("missing-text", diagnostics(pack));
  assert.deepEqual(
    missing.map(({ message }) => message),
    ["en", "tr"].map((language) => `\`LessonTask${name(7)}Task\` is missing in \`${language}\``),
  );
});

test("each of many ignore entries silences only its own place and language", () => {
  const pack = packWith("ignore entries that silence");
  const key = `Rule${name(500)}Text1`;
  edit(pack, "game.yaml", `in: ${key}`, "$&, language: en");
  const found = diagnostics(pack);
  assert.deepEqual(tally(found), { "literal-number": 1 });
  assert.equal(only("literal-number", found)[0].file, "texts/tr.yaml");
});

test("a comment on a key silences the many lines under that key, and no others", () => {
  const pack = packWith("nested texts with warnings");
  const before = tally(diagnostics(pack))["shared-translation"];
  assert.ok(before > 100);
  edit(pack, "texts/tr.yaml", /^menu:$/m, "$& # mangala: ignore shared-translation");
  append(
    pack,
    "texts/en.yaml",
    "other:\n  first: Open the door.\n  last: Count all your stones again.\n",
  );
  append(pack, "texts/tr.yaml", "other:\n  first: Kapıyı aç.\n  last: Kapıyı aç.\n");
  assert.deepEqual(tally(diagnostics(pack)), { "shared-translation": 1 });
});

test("a changed option makes the texts of many rules' own tasks stale", () => {
  const pack = packWith("rules with tasks of their own", 300);
  output(["accept", pack]);
  edit(pack, "game.yaml", "remainder: emptySide", "remainder: owner");
  const stale = only("stale-text", diagnostics(pack)).map(({ message }) => message.split("`")[1]);
  for (let i = 0; i < 300; i++) assert.ok(stale.includes(`LessonTask${name(i)}`), name(i));
});

test("an accepted change leaves the texts of each of many rules stale", () => {
  const pack = packWith("texts that an accepted change leaves stale", 300);
  const stale = only("stale-text", diagnostics(pack)).filter(({ message }) =>
    /^`Rule[A-Z]([aeiou]\w){2}[aeiou]Text1` .*`remainder` was emptySide, now owner/.test(message),
  );
  assert.equal(stale.length, 2 * 300);
});

test("after a change to 9,000 rules, rules.lock has games and can be read", LONG, () => {
  const [few, many] = [10, 9000].map((count) =>
    packWith("texts that an accepted change leaves stale", count),
  );
  const turnsIn = (pack) => read(pack, "rules.lock").match(/^\d+\. /gm).length;
  assert.equal(turnsIn(many), turnsIn(few));
  assert.ok(!diagnostics(many).some(({ file }) => file === "rules.lock"));
});

test("import names each of many faulty units, and no other", () => {
  const pack = packWith("rules");
  let count = 0;
  const xliff = exported(pack, "tr").replace(
    /(<trans-unit id="Rule[A-Z]([aeiou]\w){2}[aeiou]Text1".*?)(?=<\/target>)/gs,
    (unit) => (count++ % 2 === 0 ? `${unit} {nothing}` : `${unit} Evet.`),
  );
  const { status, stderr } = imported(pack, xliff);
  assert.deepEqual(
    [status, stderr.match(/there is no placeholder `nothing`/g).length],
    [1, COUNT / 2],
  );
});

/** Valgrind counts the instructions that `check` runs, which no other work on the machine alters. */
function instructionsFor(pack) {
  const unpacked = `${process.env.MANGALA_DEPS}/usr/libexec/valgrind`;
  const { stderr, error } = spawnSync(
    "valgrind",
    [
      ...[
        "--tool=cachegrind",
        "--cache-sim=no",
        `--cachegrind-out-file=${path.join(scratch(), "out")}`,
      ],
      ...[BINARY, "check", pack, "--threads", "1", "--no-cache"],
    ],
    {
      env: { ...process.env, ...(fs.existsSync(unpacked) && { VALGRIND_LIB: unpacked }) },
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    },
  );
  assert.ifError(error);
  return Number(/I\s+refs:\s+([\d,]+)/.exec(stderr)[1].replaceAll(",", ""));
}

const isPlainBuild = !IS_PACKAGE && !BINARY.includes("sanitize");

// Each count is large enough for work on every pair to show beside the linear work.
for (const [input, least] of [
  ["renamed keys in a translation", 100],
  ["misspelt keys in a translation", 100],
  ["texts of renamed rules", 100],
  ["unknown tasks", 200],
  ["ignore entries", 200],
  ["ignore entries that silence", 200],
  ["repeated ignore entries", 200],
  ["rules that rest on nothing", 400],
  ["texts that an accepted change leaves stale", 100],
]) {
  const skip = LONG.skip || (!isPlainBuild && "Valgrind needs a plain native build");
  test(`the work on ${input} grows in step with their number`, { skip }, () => {
    const [small, medium, large] = [1, 2, 4].map((times) =>
      instructionsFor(packWith(input, times * least)),
    );
    // The differences cancel the fixed work. Linear work gives 2, and quadratic work gives 4.
    const growth = (large - medium) / (medium - small);
    assert.ok(growth < 2.15, `the growth is ${growth}`);
  });
}
