// Packs that are large in one way each. Every builder takes a count, and returns the pack's folder.
import fs from "node:fs";
import path from "node:path";
import { addRule, changeRemainder, quickPack } from "./editing.js";
import { edit, output, read, seeded, write } from "./run.js";

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");

/** A made-up word of six letters, which is another for each number below 512,000. */
export function word(number) {
  const mixed = (number * 48271) % 80 ** 3;
  const syllable = (n) => "bcdfghklmnprstvz"[n % 16] + "aeiou"[(n >> 4) % 5];
  return [1, 80, 6400].map((place) => syllable(Math.floor(mixed / place) % 80)).join("");
}

export const name = (number) => word(number).replace(/^./, (first) => first.toUpperCase());

/** The words of each language match one to one, so that the translations look right. */
function sentence(number, language, length = 6) {
  const [random, start] = [seeded(number * 7919 + 1), language === "en" ? 0 : 1000];
  const words = Array.from({ length: length - 1 }, () => word(start + random(400)));
  return `${name(number + (language === "en" ? 2000 : 200000))} ${words.join(" ")}.`;
}

/** The Mangala pack with a last rule to add to, and without its puzzles and its locks. */
function small() {
  const pack = quickPack("mangala");
  addRule(pack, "last", `examples:\n  - ${example(46655)}`);
  for (const file of ["puzzles.yaml", "look.yaml", "texts.lock", "rules.lock"])
    fs.rmSync(path.join(pack, file), { force: true });
  return pack;
}

function added(pack, file, count, line, heading = "") {
  fs.appendFileSync(path.join(pack, file), heading + lines(count, line));
  return pack;
}

function withTexts(pack, count, key, text = sentence) {
  for (const language of ["en", "tr"])
    added(pack, `texts/${language}.yaml`, count, (i) => `${key(i)}: ${text(i, language)}`);
  return pack;
}

function accepted(pack) {
  output(["accept", pack, "--all"]);
  return pack;
}

/** Another board for each number, on which only pit 6 earns an extra turn. */
function board(number) {
  const counts = [1, 6, 36, 216, 1296, 7776].map((place) => Math.floor(number / place) % 6);
  const row = counts.map((count) => count + 1);
  return `[1,1,1,1,0,1,0, ${row},${43 - row.reduce((a, b) => a + b)}]`;
}

const lesson = (i, task = "extraTurn") => `board: ${board(i)}, task: ${task}`;
const example = (i) => `{ board: ${board(i)}, move: 5, shows: extraTurn }`;
/** Another condition for each number, which every move meets. */
const bounds = (i) =>
  `sown: { below: ${50 + (i % 200)} }, captured: { below: ${50 + Math.floor(i / 200)} }`;
const law = (i) => `{ if: { extraTurn: true }, then: { ${bounds(i)} } }`;
const customKey = (i) => `menu.${word(i)}`;
const customTexts = (count, text) => withTexts(small(), count, customKey, text);
const textKey = (i) => `Rule${name(i)}Text1`;
const ignoring = (pack, count, entry) =>
  added(pack, "game.yaml", count, (i) => `  - { ${entry(i)} }`, "ignore:\n");

function rules(count, body = (i) => `examples: [${example(i)}]`) {
  const pack = added(small(), "rules.yaml", count, (i) => `  - { id: ${word(i)}, ${body(i)} }`);
  const title = (i, language) => sentence(count + i, language, 2).slice(0, -1);
  withTexts(pack, count, (i) => `Rule${name(i)}Title`, title);
  return withTexts(pack, count, textKey);
}

/** The text of each rule gets a `literal-number` warning, in both languages. */
function typedNumbers(count, comment = "") {
  const pack = rules(count);
  for (const file of ["texts/en.yaml", "texts/tr.yaml"])
    edit(pack, file, /(Text1: [A-Z][a-z]{5})(( [a-z]{6}){5}\.)$/gm, `$1 900$2${comment}`);
  return pack;
}

function withTasks(pack, count) {
  const task = (i) => `  ${word(i)}Task: { extraTurn: true, ${bounds(i)} }`;
  edit(pack, "rules.yaml", /^rules:/m, `${lines(count, task)}rules:`);
  return pack;
}

function withPuzzles(pack, count, task = () => "extraTurn") {
  const puzzle = (i) => `- { id: ${word(i)}Puzzle, ${lesson(i, task(i))} }`;
  return added(pack, "puzzles.yaml", count, puzzle);
}

function languages(count) {
  const codes = `af am ar az be bg bn bs ca cs cy da de el es et eu fa fi fr ga gl gu he hi hr hu hy
    id is it ja ka kk km kn ko ky lo lt lv mk ml mn mr ms my nb ne nl pa pl pt ro ru si sk sl sq sr`;
  const [pack, chosen] = [customTexts(100), codes.split(/\s+/).slice(0, count)];
  edit(pack, "game.yaml", "[en, tr]", `[en, tr, ${chosen}]`);
  for (const code of chosen)
    write(pack, `texts/${code}.yaml`, read(pack, "texts/tr.yaml").replace(/\.$/gm, ` ${code}.`));
  return pack;
}

