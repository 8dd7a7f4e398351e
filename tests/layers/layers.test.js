import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { ROOT, scratch, write } from "../support/run.js";

for (const [file, text, complaint] of [
  ["emit/a.cpp", '#include "core/json.h"', undefined],
  ["games/registry.def", "ENGINE(go)", undefined],
  ["pack/a.cpp", '#include "games/opponent.h"', "only a game may work out the opponent"],
  ["core/a.h", '#include "game/game.h"', "core/ may not include game/game.h"],
  ["games/go/a.cpp", '#include "cli/command.h"', "games/ may not include"],
  ["games/ludo/a.cpp", '#include "games/go/rules.h"', "only its own folder may"],
  ["client/site/a.ts", 'if (PACK.engine === "go") {}', "may name go"],
]) {
  test(`ci/layers ${complaint ? "refuses" : "allows"} ${text} in ${file}`, () => {
    const tree = scratch();
    write(tree, "games/go/game.h", '#include "game/game.h"\n');
    write(tree, file, `${text}\n`);
    const { status, stderr } = spawnSync(path.join(ROOT, "ci/layers"), [tree], {
      encoding: "utf8",
    });
    assert.equal(status, complaint ? 1 : 0, stderr);
    assert.ok(complaint ? stderr.includes(`${file}:1: `) && stderr.includes(complaint) : !stderr);
  });
}
