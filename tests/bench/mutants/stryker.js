// Runs Stryker to make the mutants.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { readJson, write } from "../../support/run.js";
import { CONCURRENCY, run } from "./jobs.js";
import { withPack } from "./pack.js";
import { editsOf, linesOf } from "./source.js";

const STRYKER = fileURLToPath(new URL("node_modules/.bin/stryker", import.meta.url));

const configFor = (range) => ({
  mutate: [range],
  // Stryker's own test runs use a copy of the code that can switch between all the mutants, and
  // `check` is up to five times slower on that copy. So each mutant is checked afterwards instead.
  testRunner: "command",
  commandRunner: { command: "true" },
  concurrency: CONCURRENCY,
  // The pack is a copy already.
  inPlace: true,
  disableTypeChecks: false,
  plugins: [],
  reporters: ["json"],
  jsonReporter: { fileName: "stryker-report.json" },
});

/** Returns the mutants of one declaration, or of the whole file, each as an edit of the source. */
export const runStryker = (subject, source, name) =>
  withPack(subject, source, async (pack) => {
    const range = name ? `${subject.file}:${linesOf(source, name)}` : subject.file;
    write(pack, "stryker.config.json", JSON.stringify(configFor(range)));
    const { error, stdout, stderr } = await run(STRYKER, ["run"], { cwd: pack });
    assert.ok(!error, `Stryker failed on ${range}:\n${stdout}${stderr}`);
    const mutants = readJson(pack, "stryker-report.json").files[subject.file]?.mutants ?? [];
    return editsOf(source, mutants).map((edit) => ({ name, edit }));
  });