function edited(pack, file, from, to) {
  edit(pack, file, from, to);
  return pack;
}

const unknownKeys = (file) => (count) => added(small(), file, count, (i) => `${word(i)}: x`);

/** Packs without errors, on which every command works. By name: a large count, and the builder. */
export const SOUND = {
  rules: [4000, rules],
  "rules with lessons and laws": [
    2000,
    (count) => rules(count, (i) => `laws: [${law(i)}], lesson: { ${lesson(i)} }`),
  ],
  "rules that teach options": [4000, (count) => rules(count, () => "teaches: [pits, stones]")],
  "rules with one law and one board": [
    2000,
    (count) => rules(count, () => `laws: [${law(0)}], lesson: { ${lesson(0)} }`),
  ],
  "rules with tasks of their own": [
    2000,
    (count) =>
      withTexts(
        rules(
          count,
          (i) =>
            `teaches: [remainder], lesson: { ${lesson(i, `{ extraTurn: true, ${bounds(i)} }`)} }`,
        ),
        count,
        (i) => `LessonTask${name(i)}`,
        (i, language) => sentence(2 * count + i, language),
      ),
  ],
  "rules with untranslated texts": [
    4000,
    (count) => {
      const pack = typedNumbers(count);
      write(pack, "texts/tr.yaml", read(pack, "texts/en.yaml"));
      return pack;
    },
  ],
  examples: [4000, (count) => added(small(), "rules.yaml", count, (i) => `      - ${example(i)}`)],
  exercises: [
    4000,
    (count) =>
      added(
        small(),
        "rules.yaml",
        count,
        (i) => `      - { id: ${word(i)}, ${lesson(i)} }`,
        "    practice:\n",
      ),
  ],
  laws: [
    4000,
    (count) => added(small(), "rules.yaml", count, (i) => `      - ${law(i)}`, "    laws:\n"),
  ],
  "named tasks": [
    4000,
    (count) =>
      withTexts(
        withPuzzles(withTasks(small(), count), count, (i) => `${word(i)}Task`),
        count,
        (i) => `LessonTask${name(i)}Task`,
      ),
  ],
  "inline tasks": [
    4000,
    (count) =>
      withTexts(
        withPuzzles(
          withTasks(small(), count),
          count,
          (i) => `{ ${bounds(i)}, extraTurn: true, endsGame: false }`,
        ),
        count,
        (i) => `LessonTask${name(i)}Puzzle`,
      ),
  ],
  "puzzles with texts": [
    4000,
    (count) => withTexts(withPuzzles(small(), count), count, (i) => `LessonText${name(i)}Puzzle`),
  ],
  "custom texts": [8000, customTexts],
  "equal texts": [8000, (count) => customTexts(count, (_, language) => sentence(0, language))],
  "equal translations": [
    8000,
    (count) => customTexts(count, (i, language) => sentence(language === "en" ? i : 0, language)),
  ],
  "slipped translations": [
    8000,
    (count) =>
      customTexts(count, (i, language) => {
        const row = language === "en" ? i : i + 1;
        return sentence(row, language, 2 + ((row * 7) % 13));
      }),
  ],
  "untranslated texts": [8000, (count) => customTexts(count, (i) => sentence(i, "en"))],
  "words in a text": [
    1200,
    (count) => customTexts(100, (i, language) => sentence(i, language, count)),
  ],
  "sentences in a text": [
    400,
    (count) =>
      customTexts(100, (i, language) =>
        lines(count, (k) => sentence(i * count + k, language, 3)).replaceAll("\n", " "),
      ),
  ],
  "placeholders in a text": [
    600,
    (count) =>
      customTexts(100, (i, language) =>
        lines(count, () => `${name(language === "en" ? i : i + 100)} {pits}`).replaceAll("\n", " "),
      ),
  ],
  languages: [60, languages],
  "ignore entries": [
    6000,
    (count) => ignoring(rules(count / 4), count, (i) => `code: literal-number, in: ${word(i)}`),
  ],
  "ignore entries that silence": [
    4000,
    (count) =>
      ignoring(typedNumbers(count), count, (i) => `code: literal-number, in: ${textKey(i)}`),
  ],
  "repeated ignore entries": [
    4000,
    (count) => ignoring(typedNumbers(count), count, () => "code: literal-number"),
  ],
  "places of an ignore entry": [
    4000,
    (count) =>
      added(
        typedNumbers(count),
        "game.yaml",
        count,
        (i) => `      - ${word(i)}`,
        "ignore:\n  - code: literal-number\n    in:\n",
      ),
  ],
  "silencing comments": [4000, (count) => typedNumbers(count, " # mangala: ignore literal-number")],
  "nested texts with warnings": [
    8000,
    (count) => {
      const pack = small();
      for (const language of ["en", "tr"])
        added(
          pack,
          `texts/${language}.yaml`,
          count,
          (i) => `  ${word(i)}: ${sentence(language === "en" ? i : 0, language)}`,
          "menu:\n",
        );
      return pack;
    },
  ],
  "shapes of a piece": [
    240,
    (count) =>
      added(
        small(),
        "look.yaml",
        count,
        (i) => `      - { circle: ${1 + (i % 9)}, fill: landing }`,
        "pieces:\n  stone:\n    shapes:\n",
      ),
  ],
};

