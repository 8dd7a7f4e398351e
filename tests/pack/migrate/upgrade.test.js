// A pack of format 1 gets the same checks as any other, and `upgrade` saves it in today's format.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addLanguage, addRule, append, only, setTexts } from "../../support/editing.js";
import { copyOfRelease } from "../../support/releases.js";
import {
  diagnostics,
  edit,
  filesIn,
  generate,
  mangala,
  output,
  ROOT,
  read,
  readJson,
  setText,
  write,
} from "../../support/run.js";

function oldPack(name = "mangala") {
  const pack = copyOfRelease(1, name);
  fs.rmSync(path.join(pack, "puzzles.yaml"), { force: true });
  return pack;
}

const stale = (pack) => only("stale-text", diagnostics(pack)).map(({ message }) => message);

test("the same faults give the same findings in format 1 and in format 2", () => {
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
  append(pack, "puzzles.yaml", "- { id: q, board: start, task: extraTurn }\n");
  const found = diagnostics(pack).filter(({ code }) => code !== "stale-text");
  assert.deepEqual([...new Set(found.map(({ severity, code }) => `${severity} ${code}`))].sort(), [
    "error bad-board",
    "error false-law",
    "warning duplicate-puzzle",
    "warning garbled-text",
    "warning given-away",
    "warning literal-number",
    "warning quoted-placeholder",
    "warning ungrounded-rule",
    "warning untranslated-text",
    "warning unused-text",
  ]);
  edit(pack, "game.yaml", "format: 1", "format: 2");
  assert.deepEqual(
    diagnostics(pack).filter(({ code }) => code !== "stale-text"),
    found,
  );
});

test("a false law in format 1 stops generate, and does not stop upgrade", () => {
  const pack = oldPack("kalah");
  addRule(pack, "wrong", "laws: [{ never: { sown: 4 } }]");
  const { status, stderr } = mangala(["generate", pack, "--out", path.join(pack, "out")]);
  assert.deepEqual([status, fs.existsSync(path.join(pack, "out"))], [1, false]);
  assert.match(stderr, /error\[false-law\]/);
  assert.match(output(["upgrade", pack]), /game\.yaml: upgraded.*The pack has 1 error/s);
});

test("a lesson's text that a lock of format 1 holds is current, and rests on its rule once saved", () => {
  const pack = oldPack("tictactoe");
  // As format 1 recorded any key of the team's own.
  setTexts(pack, "LessonTextWinning", "Hello", "Merhaba");
  setTexts(pack, "ours", "Hello", "Merhaba");
  const old = read(pack, "texts.lock");
  output(["accept", pack]);
  const records = read(pack, "texts.lock")
    .match(/^ours .*\n/gm)
    .join("");
  write(
    pack,
    "texts.lock",
    old +
      (records + records.replaceAll("ours", "LessonTextWinning")).replace(
        /,"(words|sourceWords)":"\w+"/g,
        "",
      ),
  );
  assert.deepEqual(diagnostics(pack), []);
  output(["upgrade", pack]);
  edit(pack, "rules.yaml", "xx./oo./...", "xx./o../.o.");
  assert.equal(stale(pack).filter((message) => message.includes("LessonTextWinning")).length, 2);
});

for (const name of ["mangala", "kalah", "tictactoe", "trax"]) {
  test(`${name}: upgrade changes the format and one key, makes nothing stale, and then does nothing`, () => {
    const pack = oldPack(name);
    const before = filesIn(pack);
    output(["upgrade", pack]);
    const after = filesIn(pack);
    assert.match(after["texts.lock"], /^format 3$/m);
    assert.deepEqual(after, {
      ...before,
      "game.yaml": before["game.yaml"].replace("format: 1", "format: 2"),
      "texts.lock": after["texts.lock"],
      "rules.lock": after["rules.lock"],
      "texts/en.yaml": before["texts/en.yaml"].replace("NewToMangala", "BannerTitle"),
      "texts/tr.yaml": before["texts/tr.yaml"].replace("NewToMangala", "BannerTitle"),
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
  assert.match(
    diagnostics(pack)
      .map(({ message }) => message)
      .join(),
    /^the pack has no rules.lock, [^,]*$/,
  );
  assert.match(output(["upgrade", pack]), /rules\.lock: recorded\n.*texts\.lock: upgraded/);
  assert.deepEqual(diagnostics(pack), []);
});

test("upgrade changes nothing in a pack with errors, or of a newer format", () => {
  for (const [file, from, to] of [
    ["rules.yaml", "move: 3", "move: 6"],
    ["game.yaml", "format: 1", "format: 3"],
    ["texts.lock", "format 1", "format 4"],
  ]) {
    const pack = oldPack();
    edit(pack, file, from, to);
    const before = filesIn(pack);
    assert.deepEqual([mangala(["upgrade", pack]).status, filesIn(pack)], [1, before]);
  }
});

test("a text under its old key is generated under the new one alone, and `ignore` may name either", () => {
  const pack = oldPack("tictactoe");
  edit(pack, "texts/en.yaml", /^NewToMangala: .*/m, '# NewToMangala\n"NewToMangala": Is it day 1?');
  append(pack, "game.yaml", "ignore: [{ code: literal-number, in: [NewToMangala] }]\n");
  output(["accept", pack, "--all"]);
  const texts = readJson(generate(pack, "--strict", "--target", "json"), "texts/en.json");
  assert.deepEqual([texts.BannerTitle, texts.NewToMangala], ["Is it day 1?", undefined]);
  output(["upgrade", pack]);
  assert.match(read(pack, "texts/en.yaml"), /^# NewToMangala\n"BannerTitle": Is/m);
  assert.match(read(pack, "game.yaml"), /in: \[BannerTitle\]/);
  assert.deepEqual(diagnostics(pack), []);

  append(pack, "texts/en.yaml", "NewToMangala: Hello\n");
  assert.match(diagnostics(pack)[0].message, /`NewToMangala` is the old name of `BannerTitle`/);
});

test("no code outside migrate/ names a format's number", () => {
  const asking = Object.entries(filesIn(path.join(ROOT, "src"))).filter(
    ([name, text]) =>
      /\.(cpp|h)$/.test(name) &&
      /\b(packFormat|lockFormat|rulesLockFormat)\b|[.>]format\b(?!\(|->|\.)|NewToMangala/.test(
        text,
      ),
  );
  assert.deepEqual([...new Set(asking.map(([name]) => path.dirname(name)))], ["pack/migrate"]);
});
