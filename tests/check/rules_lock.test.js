// rules.lock as a file: who writes it, what `accept` may hide, and what a damaged one does.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { drift, recordedOnce } from "../support/changes.js";
import { addLanguage } from "../support/editing.js";
import { jumpsPack, nimPack, starterPack } from "../support/external.js";
import {
  BINARY,
  copyOfPack,
  edit,
  HOSTILE,
  LONG,
  mangala,
  output,
  PACKS,
  read,
  scratch,
  setText,
  write,
} from "../support/run.js";
import { imported, withTarget } from "../support/xliff.js";

const recordedJumps = recordedOnce(jumpsPack);
const changed = () => recordedJumps("mayStop = true;");
const accept = (pack, ...words) => output(["accept", pack, ...words]);

test("a bare `accept`, `upgrade` and naming a rule never swallow a change", () => {
  const pack = changed();
  const recorded = read(pack, "rules.lock");
  assert.match(
    accept(pack),
    /Not accepted without --rules: player \d can now play.*Still stale: 1 text/s,
  );
  output(["upgrade", pack]);
  assert.deepEqual(drift(pack).codes, ["changed-rule", "stale-text"]);
  accept(pack, "chain");
  assert.deepEqual(drift(pack).codes, ["changed-rule"]);
  assert.ok(read(pack, "rules.lock") === recorded);
  accept(pack, "--rules");
  assert.deepEqual(drift(pack).all, []);
});

test("the `check` that `accept` and `upgrade` suggest can be pasted into a shell", () => {
  const pack = `${scratch()}/my game`;
  fs.cpSync(changed(), pack, { recursive: true });
  const env = { ...process.env, MANGALA_RUN_ENGINE: "" };
  for (const command of ["accept", "upgrade"]) {
    const [, suggested] = /`mangala (check .*)`/.exec(output([command, pack, "--run-engine"]));
    const { stdout } = spawnSync(`"${BINARY}" ${suggested}`, {
      shell: true,
      encoding: "utf8",
      env,
    });
    assert.match(stdout, /error\[changed-rule\]/);
  }
});

test("`--rules` records the engine, and its texts stay stale until they are read", () => {
  for (const clear of [
    (pack) => accept(pack, "RuleChainText1"),
    (pack) => {
      setText(pack, "en", "RuleChainText1", "You may stop.");
      accept(pack);
    },
  ]) {
    const pack = changed();
    assert.match(accept(pack, "--rules"), /Accepted: player \d can now play/);
    accept(pack);
    const { codes, all } = drift(pack);
    assert.deepEqual(codes, ["stale-text"]);
    assert.match(
      all[0].message,
      /`RuleChainText1` may no longer be true: player \d can now play \S+ in a recorded game/,
    );
    clear(pack);
    assert.deepEqual(drift(pack).all, []);
  }
});

test("`--all` accepts the change and its texts", () => {
  const pack = changed();
  accept(pack, "--all");
  assert.deepEqual(drift(pack).all, []);
});

test("a text that was accepted for a change is stale again if the change is undone", () => {
  const pack = changed();
  setText(pack, "en", "RuleChainText1", "You may stop.");
  accept(pack);
  edit(pack, "engine.mjs", "\nmayStop = true;", "");
  assert.match(drift(pack).all[0].message, /has since been undone/);
});

test("a change makes a text stale in a language that is switched off, and after a rename", () => {
  const pack = jumpsPack();
  addLanguage(pack, "de");
  accept(pack);
  const languages = /languages: .*/.exec(read(pack, "game.yaml"))[0];
  edit(pack, "game.yaml", languages, "languages: [en]");
  edit(pack, "engine.mjs", "mayStop = false", "mayStop = true");
  accept(pack, "--rules", "chain");
  edit(pack, "game.yaml", "languages: [en]", languages);
  const staleIn = () =>
    drift(pack)
      .all.filter(({ code }) => code === "stale-text")
      .map(({ file }) => file);
  assert.deepEqual(staleIn(), ["texts/de.yaml"]);
  edit(pack, "rules.yaml", "id: chain", "id: run");
  for (const language of ["en", "de"])
    edit(pack, `texts/${language}.yaml`, /RuleChain/g, "RuleRun");
  assert.deepEqual(staleIn(), ["texts/de.yaml"]);
});

test("no merge of the two locks makes a stale text look current", () => {
  const [before, after] = [recordedJumps(), changed()];
  accept(after, "--rules");
  for (const [texts, rules] of [
    [before, after],
    [after, before],
  ]) {
    const merged = changed();
    write(merged, "texts.lock", read(texts, "texts.lock"));
    write(merged, "rules.lock", read(rules, "rules.lock"));
    assert.deepEqual(drift(merged).stale, ["RuleChainText1"]);
  }
});

test("a translation that was out while its rule changed comes back stale", () => {
  const pack = jumpsPack();
  edit(pack, "game.yaml", "[en]", "[en, de]\ndraft: [de]");
  accept(pack);
  const xliff = output(["export", pack, "--lang", "de"]);
  edit(pack, "engine.mjs", "mayStop = false", "mayStop = true");
  accept(pack, "--all");
  assert.match(
    imported(pack, withTarget(xliff, "RuleChainText1", "Spring weiter.")).stdout,
    /`RuleChainText1` is stale/,
  );
});

