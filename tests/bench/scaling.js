// How each command's time grows with each input: the ratios in "Large packs and long searches" of
// docs/performance.md. An input grows fourfold, so linear work gives 4 at most, and quadratic work 16.
// node tests/bench/scaling.js [--check] [PATTERN]; MANGALA names another build to measure.
// --check times only `check`, and takes the best of three runs instead of a single run.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { FAULTY, SOUND } from "../support/large_inputs.js";
import { copyOf, mangala, read, scratch, write } from "../support/run.js";

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
const [wanted, runs] = [new RegExp(positionals[0] ?? ""), values.check ? 3 : 1];

/** The seconds that each command takes, in the order in which a team would run them. */
function timesOn(original, isSound) {
  const [pack, work, times] = [copyOf(original), scratch(), {}];
  const time = (label, ...words) => {
    const start = performance.now();
    const { status, stdout, stderr } = mangala(words);
    times[label] = (performance.now() - start) / 1000;
    if (isSound && status !== 0) throw new Error(`${label}: ${(stderr + stdout).slice(0, 900)}`);
  };
  time("check", "check", pack);
  if (!values.check) time("accept", "accept", pack, "--all");
  if (!values.check && isSound) {
    const xliff = path.join(work, "tr.xlf");
    time("check with locks", "check", pack);
    time(
      "generate",
      "generate",
      pack,
      "--out",
      `${work}/out`,
      "--target",
      "json,ts,svg,site,review",
    );
    time("export", "export", pack, "--lang", "tr", "--out", xliff);
    write(work, "tr.xlf", read(xliff).replaceAll(".</target>", " daha.</target>"));
    time("import", "import", pack, xliff);
  }
  for (const folder of [pack, work]) fs.rmSync(folder, { recursive: true });
  return times;
}

for (const [name, [count, build]] of Object.entries({ ...SOUND, ...FAULTY })) {
  if (!wanted.test(name)) continue;
  const packs = [count / 4, count].map((size) => build(size));
  // The sizes take turns, so that other work on the machine slows both.
  const rounds = Array.from({ length: runs }, () =>
    packs.map((pack) => timesOn(pack, name in SOUND)),
  );
  const columns = Object.keys(rounds[0][0]).map((label) => {
    const [from, to] = [0, 1].map((size) => Math.min(...rounds.map((round) => round[size][label])));
    return `${label} ${to.toFixed(2)} s ×${(to / from).toFixed(1)}`;
  });
  console.log(`${count} ${name}: ${columns.join(", ")}`);
}
