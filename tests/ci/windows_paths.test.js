// How the npm package spells Windows' paths for the program. No test runs on Windows itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { ROOT, scratch } from "../support/run.js";

const file = path.join(scratch(), "paths.cjs");
execFileSync("esbuild", [
  path.join(ROOT, "ci/packaging/npm/paths.ts"),
  "--format=cjs",
  "--log-level=error",
  `--outfile=${file}`,
]);
const { fromWindows, toWindows } = createRequire(file)(file);

test("a path that is joined in the POSIX way names what Windows would", () => {
  const { win32, posix } = path;
  for (const folder of ["C:\\", "d:\\oyun ışığı\\app", "\\\\server\\share\\app"])
    for (const typed of [
      "game",
      ".\\a\\b",
      "..\\a/b",
      "E:\\other",
      "E:/other",
      "\\\\host\\share\\x",
    ]) {
      if (folder === "C:\\" && typed.startsWith("..")) continue;
      const joined = posix.resolve(fromWindows(folder), fromWindows(typed));
      assert.equal(toWindows(joined), win32.resolve(folder, typed));
    }
  assert.deepEqual(["/C:", "/UNC", "/UNC/host"].map(toWindows), ["C:\\", "\\", "\\"]);
  assert.deepEqual(["\\\\?\\C:\\long", "\\\\?\\UNC\\host\\share"].map(fromWindows), [
    "/C:/long",
    "/UNC/host/share",
  ]);
});
