// Runs the recipes of docs/ci.md in a repository whose engine lives outside the pack.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { append } from "../support/editing.js";
import { section } from "../support/pages.js";
import { BINARY, copyOf, edit, output, read, scratch, write } from "../support/run.js";

const ENGINE = "src/game/pawns.mjs";
const NPX = "npx --no mangala ";

const recipeUnder = (heading) => parse(/```yaml\n(.*?)```/s.exec(section("ci.md", heading))[1]);
const github = recipeUnder("GitHub Actions").jobs.tutorial;
const gitlab = recipeUnder("GitLab CI").tutorial;
const [hook] = recipeUnder("pre-commit").repos[0].hooks;

/** By name: the steps, and the files that the recipe keeps from a run. */
const RECIPES = {
  "GitHub Actions": {
    steps: github.steps.map((step) => ({
      command: step.run,
      env: { ...github.env, ...step.env },
      runsAfterFailure: step.if === "always()",
    })),
    artifacts: github.steps.flatMap((step) => step.with?.path ?? []),
  },
  "GitLab CI": {
    steps: gitlab.script.map((command) => ({ command, env: gitlab.variables })),
    artifacts: [gitlab.artifacts.reports.junit],
  },
  "pre-commit": { steps: [{ command: hook.entry }], artifacts: [] },
};

function teamRepository() {
  const root = scratch();
  output(["init", "--own-engine", "tutorial"], { cwd: root });
  write(root, ENGINE, read(root, "tutorial/engine.mjs"));
  fs.rmSync(path.join(root, "tutorial/engine.mjs"));
  edit(root, "tutorial/game.yaml", "module: engine.mjs", `module: ../${ENGINE}`);
  append(root, "tutorial/game.yaml", "generate: { out: ../src/tutorial }\n");
  output(["generate", "--run-engine"], { cwd: root });
  return root;
}

const REPOSITORY = teamRepository();

/** Runs the steps that call mangala. Returns the first exit code that is not 0, and all output. */
function run(steps, root) {
  const { MANGALA_RUN_ENGINE: _, ...inherited } = process.env;
  const job = { status: 0, log: "" };
  for (const { command, env, runsAfterFailure } of steps) {
    if (!command?.startsWith(NPX) || (job.status !== 0 && !runsAfterFailure)) continue;
    const { status, stdout, stderr } = spawnSync(
      "sh",
      ["-c", command.replace(NPX, '"$0" '), BINARY],
      { cwd: root, env: { ...inherited, ...env }, encoding: "utf8", timeout: 120_000 },
    );
    assert.notEqual(status, null, `${command} crashed or ran out of time`);
    job.status ||= status;
    job.log += stdout + stderr;
  }
  return job;
}

for (const [name, { steps, artifacts }] of Object.entries(RECIPES)) {
  test(`${name} passes on a team's engine, and fails when the engine changes a rule`, () => {
    const root = copyOf(REPOSITORY);
    const passed = run(steps, root);
    assert.equal(passed.status, 0, passed.log);
    for (const file of artifacts) fs.rmSync(path.join(root, file));

    edit(root, ENGINE, "pawnOf(3 - player);", '"b";');
    const failed = run(steps, root);
    assert.equal(failed.status, 1, failed.log);
    for (const text of artifacts.map((file) => read(root, file)))
      assert.match(text, /could play \S+ (here|in a recorded game), and now cannot/);
    assert.match(failed.log + artifacts.map((file) => read(root, file)), /changed-rule/);
  });
}

test("a commit that changes only the engine triggers the hook, also with the narrower pattern", () => {
  // pre-commit searches each changed path for `files` and `exclude`.
  const isTriggered = ({ always_run, files = "", exclude = "^$" }, file) =>
    always_run === true || (new RegExp(files).test(file) && !new RegExp(exclude).test(file));
  const narrower = parse(/`(files: .*?)`/.exec(section("ci.md", "pre-commit"))[1]);
  for (const file of [ENGINE, "tutorial/rules.yaml", "package-lock.json"])
    assert.deepEqual([isTriggered(hook, file), isTriggered(narrower, file)], [true, true], file);
  assert.equal(isTriggered(narrower, "README.md"), false);
  // mangala would take each file name for a pack's folder.
  assert.equal(hook.pass_filenames, false);
});
