// Runs the `$` lines of each console block. UPDATE=1 rewrites the output that follows them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { BINARY, ROOT, read, scratch, write } from "../support/run.js";

const PAGES = [
  "README.md",
  ...fs
    .readdirSync(path.join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const env = { ...process.env, PATH: `${path.dirname(BINARY)}:${process.env.PATH}` };

function transcript(block) {
  const cwd = scratch();
  const run = (line) =>
    spawnSync("bash", ["-c", `exec 2>&1; ${line.slice(2)}`], { cwd, env, encoding: "utf8" }).stdout;
  return block
    .split("\n")
    .filter((line) => line.startsWith("$ "))
    .map((line) => `${line}\n${run(line)}`)
    .join("");
}

for (const page of PAGES) {
  test(`${page} shows real output, and its links lead somewhere`, () => {
    const text = read(ROOT, page);
    const real = text.replace(/(?<=^```console\n).*?(?=^```$)/gms, transcript);
    if (process.env.UPDATE) write(ROOT, page, real);
    else assert.equal(text, real);
    for (const [, target] of text.matchAll(/\]\((?!https:)([^)#]+)/g)) {
      assert.ok(fs.existsSync(path.join(ROOT, path.dirname(page), target)), target);
    }
  });
}
