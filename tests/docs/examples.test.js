// Runs the `$` lines of each console block, and adds each `yaml append=FILE` block to its file.
// UPDATE=1 rewrites the output that follows the commands.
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

function transcript(block, cwd) {
  const run = (line) =>
    spawnSync("bash", ["-c", `exec 2>&1; ${line.slice(2)}`], { cwd, env, encoding: "utf8" }).stdout;
  return block
    .split("\n")
    .filter((line) => line.startsWith("$ "))
    .map((line) => `${line}\n${run(line)}`)
    .join("");
}

/** The page with the output that its commands really give, in one folder from top to bottom. */
function followed(text) {
  const cwd = scratch();
  return text.replace(/(?<=^```(console|yaml append=(\S+))\n).*?(?=^```$)/gms, (block, _, file) => {
    if (!file) return transcript(block, cwd);
    fs.appendFileSync(path.join(cwd, file), block);
    return block;
  });
}

for (const page of PAGES) {
  test(`${page} shows real output, and its links lead somewhere`, () => {
    const text = read(ROOT, page);
    const real = followed(text);
    if (process.env.UPDATE) write(ROOT, page, real);
    else assert.equal(text, real);
    for (const [, target] of text.matchAll(/\]\((?!https:)([^)#]+)/g)) {
      assert.ok(fs.existsSync(path.join(ROOT, path.dirname(page), target)), target);
    }
  });
}