test("a missing file is a warning, and `accept` and `upgrade` write the same one", () => {
  const shipped = read(recordedJumps(), "rules.lock");
  for (const command of ["accept", "upgrade"]) {
    const pack = recordedJumps();
    fs.rmSync(`${pack}/rules.lock`);
    assert.deepEqual(drift(pack).codes, ["missing-lock"]);
    output([command, pack]);
    assert.ok(read(pack, "rules.lock") === shipped);
    assert.match(accept(pack, "--rules"), /the engine still plays as it was recorded/);
    assert.ok(read(pack, "rules.lock") === shipped);
  }
});

test("a new board asks for `accept`, which records games from it", () => {
  const pack = recordedJumps();
  fs.appendFileSync(
    `${pack}/rules.yaml`,
    '    practice: [{ id: far, board: "12.2.2.2.2.....12...2", task: { jumps: 5 } }]\n',
  );
  setText(pack, "en", "LessonTaskFar", "Jump far.");
  assert.deepEqual(drift(pack).codes, ["outdated-lock"]);
  accept(pack);
  assert.match(read(pack, "rules.lock"), /^1\. 0x2x4x6x8x10 \| facts jumps=5/m);
});

test("the games of a board that the pack has dropped are still compared", () => {
  const pack = changed();
  edit(pack, "rules.yaml", '"1.12.2..2", move: 2x4x6', '"12.2...2", move: 0x2x4');
  assert.match(drift(pack).changes[0].help, /a test position/);
});

test("the file reads the same however an editor saved it", () => {
  const text = read(recordedJumps(), "rules.lock");
  const saved = [
    `\uFEFF${text.replaceAll("\n", " \r\n")}`,
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    text.trimEnd(),
  ];
  for (const bytes of saved) {
    const pack = recordedJumps();
    write(pack, "rules.lock", bytes);
    assert.deepEqual(drift(pack).all, []);
  }
});

test("a damaged file is an error that only `--all` replaces, and a newer one is never replaced", () => {
  for (const [from, to, words] of [
    [/^2\. /m, "<<<<<<< HEAD\n2. ", /merge conflict/],
    [/^2\. /m, "9. ", /cannot be read/],
    [/\nend \d+/, "", /cut short/],
    [/\n.*(\n\nend)/, "$1", /lines have been added to the lock or removed/],
    [/.*/s, "", /no `format` line/],
    ["format 1", "format 2", /format 2, and this mangala reads up to format 1/],
  ]) {
    const pack = recordedJumps();
    edit(pack, "rules.lock", from, to);
    const damaged = read(pack, "rules.lock");
    assert.match(
      drift(pack)
        .all.map(({ message }) => message)
        .join(),
      words,
    );
    assert.equal(mangala(["accept", pack, "--rules"]).status, 1);
    assert.ok(read(pack, "rules.lock") === damaged);
    assert.equal(mangala(["accept", pack, "--all"]).status, to === "format 2" ? 1 : 0);
    assert.equal(drift(pack).all.length, to === "format 2" ? 1 : 0);
  }
});

test("any text in a move or a board is stored and read back", () => {
  const odd = JSON.stringify(["a, b", "c | d,", "50%41", "x=y", "é ü", "#1", "-", "end 3"]);
  const pack = nimPack(`
    engine.initialBoard = ({ heap }) => ({ heap, ${JSON.stringify(HOSTILE)}: ${JSON.stringify(HOSTILE)}, "a=b @1": "\\u0085, " });
    engine.getValidMoves = (...a) => [...getValidMoves(...a), ...(a[0].heap === 5 ? ${odd} : [])];
    engine.applyMove = (board, move, ...rest) => {
      const played = applyMove(board, typeof move === "number" ? move : 2, ...rest);
      return { ...played, board: { ...played.board, last: move } };
    };`);
  accept(pack);
  assert.deepEqual(drift(pack).all, []);
  edit(pack, "engine.mjs", '"c | d,",', "");
  assert.match(drift(pack).changes[0].message, /could play c \| d, here/);
});

test("`accept` writes nothing if the search breaks a law or the engine", () => {
  const pack = nimPack(`engine.initialBoard = () => ({ heap: 300 });
    engine.applyMove = (board, ...rest) => { if (board.heap === 20) throw new Error("deep"); return applyMove(board, ...rest); };`);
  edit(pack, "game.yaml", "languages", "lawMoves: 100\nlanguages");
  edit(pack, "engine.mjs", "heap: 300", "heap: 150");
  const { status, stderr } = mangala(["accept", pack]);
  assert.match(stderr, /engine-failed.*deep/);
  assert.deepEqual(
    [status, fs.readdirSync(pack).filter((name) => name.endsWith(".lock"))],
    [1, []],
  );
});

for (const name of [...PACKS, "starter"]) {
  test(
    `${name}: rules.lock is what \`accept\` records, within its size`,
    name === "trax" ? {} : LONG,
    () => {
      const pack = name === "starter" ? starterPack() : copyOfPack(name);
      const shipped = read(pack, "rules.lock");
      fs.rmSync(`${pack}/rules.lock`);
      accept(pack);
      assert.ok(read(pack, "rules.lock") === shipped);
      assert.ok(Buffer.byteLength(shipped) <= 300_000);
    },
  );
}
