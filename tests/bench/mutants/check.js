// The command whose findings are measured.
import { BINARY } from "../../support/run.js";
import { run } from "./jobs.js";
import { withPack } from "./pack.js";

const CHECK = ["check", "--strict", "--run-engine"];
/** A check that takes longer is ended, and has not noticed its mutant. */
const CHECK_TIMEOUT_MS = 120_000;

const firstFinding = (output) =>
  output.match(/(error|warning)\[.*/)?.[0] ?? output.trim().split("\n")[0];

/** Checks the pack with `source` as the subject's file. */
export const check = (subject, source) =>
  withPack(subject, source, async (cwd) => {
    const { error, stdout, stderr } = await run(BINARY, CHECK, { cwd, timeout: CHECK_TIMEOUT_MS });
    const timedOut = Boolean(error?.killed);
    const noticed = Boolean(error) && !timedOut;
    const finding = noticed ? firstFinding(stdout + stderr || error.message) : null;
    return { noticed, timedOut, finding };
  });
