// Runs Stryker with `mangala check` as its test command.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { BINARY, readJson, write } from "../../support/run.js";
import { CHECK, CHECK_TIMEOUT_MS, firstFinding } from "./check.js";
import { CONCURRENCY, run } from "./jobs.js";
import { withPack } from "./pack.js";
import { editsOf, linesOf } from "./source.js";

const STRYKER = fileURLToPath(new URL("node_modules/.bin/stryker", import.meta.url));

const configFor = (range) => ({
  mutate: [range],
  testRunner: "command",
  commandRunner: { command: `"$MANGALA" ${CHECK.join(" ")}` },
  concurrency: CONCURRENCY,
  timeoutMS: CHECK_TIMEOUT_MS,
  // The pack is a copy already, and a sandbox would link to the library that is not mutated.
  inPlace: true,
  disableTypeChecks: false,
  plugins: [],
  reporters: ["json"],
  jsonReporter: { fileName: "stryker-report.json" },
});

/** Returns the mutants of one declaration, or of the whole file, with the result of `check`. */
export const runStryker = (subject, source, name) =>
  withPack(subject, source, async (pack) => {
    const range = name ? `${subject.file}:${linesOf(source, name)}` : subject.file;
    write(pack, "stryker.config.json", JSON.stringify(configFor(range)));
    const env = { ...process.env, MANGALA: BINARY };
    // Stryker fails if the command fails while no mutant is active.
    const { error, stdout, stderr } = await run(STRYKER, ["run"], { cwd: pack, env });
    assert.ok(!error, `Stryker failed on ${range}:\n${stdout}${stderr}`);
    const mutants = readJson(pack, "stryker-report.json").files[subject.file]?.mutants ?? [];
    return editsOf(source, mutants).map((edit, i) => {
      const { status, statusReason } = mutants[i];
      assert.ok(["Killed", "Survived", "Timeout"].includes(status), `${status}: ${statusReason}`);
      const noticed = status === "Killed";
      const finding = noticed ? firstFinding(statusReason) : null;
      return { name, edit, noticed, timedOut: status === "Timeout", finding };
    });
  });