/** Packs that `check` fails, or whose lock is out of date. */
export const FAULTY = {
  "unknown keys in a translation": [4800, unknownKeys("texts/tr.yaml")],
  "renamed keys in a translation": [
    4800,
    (count) => edited(customTexts(count), "texts/tr.yaml", /^menu\./gm, "other."),
  ],
  "misspelt keys in a translation": [
    4800,
    (count) => edited(customTexts(count), "texts/tr.yaml", /^menu\./gm, "mneu."),
  ],
  "unknown keys in game.yaml": [8000, unknownKeys("game.yaml")],
  "unknown keys in rules.yaml": [8000, unknownKeys("rules.yaml")],
  "unknown keys in look.yaml": [8000, unknownKeys("look.yaml")],
  "unknown keys in puzzles.yaml": [
    8000,
    (count) => added(small(), "puzzles.yaml", count, (i) => `  ${word(i)}: x`, "- id: a\n"),
  ],
  "unknown pieces of a look": [
    480,
    (count) =>
      added(
        small(),
        "look.yaml",
        count,
        (i) => `  ${word(i)}: { shapes: [{ circle: 5 }] }`,
        "pieces:\n",
      ),
  ],
  "unknown options": [
    8000,
    (count) =>
      edited(small(), "game.yaml", "options:\n", `$&${lines(count, (i) => `  ${word(i)}: 1`)}`),
  ],
  "unknown tasks": [
    4000,
    (count) => withPuzzles(withTasks(small(), count), count, (i) => `${word(i)}Tsak`),
  ],
  "unknown placeholders": [
    4000,
    (count) => edited(rules(count), "texts/en.yaml", /(?<=Text1: [A-Z][a-z]{5} )[a-z]{6}/g, "{$&}"),
  ],
  "lost anchors": [8000, (count) => customTexts(count, (i) => `&${word(i)} more`)],
  "duplicate keys": [8000, (count) => withTexts(small(), count, (i) => customKey(i >> 1))],
  "rules that rest on nothing": [8000, (count) => rules(count, () => "laws: []")],
  "rules without texts": [
    4000,
    (count) => added(small(), "rules.yaml", count, (i) => `  - id: ${word(i)}`),
  ],
  "texts without rules": [
    4000,
    (count) => edited(rules(count), "rules.yaml", /^ {2}- \{ id: .*\n/gm, ""),
  ],
  "texts of renamed rules": [
    4000,
    (count) => edited(accepted(rules(count)), "rules.yaml", /(?<=^ {2}- \{ id: )/gm, "former"),
  ],
  "unsolvable puzzles": [
    4000,
    (count) => edited(withPuzzles(small(), count), "puzzles.yaml", /0,1,0, /g, "0,0,1, "),
  ],
  "false laws": [
    1000,
    (count) =>
      added(
        small(),
        "rules.yaml",
        count,
        (i) => `      - { never: { ${bounds(i)} } }`,
        "    laws:\n",
      ),
  ],
  "stale translations": [
    8000,
    (count) => edited(accepted(customTexts(count)), "texts/en.yaml", /\.$/gm, " again."),
  ],
  "texts that a change of rule makes stale": [
    2000,
    (count) =>
      edited(
        accepted(rules(count, (i) => `teaches: [firstStoneStays], examples: [${example(i)}]`)),
        "game.yaml",
        "firstStoneStays: true",
        "firstStoneStays: false",
      ),
  ],
  "texts that an accepted change leaves stale": [
    1000,
    (count) => {
      const pack = accepted(rules(count, () => "teaches: [remainder]"));
      changeRemainder(pack);
      output(["accept", pack, "--rules"]);
      return pack;
    },
  ],
  "lock entries without texts": [
    8000,
    (count) => {
      const pack = accepted(customTexts(count));
      for (const file of ["texts/en.yaml", "texts/tr.yaml"]) edit(pack, file, /^menu\..*\n/gm, "");
      return pack;
    },
  ],
};
