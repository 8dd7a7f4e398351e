import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { ROOT, scratch, write } from "../support/run.js";

for (const [file, text, complaint] of [
  ["output/a.cpp", '#include "base/json.h"', undefined],
  ["cli/disk/a.cpp", '#include "base/system/system.h"', undefined],
  ["games/registry.def", "ENGINE(go)", undefined],
  ["pack/a.cpp", '#include "games/opponent.h"', "only a game may assume"],
  ["base/a.h", '#include "engine/game.h"', "base/ may not include engine/game.h"],
  ["check/a.cpp", '#include "output/svg.h"', "check/ may not include output/svg.h"],
  ["check/a.cpp", '#include "base/system/system.h"', "may use the operating system"],
  ["pack/a.cpp", '#include "engine/external/process/link.h"', "only cli/ may start a process"],
  ["games/go/a.cpp", '#include "engine/search/solve.h"', "know nothing of what is built on them"],
  ["games/go/a.cpp", '#include "cli/command.h"', "games/ may not include"],
  ["games/ludo/a.cpp", '#include "games/go/rules.h"', "only its own folder may"],
  ["client/site/a.ts", 'if (PACK.engine === "go") {}', "may name go"],
]) {
  test(`ci/layers ${complaint ? "refuses" : "allows"} ${text} in ${file}`, () => {
    const tree = scratch();
    write(tree, "games/go/game.h", '#include "engine/game.h"\n');
    write(tree, file, `${text}\n`);
    const { status, stderr } = spawnSync(path.join(ROOT, "ci/layers"), [tree], {
      encoding: "utf8",
    });
    assert.equal(status, complaint ? 1 : 0, stderr);
    assert.ok(complaint ? stderr.includes(`${file}:1: `) && stderr.includes(complaint) : !stderr);
  });
}

test("ci/layers refuses a top folder that it has no rule for", () => {
  const tree = scratch();
  write(tree, "games/go/game.h", "");
  write(tree, "utils/a.h", "");
  const { status, stderr } = spawnSync(path.join(ROOT, "ci/layers"), [tree], { encoding: "utf8" });
  assert.deepEqual([status, stderr], [1, "src/utils/: ci/layers has no rule for this folder\n"]);
});
