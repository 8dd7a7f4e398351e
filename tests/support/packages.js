// What ci/package has made under build/.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { output, ROOT, scratch, write } from "./run.js";

export const VERSION = output(["--version"]).split(" ")[1].trim();
export const TARBALL = path.join(ROOT, `build/mangala-${VERSION}.tgz`);

/** A new project with the package in it. Its `run` finds no program but Node, npm and a shell. */
export function projectWithPackage() {
  const app = path.join(scratch(), "oyun ışığı");
  write(app, "package.json", '{ "private": true }\n');
  const bin = scratch();
  for (const name of ["node", "npm", "npx", "sh"])
    fs.symlinkSync(
      execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(),
      path.join(bin, name),
    );
  const env = { PATH: bin, HOME: scratch() };
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: app, env, encoding: "utf8" });
  run("npm", "install", "--offline", "--save-dev", TARBALL);
  return { app, run, binary: path.join(app, "node_modules/.bin/mangala") };
}
