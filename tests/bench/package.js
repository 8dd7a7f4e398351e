// The figures of "The npm package" in docs/performance.md. Run `ci/package npm` first.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { projectWithPackage, TARBALL } from "../support/packages.js";
import { BINARY, copyOfPack, scratch, setText } from "../support/run.js";
import { startWatch } from "../support/watch.js";

const RUNS = 21;

async function report(name, work) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  const [first, most] = [times[0], Math.max(...times)].map(Math.round);
  console.log(
    `${name}: median ${Math.round(times.sort((a, b) => a - b)[RUNS >> 1])} ms, first ${first}, most ${most}`,
  );
}

const builds = { native: BINARY };
if (fs.existsSync(TARBALL)) {
  console.log(`The package: ${(fs.statSync(TARBALL).size / 1e6).toFixed(2)} MB`);
  builds.package = projectWithPackage().binary;
}
for (const [name, binary] of Object.entries(builds)) {
  const pack = copyOfPack();
  const run = (...words) => execFileSync(binary, words);
  await report(`${name}, check`, () => run("check", pack, "--strict"));
  await report(`${name}, generate`, () => run("generate", pack, "--out", scratch()));
  const watch = startWatch(pack, scratch(), [], binary);
  await watch.next();
  await report(`${name}, from an edit to the end of --watch's run`, (edit) => {
    setText(pack, "tr", "RuleBoardTitle", `Tahta${"m".repeat(edit + 1)}`);
    return watch.next();
  });
  await watch.stop();
}
