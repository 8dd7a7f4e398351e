import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { changeRemainder } from "../support/editing.js";
import {
  copyOfPack,
  copyWithoutPuzzles,
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  ROOT,
  read,
  readJson,
  setText,
  write,
} from "../support/run.js";

const withCode = (pack, code) => diagnostics(pack).filter((found) => found.code === code);
const stale = (pack) =>
  withCode(pack, "stale-text").map(
    ({ file, message }) => `${file.slice(6, 8)} ${message.split("`")[1]}`,
  );

for (const { id, options, optionTypes } of JSON.parse(output(["games", "--json"]))) {
  test(`${id}: every single change of an option fails check --strict`, () => {
    for (const { name, type, choices, least, most } of optionTypes) {
      const now = options[name];
      for (const value of { flag: [!now], number: [now - 1, now + 1], choice: choices, file: [] }[
        type
      ]) {
        if (value === now || value < least || value > most) continue;
        const pack = copyWithoutPuzzles(id);
        // Practice would only add errors, each with a slow search for a remedy.
        write(
          pack,
          "rules.yaml",
          read(pack, "rules.yaml").replace(/^ +practice:\n( {6}.*\n)*/gm, ""),
        );
        edit(pack, "game.yaml", `${name}: ${now}`, `${name}: ${value}`);
        const { status, stdout } = mangala(["check", "--strict", pack]);
        assert.equal(status, 1, `${name}: ${value}`);
        assert.match(stdout, /error\[stale-text\]/, `${name}: ${value}`);
      }
    }
  });
}

test("a changed ending makes its sentences stale in both languages, and no others", () => {
  const pack = copyOfPack();
  changeRemainder(pack);
  const keys = [
    "RuleEndOfGameText1",
    "RuleEndOfGameText2",
    "RuleEndOfGameText3",
    "LessonTaskEndGame",
    "LessonMissEndGame",
  ];
  assert.deepEqual(
    stale(pack),
    ["en", "tr"].flatMap((language) => keys.map((key) => `${language} ${key}`)),
  );
  assert.match(withCode(pack, "stale-text")[0].message, /the lesson ended 30–18, now 21–27/);

  output(["accept", pack]);
  assert.equal(stale(pack).length, 10);
  const otherScript = mangala(["accept", pack, "RuleEndOfGameText1", "--lang", "tr-Arab"]);
  assert.match(otherScript.stderr, /no texts in `tr-Arab`.*its languages are: en, tr/s);
  assert.equal(stale(pack).length, 10);
  output(["accept", pack, "RuleEndOfGameText1", "--lang", "tr-TR"]);
  assert.equal(stale(pack).length, 9);
  output(["accept", pack, "endOfGame"]);
  assert.deepEqual(stale(pack), []);
});

test("a longer clock is caught, and once accepted reads 7 minutes", () => {
  const pack = copyOfPack();
  edit(pack, "game.yaml", "300", "420");
  assert.equal(mangala(["generate", pack, "--out", path.join(pack, "out")]).status, 1);
  output(["accept", pack, "--all"]);
  assert.match(readJson(generate(pack, "--strict"), "texts/en.json").RuleClockText1, /7 minutes/);
});

test("an edited source makes its translation stale until that is edited and accepted", () => {
  const pack = copyOfPack();
  setText(pack, "en", "BannerTitle", "Later");
  assert.deepEqual(stale(pack), ["tr BannerTitle"]);
  output(["accept", pack]);
  assert.deepEqual(stale(pack), ["tr BannerTitle"]);
  setText(pack, "tr", "BannerTitle", "Sonra");
  assert.deepEqual(stale(pack), ["tr BannerTitle"]);
  output(["accept"], { cwd: pack });
  assert.deepEqual(diagnostics(pack), []);
});

for (const [cause, language, change] of [
  ["its rule", "en", (pack) => edit(pack, "game.yaml", "300", "420")],
  ["its source", "tr", (pack) => setText(pack, "en", "RuleClockText2", "The clock never matters.")],
]) {
  test(`a text that was edited, and not accepted before ${cause} changed, is not generated`, () => {
    const pack = copyWithoutPuzzles("mangala");
    setText(pack, language, "RuleClockText2", language === "en" ? "Hurry up." : "Acele et.");
    // Nothing under it has changed yet.
    assert.ok(!stale(pack).includes(`${language} RuleClockText2`));
    change(pack);
    const found = withCode(pack, "stale-text").find(
      ({ file, message }) => file.includes(language) && message.includes("RuleClockText2"),
    );
    assert.equal(found.severity, "error");
    assert.match(found.message, /was edited, and has not been accepted since this changed/);
    assert.equal(mangala(["generate", pack, "--out", path.join(pack, "out")]).status, 1);
    assert.match(output(["accept", pack]), new RegExp(`RuleClockText2 in ${language} was edited`));
    assert.ok(!stale(pack).includes(`${language} RuleClockText2`));
  });
}

