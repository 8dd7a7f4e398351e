// What builds here and fails on macOS, where no test runs.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { filesIn, ROOT, read } from "../support/run.js";

test("the source has no std::atomic_ref, which Xcode 15 lacks", () => {
  const users = Object.entries(filesIn(path.join(ROOT, "src"))).filter(([, text]) =>
    text.includes("atomic_ref"),
  );
  assert.deepEqual(
    users.map(([file]) => file),
    [],
  );
});

test("the scripts that build and test expand no array that may be empty, as bash 3.2 forbids", () => {
  for (const script of ["ci/quickstart", "ci/test", "ci/packages.sh"]) {
    const text = read(ROOT, script);
    for (const [, name] of text.matchAll(/(\w+)=\(\)/g))
      assert.ok(text.includes(`((\${#${name}[@]} > 0))`), `${name} in ${script}`);
  }
});
