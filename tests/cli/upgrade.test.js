import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addLanguage, addRule, codesOf, findings, only, setTexts } from "../support/editing.js";
import {
  copyOfRelease,
  diagnostics,
  edit,
  filesIn,
  mangala,
  output,
  read,
  setText,
  write,
} from "../support/run.js";

function oldPack(name) {
  const pack = copyOfRelease(name);
  fs.rmSync(path.join(pack, "puzzles.yaml"), { force: true });
  return pack;
}

const stale = (pack) => only("stale-text", diagnostics(pack)).map(({ message }) => message);

test("in format 1 each new finding is a note, and after `upgrade` it counts", () => {
  const pack = oldPack();
  addRule(pack, "empty");
  addRule(pack, "wrong", "laws: [{ never: { sown: 4 } }]");
  addLanguage(pack, "de", { RuleClockText2: "Du hast sieben Minuten." });
  setTexts(pack, "HintExtraTurn", "Takes 5 for your third move", "S&uuml;re");
  setTexts(pack, "LessonTextOfOurs", "d'{pits, plural, other {#}}", "Bizim");
  setText(pack, "de", "LessonTextOfOurs", "Unser");
  write(
    pack,
    "puzzles.yaml",
    "- { id: p, board: 4 4 4 4 4 4 | 0 4 4 4 4 4 | 4 0, task: extraTurn }\n",
  );
  const notes = findings(pack);
  assert.deepEqual([...new Set(notes.map(({ severity }) => severity))], ["note"]);
  assert.deepEqual([...new Set(codesOf(notes))].sort(), [
    "bad-board",
    "duplicate-puzzle",
    "false-law",
    "garbled-text",
    "given-away",
    "literal-number",
    "quoted-placeholder",
    "ungrounded-rule",
    "untranslated-text",
    "unused-text",
  ]);
  assert.match(
    output(["check", pack, "--strict"]),
    /note\[false-law\].*^ok: 1 pack, 0 errors, 0 warnings, \d+ notes/ms,
  );
  assert.match(output(["check", pack, "--strict", "--format", "github"]), /^::notice /);
  assert.doesNotMatch(output(["check", pack, "--strict", "--format", "junit"]), /<failure/);
  assert.match(output(["check", pack, "--strict", "--format", "sarif"]), /"level": ?"note"/);
  output(["generate", pack, "--strict", "--target", "json", "--out", path.join(pack, "out")]);
  assert.match(read(pack, "texts.lock"), /^format 1\n(?!.*"(laws|words)")/ms);

  assert.match(output(["upgrade", pack]), /notes will now count/);
  assert.deepEqual(
    only("false-law", diagnostics(pack)).map(({ severity }) => severity),
    ["error"],
  );
});

test("in format 1, a key of the team's own that begins with LessonText is as it was", () => {
  const pack = oldPack("kalah");
  setTexts(pack, "LessonTextExtraTurn", "Hello {name}", "Merhaba {name}");
  setTexts(pack, "LessonTextBoard", "Hello", "Merhaba");
  assert.deepEqual(
    findings(pack)
      .map(({ code, severity }) => `${severity} ${code}`)
      .sort(),
    ["note given-away", "note given-away", "note unused-text"],
  );
  assert.match(read(pack, "texts.lock"), /^LessonTextBoard en \{"text":"\w+"\}$/m);
});

test("what the first release warned of is still a warning in format 1", () => {
  const pack = oldPack();
  setTexts(
    pack,
    "RuleClockText2",
    "Wait a dozen days, or 9, for d'{pits}.",
    "Yirmi beş gün bekle.",
  );
  assert.deepEqual(
    findings(pack)
      .filter(({ code }) => code !== "given-away")
      .map(({ severity }) => severity),
    Array(4).fill("warning"),
  );
});

for (const name of ["mangala", "kalah", "tictactoe", "trax"]) {
  test(`${name}: upgrade changes one character, makes nothing stale, and then does nothing`, () => {
    const pack = oldPack(name);
    const before = filesIn(pack);
    output(["upgrade", pack]);
    const after = filesIn(pack);
    assert.match(after["texts.lock"], /^format 2$/m);
    assert.deepEqual(after, {
      ...before,
      "game.yaml": before["game.yaml"].replace("format: 1", "format: 2"),
      "texts.lock": after["texts.lock"],
    });
    assert.deepEqual(
      diagnostics(pack).filter(({ code }) => /stale|lock/.test(code)),
      [],
    );
    assert.match(output(["upgrade", pack]), /already/);
    output(["accept", pack]);
    assert.deepEqual(filesIn(pack), after);
  });
}

test("upgrade keeps a file's comments, quotes, line ends and encoding", () => {
  const text = (format) =>
    `\uFEFF# format: 1, ıı\r\nid: t1\r\n"format":   '${format}'  # was 1\r\nengine: tictactoe\r\nlanguages: [en, tr]`;
  for (const encoding of ["utf8", "utf16le"]) {
    const pack = oldPack("tictactoe");
    write(pack, "game.yaml", Buffer.from(text(1), encoding));
    output(["upgrade"], { cwd: pack });
    assert.equal(fs.readFileSync(path.join(pack, "game.yaml"), encoding), text(2));
  }
});

test("what was stale stays stale, in a language that is switched off too", () => {
  const pack = oldPack();
  edit(pack, "game.yaml", "emptySide", "owner");
  setText(pack, "en", "NotNow", "Later");
  const before = stale(pack);
  assert.equal(before.length, 11);
  edit(pack, "game.yaml", "[en, tr]", "[en]");
  output(["upgrade", pack]);
  edit(pack, "game.yaml", "[en]", "[en, tr]");
  assert.deepEqual(stale(pack), before);
});

test("a pack whose `format` was raised by hand keeps its lock's meaning", () => {
  const pack = oldPack("tictactoe");
  edit(pack, "game.yaml", "format: 1", "format: 2");
  assert.deepEqual(codesOf(diagnostics(pack)), ["outdated-lock"]);
  output(["upgrade", pack]);
  assert.deepEqual(diagnostics(pack), []);
});

test("upgrade changes nothing in a pack with errors, or of a newer format", () => {
  for (const [file, from, to] of [
    ["rules.yaml", "move: 3", "move: 6"],
    ["game.yaml", "format: 1", "format: 3"],
    ["texts.lock", "format 1", "format 3"],
  ]) {
    const pack = oldPack();
    edit(pack, file, from, to);
    const before = filesIn(pack);
    assert.deepEqual([mangala(["upgrade", pack]).status, filesIn(pack)], [1, before]);
  }
});
