// No command replaces a file that holds someone's work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { append, quickPack } from "../support/editing.js";
import { gatedPack, interrupted, withSizeLimit } from "../support/mishaps.js";
import { edit, filesIn, mangala, output, read, scratch, setText, write } from "../support/run.js";
import { exported, withTarget } from "../support/xliff.js";

const PACK = quickPack("tictactoe");
const exportTo = (file, ...flags) =>
  mangala(["export", PACK, "--lang", "de", "--out", file, ...flags]);

for (const [title, change] of Object.entries({
  "a translation": (xliff) => withTarget(xliff, "RuleBoardTitle", "Das Brett"),
  "a translator's note": (xliff) => xliff.replace("</note>", "</note><note>Welches Brett?</note>"),
  "a tool's own layout": (xliff) => xliff.replace(/<!--.*-->/, ""),
  "another kind of text": () => read(PACK, "texts/tr.yaml"),
})) {
  test(`export keeps a file with ${title}, unless it may overwrite`, () => {
    const folder = scratch();
    const [fresh, file] = [exported(PACK, "de"), path.join(folder, "de.xlf")];
    write(folder, "de.xlf", change(fresh));
    const { status, stderr } = exportTo(file);
    assert.deepEqual([status, filesIn(folder)], [2, { "de.xlf": change(fresh) }]);
    assert.match(stderr, /de\.xlf` exists.*--overwrite/);
    assert.deepEqual([exportTo(file, "--overwrite").status, read(file)], [0, fresh]);
  });
}

test("export replaces an empty file, and an export that nobody has edited", () => {
  const older = output(["export", "kalah", "--lang", "de"]);
  for (const text of ["", older, older.replaceAll("\n", "\r\n")]) {
    const file = path.join(scratch(), "de.xlf");
    fs.writeFileSync(file, text);
    assert.deepEqual([exportTo(file).status, read(file)], [0, exported(PACK, "de")]);
  }
});

test("export replaces no FIFO or folder, nor the file behind a link", () => {
  const folder = scratch();
  const [fifo, link] = ["fifo", "link"].map((name) => path.join(folder, name));
  execFileSync("mkfifo", [fifo]);
  for (const file of [fifo, folder])
    assert.match(exportTo(file, "--overwrite").stderr, /it is not a regular file/);
  assert.ok(fs.statSync(fifo).isFIFO());
  write(folder, "ours", "kept");
  fs.symlinkSync("ours", link);
  assert.deepEqual([exportTo(link).status, read(folder, "ours")], [2, "kept"]);
});

test("schemas replaces its own files, and keeps one that was edited", () => {
  const pack = path.join(scratch(), "pack");
  output(["init", pack, "--from", "tictactoe"]);
  const fresh = filesIn(pack);
  const file = ".schemas/texts.schema.json";
  // As an earlier release wrote it.
  edit(pack, file, /,\s+"\$comment": "mangala checksum.*"/, "");
  const old = read(pack, file);
  output(["schemas", pack]);
  assert.equal(read(pack, ".schemas/.mangala-edits/texts.schema.json.1"), old);
  fs.rmSync(path.join(pack, ".schemas/.mangala-edits"), { recursive: true });
  assert.deepEqual(filesIn(pack), fresh);
  edit(pack, file, '"title": "', '"title": "Our ');
  const edited = filesIn(pack);
  assert.deepEqual([mangala(["schemas", pack]).status, filesIn(pack)], [2, edited]);
  output(["schemas", pack, "--overwrite"]);
  assert.deepEqual(filesIn(pack), fresh);
});

test("past a limit on file size, schemas and export exit with 2 and leave whole files", () => {
  const pack = quickPack();
  output(["schemas", pack]);
  output(["export", pack, "--lang", "tr", "--out", path.join(pack, "tr.xlf")]);
  const before = filesIn(pack);
  for (const words of [
    ["schemas", pack],
    ["export", pack, "--lang", "de", "--out", path.join(pack, "tr.xlf")],
  ])
    assert.deepEqual([withSizeLimit(4, words).status, filesIn(pack)], [2, before]);
});

function packAndTranslation() {
  const pack = gatedPack();
  edit(pack, "game.yaml", "[en]", "[en, de]\ndraft: [de]");
  write(pack, "texts/de.yaml", "NotNow: Später\n");
  output(["accept", pack]);
  const folder = scratch();
  write(folder, "de.xlf", withTarget(exported(pack, "de"), "GameTitle", "Nimm"));
  return { pack, file: path.join(folder, "de.xlf") };
}

for (const [command, saved, prepare] of [
  ["import", "texts/de.yaml", () => {}],
  ["import", "texts/de.yaml", (pack) => fs.rmSync(path.join(pack, "texts/de.yaml"))],
  ["import", "texts.lock", () => {}],
  ["accept", "texts.lock", (pack) => setText(pack, "de", "NotNow", "Nicht jetzt")],
  ["upgrade", "game.yaml", (pack) => edit(pack, "game.yaml", "format: 2", "format: 1")],
]) {
  test(`${command} writes nothing if ${saved} is saved while it runs`, async () => {
    const { pack, file } = packAndTranslation();
    prepare(pack);
    const words = [command, pack, ...(command === "import" ? [file] : [])];
    const before = filesIn(pack);
    const { status, stderr } = await interrupted(pack, words, () =>
      fs.appendFileSync(path.join(pack, saved), "# saved meanwhile\n"),
    );
    assert.deepEqual(
      [status, filesIn(pack)],
      [2, { ...before, [saved]: `${before[saved] ?? ""}# saved meanwhile\n` }],
    );
    assert.match(stderr, /was changed while mangala was running/);
    output(words);
  });
}

test("find --write keeps a puzzle that is saved while it searches", async () => {
  const pack = gatedPack();
  write(pack, "puzzles.yaml", "# Ours\n");
  const words = ["find", "--game", pack, "--task", "{ result: win }", "--count", "1", "--write"];
  const { status, stderr } = await interrupted(pack, words, () =>
    append(pack, "puzzles.yaml", "- { id: typed }\n"),
  );
  assert.equal(status, 0, stderr);
  assert.match(read(pack, "puzzles.yaml"), /^# Ours\n- \{ id: typed \}\n- \{ id: puzzle-.*\n$/);
});
