// Builds the whole program, so only `ci/full fetch` runs this file.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { section } from "../support/pages.js";
import { edit, filesIn, generate, output, ROOT, read, scratch, write } from "../support/run.js";

test("the CMake project of the docs generates its tutorial, and fails when a rule changes", () => {
  const project = scratch();
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();
  const recipe = /```cmake\n(.*?)```/s
    .exec(section("start.md", "In a CMake project"))[1]
    .replace(" URL ", ` "${pathToFileURL(ROOT)}" `)
    .replace(" COMMIT", ` ${commit}`);
  write(
    project,
    "CMakeLists.txt",
    `cmake_minimum_required(VERSION 3.22)\nproject(app CXX)\n${recipe}`,
  );
  const pack = path.join(project, "my-game");
  output(["init", pack]);
  const cmake = (...words) => {
    const { status, stdout, stderr } = spawnSync("cmake", words, {
      cwd: project,
      encoding: "utf8",
    });
    return { status, log: stdout + stderr };
  };

  for (const words of [
    ["-B", "build", "-G", "Ninja"],
    ["--build", "build"],
    ["--install", "build", "--prefix", "installed"],
  ]) {
    const { status, log } = cmake(...words);
    assert.equal(status, 0, log);
  }
  assert.deepEqual(filesIn(path.join(project, "build/tutorial")), filesIn(generate(pack)));
  assert.match(read(project, "build/CMakeCache.txt"), /^CMAKE_BUILD_TYPE:STRING=$/m);
  assert.ok(!fs.existsSync(path.join(project, "installed")));

  edit(pack, "game.yaml", "evenCapture: true", "evenCapture: false");
  const { status, log } = cmake("--build", "build");
  assert.notEqual(status, 0);
  assert.match(log, /error\[task-unsolvable\]/);
});
