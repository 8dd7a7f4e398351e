// The mutation benchmark. ci/mutants runs it, and describes its options.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT, read, readJson, write } from "../../support/run.js";
import { check } from "./check.js";
import { mapConcurrently } from "./jobs.js";
import { createOracle, hashOf } from "./oracle.js";
import { withPack } from "./pack.js";
import { isMissed, isPossibleFalseAlarm, printMutants, printReport } from "./report.js";
import { mutated } from "./source.js";
import { runStryker } from "./stryker.js";
import { SUBJECTS } from "./subjects.js";

function fail(message) {
  console.error(`ci/mutants: ${message}`);
  process.exit(2);
}

function readArguments() {
  const options = {
    survivors: { type: "boolean" },
    only: { type: "string", multiple: true },
    out: { type: "string", default: path.join(ROOT, "build/mutants") },
  };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    fail(error.message);
  }
}

async function timed(label, job) {
  const started = Date.now();
  const mutants = await job();
  const seconds = Math.round((Date.now() - started) / 1000);
  console.error(`${label}: ${mutants.length} mutants, ${seconds} s`);
  return mutants;
}

async function measure(title, subject, source, out) {
  const judge = await createOracle(subject, source, path.join(out, "oracle"));
  const made = [];
  for (const name of subject.names ?? [undefined])
    made.push(...(await runStryker(subject, source, name)));
  made.sort((a, b) => a.edit.start - b.edit.start);
  const checked = await timed("check", () =>
    mapConcurrently(made, async (each) => ({
      ...each,
      ...(await check(subject, mutated(source, each.edit))),
    })),
  );
  const mutants = await timed("oracle", () =>
    mapConcurrently(checked, async (each) => ({ ...each, difference: await judge(each.edit) })),
  );
  write(out, `${title}.json`, JSON.stringify({ sourceHash: hashOf(source), mutants }, null, 2));
  printReport(title, mutants);
}

/** Leaves the saved results as they are, so that each recheck tries the same mutants. */
async function recheck(title, subject, source, out) {
  if (!fs.existsSync(path.join(out, `${title}.json`)))
    fail(`${out} has no results for ${title}. Run without --survivors first`);
  const { sourceHash, mutants } = readJson(out, `${title}.json`);
  if (sourceHash !== hashOf(source))
    fail(`${subject.file} has changed since the saved results. Run without --survivors`);
  const doubtful = mutants.filter((each) => isMissed(each) || isPossibleFalseAlarm(each));
  const others = mutants.filter((each) => !doubtful.includes(each));
  const rechecked = await timed("check", () =>
    mapConcurrently(doubtful, async (each) => ({
      ...each,
      ...(await check(subject, mutated(source, each.edit))),
    })),
  );
  const changed = rechecked.filter((each, i) => each.noticed !== doubtful[i].noticed);
  printMutants("Changed since the saved results", changed);
  printReport(`${title}, if the other ${others.length} are as saved`, [...others, ...rechecked]);
}

const { values, positionals } = readArguments();
const ids = positionals.length > 0 ? positionals : Object.keys(SUBJECTS);
for (const id of ids) {
  if (!Object.hasOwn(SUBJECTS, id))
    fail(`there is no subject ${id}. The subjects are ${Object.keys(SUBJECTS).join(", ")}`);
  const unknown = values.only?.find((name) => !SUBJECTS[id].names?.includes(name));
  if (unknown) fail(`the subject ${id} does not list ${unknown}`);
}

for (const id of ids) {
  const subject = { ...SUBJECTS[id], names: values.only ?? SUBJECTS[id].names };
  const title = [id, ...(values.only ?? [])].join("-");
  console.log(`== ${title}`);
  const source = await withPack(subject, undefined, (pack) => read(pack, subject.file));
  const { noticed, timedOut, finding } = await check(subject, source);
  if (noticed || timedOut) fail(`check fails without a mutant: ${finding ?? "it never ended"}`);
  await (values.survivors ? recheck : measure)(title, subject, source, path.resolve(values.out));
}