test("a changed task or board is caught, but a further example is no alarm", () => {
  const pack = copyOfPack();
  edit(pack, "rules.yaml", "move: 3, shows: extraTurn }", "$&\n      - { board: start, move: 10 }");
  assert.deepEqual(stale(pack), []);
  edit(pack, "rules.yaml", "{ capture: even }", "{ captured: 4 }");
  edit(pack, "rules.yaml", "start, move: 0", "start, move: 1");
  const messages = withCode(pack, "stale-text")
    .map(({ message }) => message)
    .join("\n");
  assert.match(messages, /RuleBoardText1.*example 1 played 0, now 1/);
  assert.match(
    messages,
    /LessonTaskEvenCapture.*asked that capture is even, now that captured is 4/,
  );
});

test("swapping examples is caught, since placeholders go by place", () => {
  const pack = copyOfPack();
  edit(pack, "rules.yaml", /(.*shows: \{ sown: 1.*\n)(.*\n)/, "$2$1");
  assert.ok(stale(pack).includes("en RuleSowingText3"));
});

test("no way of accepting clears a text by the way", () => {
  const pack = copyOfPack();
  changeRemainder(pack);
  setText(pack, "en", "LessonTaskEndGame", "End the game.");
  edit(pack, "game.yaml", "[en, tr]", "[en]");
  assert.match(
    output(["accept", pack]),
    /LessonTaskEndGame in en was edited.*`remainder` was emptySide/,
  );
  edit(pack, "game.yaml", "[en]", "[en, tr]");
  output(["accept", pack, "endOfGame"]);
  assert.deepEqual(stale(pack), ["tr LessonTaskEndGame"]);
});

test("renaming a rule or a language clears no stale text, and makes none", () => {
  const pack = copyWithoutPuzzles("mangala");
  edit(pack, "rules.yaml", "id: clock", "id: time");
  for (const file of ["texts/en.yaml", "texts/tr.yaml"]) edit(pack, file, /RuleClock/g, "RuleTime");
  assert.deepEqual(stale(pack), []);
  edit(pack, "game.yaml", "300", "420");
  edit(pack, "texts/en.yaml", /(?<=^RuleTimeText3:.*)\.$/m, "!");
  const keys = ["RuleTimeText1", "RuleTimeText2", "RuleTimeText3"];
  const inBoth = (other) => ["en", other].flatMap((code) => keys.map((key) => `${code} ${key}`));
  output(["accept", pack]);
  assert.deepEqual(stale(pack), inBoth("tr"));
  edit(pack, "game.yaml", "[en, tr]", "[en, tk]");
  fs.renameSync(path.join(pack, "texts/tr.yaml"), path.join(pack, "texts/tk.yaml"));
  assert.deepEqual(stale(pack), inBoth("tk"));
});

test("accept writes the shipped lock from nothing, sorted", () => {
  const pack = copyOfPack();
  fs.rmSync(path.join(pack, "texts.lock"));
  output(["accept", pack]);
  assert.equal(read(pack, "texts.lock"), read(ROOT, "content/mangala/texts.lock"));
  const entries = read(pack, "texts.lock").trimEnd().split("\n").slice(3);
  assert.deepEqual(entries, [...entries].sort());
});

test("accept leaves the lock alone when it cannot be sure", () => {
  for (const [change, args, status] of [
    [(pack) => edit(pack, "rules.yaml", "move: 3", "move: 6"), ["--all"], 1],
    [(pack) => edit(pack, "texts.lock", "format 3", "format 4"), ["--all"], 1],
    [(pack) => write(pack, "texts.lock", "<<<<<<< ours\n"), [], 1],
    [() => {}, ["RuleBordText1"], 2],
  ]) {
    const pack = copyOfPack();
    change(pack);
    const before = read(pack, "texts.lock");
    assert.deepEqual(
      [mangala(["accept", pack, ...args]).status, read(pack, "texts.lock")],
      [status, before],
    );
  }
});

test("a warning is silenced on its line, above it, or at the key of a long text", () => {
  const count = (entry) => {
    const pack = copyOfPack();
    edit(pack, "texts/en.yaml", /^RuleClockText2:.*/m, entry);
    return diagnostics(pack).filter(({ code }) =>
      ["literal-number", "bad-message", "unquoted-text"].includes(code),
    ).length;
  };
  assert.equal(count("RuleClockText2: Wait 9 days"), 1);
  assert.equal(count("RuleClockText2: Wait 9 days # mangala: ignore missing-plural"), 1);
  assert.equal(
    count("RuleClockText2: Wait 9 days # mangala: ignore literal-number, since it never changes."),
    0,
  );
  assert.equal(count("# mangala: ignore\nRuleClockText2: Wait 9 days"), 0);
  assert.equal(count("RuleClockText2: >- # mangala: ignore literal-number\n  Wait\n  9 days"), 0);
  assert.equal(count("RuleClockText2: >-\n  Wait 9 days # mangala: ignore literal-number"), 1);
});
