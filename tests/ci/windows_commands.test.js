// How the npm package reports a missing command on Windows. No test runs on Windows itself, so this
// runs the real cross-spawn as if it did, with a script in place of cmd.exe.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT, scratch, write } from "../support/run.js";

test("a command that cmd.exe cannot find gets the usual reason", () => {
  const folder = scratch();
  const flags = ["--bundle", "--platform=node", "--log-level=error", `--outdir=${folder}`];
  execFileSync(
    "esbuild",
    [path.join(ROOT, "ci/packaging/npm/child.ts"), '--define:process.platform="win32"', ...flags],
    { env: { ...process.env, NODE_PATH: path.join(ROOT, "tests/node_modules") } },
  );
  write(folder, "cmd", "#!/bin/sh\necho 'is not recognized as a command' >&2; exit 1\n");
  fs.chmodSync(path.join(folder, "cmd"), 0o755);
  const script = `const child = new (require("./child.js").Child)(["no-such-engine"], 1, "");
  (async () => {
    let reason = await child.refusal();
    for (let step = 0; typeof reason !== "string" && step < 5; step++)
      reason = (await child.step(Buffer.from(step ? "" : "{}\\n"), true, 5000)).value;
    console.log(reason);
  })();`;
  const printed = execFileSync(process.execPath, ["-e", script], {
    cwd: folder,
    env: { ...process.env, comspec: path.join(folder, "cmd") },
    encoding: "utf8",
  });
  assert.equal(printed, "No such file or directory\n");
});
