// mistranslations.js JUDGE FOLDER, as ci/false-alarms runs it.
// Each warning about a catalogue as it was released counts as a false alarm. Then faults are
// planted, in the catalogues and in the shipped Turkish, to count how many get a warning.
import { execFileSync } from "node:child_process";
import { parse } from "yaml";
import { PACKS, ROOT, read, seeded } from "../support/run.js";
import { cataloguesIn, plain } from "./catalogues.js";
import { FAULTS } from "./planted_faults.js";

const [judge, folder] = process.argv.slice(2);
const PACK_SIZE = 150;
const LEAST_TEXTS = 3000;
const TRIALS = 500;
const KINDS = ["misplaced", "shared", "dropped", "script", "letter"];
const PLACEHOLDER = /%(\d+\$)?[-+#0-9.*]*l*[a-zA-Z]|\{[^{}]*\}/g;

/** A message of printf or of .NET as ICU's. Its placeholders are named by their order. */
function patternOf(text) {
  let count = 0;
  const quoted = plain(text).trim().replaceAll("'", "’");
  return quoted.replace(new RegExp(`${PLACEHOLDER.source}|[{}]`, "g"), (found) =>
    found.length > 1 ? `{p${count++}}` : "",
  );
}

/** Each catalogue, cut into lists of that many texts. */
function* packsOfCatalogues(size) {
  for (const { language, messages } of cataloguesIn(folder)) {
    const texts = messages
      .filter((pair) => pair.every((text) => text.length < 2000))
      .map((pair) => pair.map(patternOf));
    for (let start = 0; start < texts.length; start += size)
      yield { language, texts: texts.slice(start, start + size) };
  }
}

function shippedPack(name) {
  const [english, turkish] = ["en", "tr"].map((language) =>
    parse(read(ROOT, "content", name, `texts/${language}.yaml`)),
  );
  const keys = Object.keys(english).filter((key) => key in turkish);
  return { language: "tr", texts: keys.map((key) => [english[key], turkish[key]]) };
}

function findingsIn(packs) {
  const input = packs.map((pack) => `${JSON.stringify(pack)}\n`).join("");
  const output = execFileSync(judge, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output.trimEnd().split("\n").map(JSON.parse);
}

function printFalseAlarms(packs) {
  const tallies = new Map();
  for (const [i, found] of findingsIn(packs).entries()) {
    for (const name of [packs[i].language, "All"]) {
      if (!tallies.has(name)) tallies.set(name, { texts: 0 });
      const tally = tallies.get(name);
      tally.texts += packs[i].texts.length;
      for (const { kind } of found) tally[kind] = (tally[kind] ?? 0) + 1;
    }
  }
  console.log(`| Language | Texts | ${KINDS.join(" | ")} | In 100 texts | garbled |`);
  for (const [language, tally] of [...tallies].sort()) {
    const counts = KINDS.map((kind) => tally[kind] ?? 0);
    const rate = ((100 * counts.reduce((a, b) => a + b)) / tally.texts).toFixed(2);
    const cells = [language, tally.texts, ...counts, rate, tally.garbled ?? 0];
    if (tally.texts >= LEAST_TEXTS) console.log(`| ${cells.join(" | ")} |`);
  }
  console.log(`${tallies.size - 1} languages`);
}

/** The share of the faults that give a warning at one of their rows, or one that names such a row. */
function shareCaught(packs, plant) {
  const random = seeded(1);
  const trials = [];
  while (trials.length < TRIALS) {
    const { language, texts } = packs[random(packs.length)];
    const changes = new Map(plant(texts, random(texts.length), random) || []);
    const spoilt = () => texts.map(([source, text], row) => [source, changes.get(row) ?? text]);
    if (changes.size > 0) trials.push({ language, texts: spoilt(), rows: [...changes.keys()] });
  }
  const caught = findingsIn(trials).filter((found, i) =>
    found.some(({ text, other }) => trials[i].rows.some((row) => row === text || row === other)),
  );
  return `${Math.round((100 * caught.length) / TRIALS)}%`;
}

const catalogues = [...packsOfCatalogues(PACK_SIZE)];
const shipped = PACKS.map(shippedPack);
console.log(`In packs of ${PACK_SIZE} texts:`);
printFalseAlarms(catalogues);
console.log("With each catalogue as one pack:");
printFalseAlarms([...packsOfCatalogues(Number.POSITIVE_INFINITY)]);
console.log(`The shipped Turkish gets ${findingsIn(shipped).flat().length} warnings.`);
console.log("| Planted fault | Caught in the catalogues | In the shipped Turkish |");
for (const [name, plant] of Object.entries(FAULTS))
  console.log(`| ${name} | ${shareCaught(catalogues, plant)} | ${shareCaught(shipped, plant)} |`);
