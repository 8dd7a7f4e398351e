// UPDATE=1 rewrites the expected output. Read the difference before you commit it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { CODES, FIXTURES, fixturePath, setUpFixture } from "../support/fixtures.js";
import { copyOfPack, diagnostics, edit, mangala, ROOT, read, setText } from "../support/run.js";

for (const name of FIXTURES) {
  test(`fixture ${name}`, () => {
    const { pack, expected } = setUpFixture(name);
    // Only `generate` knows which screens will be shown, and it reports on stderr.
    const words =
      name === "missing-word" ? ["generate", ".", "--out", "out", "--target", "json"] : ["check"];
    const { status, ...streams } = mangala([...words, "--run-engine"], { cwd: pack });
    const stdout = streams[words[0] === "check" ? "stdout" : "stderr"];
    if (process.env.UPDATE) {
      const input = read(fixturePath(name)).split("-- expected --\n")[0];
      fs.writeFileSync(fixturePath(name), `${input}-- expected --\n${stdout}`);
      return;
    }
    assert.equal(stdout, expected);
    assert.equal(status, expected.includes(": error[") ? 1 : 0);
    assert.equal(
      mangala([...words, "--run-engine", "--strict"], { cwd: pack }).status,
      /(error|warning)\[/.test(expected) ? 1 : 0,
    );
  });
}

test("every code has a fixture that shows it", () => {
  assert.equal(
    CODES.length,
    read(ROOT, "src/base/report/codes.h").match(/^inline constexpr/gm).length,
  );
  for (const { name, severity } of CODES)
    assert.ok(read(fixturePath(name)).includes(`${severity}[${name}]`), name);
});

test("one run reports problems in every file", () => {
  const pack = copyOfPack();
  edit(pack, "game.yaml", "stones:", "stnoes:");
  edit(pack, "rules.yaml", "board: start, task: extraTurn", "board: start, task: evenCapture");
  edit(pack, "texts/en.yaml", /^GameTitle:.*\n/m, "");
  setText(pack, "tr", "HintCapture", "{sayı} taş alır");
  const found = diagnostics(pack).map(({ file, code }) => `${file} ${code}`);
  for (const problem of [
    "game.yaml unknown-key",
    "rules.yaml task-unsolvable",
    "texts/en.yaml missing-text",
    "texts/tr.yaml placeholder-mismatch",
  ]) {
    assert.ok(found.includes(problem), `${problem} is not among ${found}`);
  }
});

test("columns count characters, from 1", () => {
  const [first] = diagnostics(setUpFixture("placeholder-mismatch").pack).filter((d) =>
    d.message.includes("sayı"),
  );
  const column = "RuleExtraTurnText1: Şu ".length + 1;
  assert.deepEqual(
    [first.line, first.column, first.endColumn],
    [2, column, column + "{sayı}".length],
  );
});

test("a misspelt optional key is not taken for the team's own", () => {
  const pack = copyOfPack();
  for (const file of ["texts/en.yaml", "texts/tr.yaml"])
    edit(pack, file, "RuleBoardText3", "RuleBoardTxt3");
  assert.deepEqual(
    diagnostics(pack).map(({ help }) => help),
    ["did you mean `RuleBoardText3`?"],
  );
});

test("the engine's own words never reach a player", () => {
  const pack = copyOfPack();
  setText(
    pack,
    "tr",
    "RuleBoardText2",
    "Her hamlede bir kuyunun taşları sağa doğru dağıtılır ve son taş şuraya düşer: {landing}.",
  );
  assert.deepEqual(
    diagnostics(pack).map(({ code }) => code),
    ["placeholder-mismatch"],
  );
});

test("two different tasks never share a text", () => {
  const pack = copyOfPack();
  fs.rmSync(`${pack}/puzzles.yaml`);
  edit(pack, "rules.yaml", /^.*id: whichIsEven.*\n/m, "");
  edit(pack, "rules.yaml", "task: evenCapture", "task: { captured: { atLeast: 4 } }");
  const missing = () =>
    diagnostics(pack)
      .filter(({ code }) => code === "missing-text")
      .map(({ message }) => message);
  assert.deepEqual(missing(), []);
  edit(pack, "rules.yaml", "task: endGame", "task: evenCapture");
  assert.match(missing()[0], /LessonTaskEvenCaptureLesson/);
});
