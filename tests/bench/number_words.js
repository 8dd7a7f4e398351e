// number_words.js learn|measure FINDER FOLDER, as ci/false-alarms runs it.
// A word that is taken for a number is a false alarm if the message's English does not have that
// number. English is held against five of its translations instead.
import { execFileSync } from "node:child_process";
import { cataloguesIn, plain } from "./catalogues.js";

const [job, finder, folder] = process.argv.slice(2);
const WITNESSES = ["de", "fr", "nl", "pl", "ru"];
const MIXED_SCRIPTS = /[^\p{Script=Latin}][a-z]/u;
const LEAST_USES = 5;

// How English says each number, also in words that other languages turn into numerals.
const ENGLISH = {
  2: /two|twice|both|double|dual|duplex|pair|couple|twin|half|deuce|colon|\bbi|binary|(?<!(per|one|\d|%\w+|half a|of a) )\bsecond(?!s)(?!\W*$)/,
  3: /three|thrice|third|\btri|terti|ternary|trey/,
  4: /four|quart|quad|tetra/,
  5: /five|fifth|pent|quint/,
  6: /six|hex/,
  7: /seven|hept/,
  8: /eight|\boct/,
  9: /nine|ninth/,
  10: /\bten|decimal|decade/,
  11: /eleven/,
  12: /twel|dozen/,
  20: /twent/,
  30: /thirt/,
  40: /fort(y|ieth)/,
  50: /fift/,
  100: /hundred|century/,
  1000: /thousand|millenn/,
};

function saysNumber(english, value) {
  const tens = value - (value % 10);
  const parts = value > 12 && value < 100 ? [value % 10, tens] : [value > 100 ? 100 : 0];
  return (
    new RegExp(`(?<!\\d)${value}`).test(english) ||
    [value, ...parts].some((part) => ENGLISH[part]?.test(english.toLowerCase()))
  );
}

/** Labels, and the names of days and months, are unlike a tutorial's sentences. */
const isProse = (english) =>
  english.split(/\s+/).filter((word) => /^[a-z]+[,.]?$/.test(word)).length >= 4;

/** By language, each English message's translation. */
function readCatalogues() {
  const languages = new Map();
  for (const { language, messages } of cataloguesIn(folder)) {
    if (!languages.has(language)) languages.set(language, new Map());
    for (const [english, translation] of messages)
      if (isProse(english)) languages.get(language).set(plain(english), plain(translation));
  }
  return languages;
}

function numbersIn(language, texts) {
  const options = { input: `${texts.join("\n")}\n`, encoding: "utf8", maxBuffer: 1 << 28 };
  return execFileSync(finder, [language], options).trimEnd().split("\n").map(JSON.parse);
}

/** By language: how many messages it has, and each alarm in them. */
function findAlarms() {
  const results = new Map();
  const witnessed = new Map();
  for (const [language, messages] of [...readCatalogues()].sort()) {
    const sources = [...messages.keys()];
    const found = numbersIn(language, [...messages.values()]);
    const alarms = found.flatMap((numbers, i) =>
      numbers.map((number) => ({ ...number, isFalse: !saysNumber(sources[i], number.value) })),
    );
    results.set(language, { messages: messages.size, alarms });
    for (const [i, source] of WITNESSES.includes(language) ? sources.entries() : []) {
      const digits = (messages.get(source).match(/\d+/g) ?? []).map(Number);
      const values = found[i].map((each) => each.value);
      witnessed.set(source, [...(witnessed.get(source) ?? []), ...values, ...digits]);
    }
  }
  const sources = [...witnessed.keys()];
  const alarms = numbersIn("en", sources).flatMap((numbers, i) =>
    numbers.map((each) => ({ ...each, isFalse: !witnessed.get(sources[i]).includes(each.value) })),
  );
  return results.set("en", { messages: sources.length, alarms });
}

function mostlyOrdinary(alarms) {
  const uses = new Map();
  for (const { spelling, isFalse } of alarms) {
    const { all = 0, wrong = 0 } = uses.get(spelling) ?? {};
    uses.set(spelling, { all: all + 1, wrong: wrong + Number(isFalse) });
  }
  const isOrdinary = ([, { all, wrong }]) => all >= LEAST_USES && wrong > (2 * all) / 3;
  return [...uses].filter(isOrdinary).map(([spelling]) => spelling);
}

const results = [...findAlarms()].sort();
if (job === "learn") {
  console.log(
    "# Number words that are mostly ordinary ones. `ci/false-alarms --learn` writes this.",
  );
  for (const [language, { alarms }] of results) {
    const words = mostlyOrdinary(alarms)
      .filter((word) => !MIXED_SCRIPTS.test(word))
      .sort();
    if (words.length > 0) console.log(`${language}: ${words.join(" ")}`);
  }
} else {
  const count = (alarms) => `${alarms.filter((each) => each.isFalse).length} of ${alarms.length}`;
  console.log("| Language | Messages | False alarms, all words | Less the ordinary words |");
  for (const [language, { messages, alarms }] of results) {
    const raised = alarms.filter((each) => !each.isDoubtful);
    if (messages >= 1000 && alarms.length > 0)
      console.log(`| ${language} | ${messages} | ${count(alarms)} | ${count(raised)} |`);
  }
}
