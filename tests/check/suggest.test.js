import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { jumpsPack, nimPack } from "../support/external.js";
import { implies } from "../support/laws.js";
import { PLANTED_BUGS, packWith, showsBug } from "../support/planted_bugs.js";
import {
  copyWithoutPuzzles,
  diagnostics,
  edit,
  filesIn,
  LONG,
  mangala,
  output,
  read,
  recordLittle,
  write,
} from "../support/run.js";

const suggest = (pack, ...flags) => JSON.parse(output(["suggest", pack, "--json", ...flags]));
const codesOf = (pack) => [...new Set(diagnostics(pack).map(({ code }) => code))].sort();
const includes = (items, law) => items.some((item) => isDeepStrictEqual(item.law, law));

function withoutLaws(pack) {
  edit(pack, "rules.yaml", /^ {4}laws:\n( {6}.*\n)+/gm, "");
  return pack;
}

const RULE_BOOK = [
  implies({ landing: "ownStore", endsGame: false }, { extraTurn: true }),
  implies({ landing: "opponentPit", landingCount: { multipleOf: 2 } }, { capture: "even" }),
  implies({ landing: "ownPit", landingCount: 1, facing: { atLeast: 1 } }, { capture: "emptyPit" }),
  implies({ endsGame: true, moverScore: { above: "opponentScore" } }, { result: "win" }),
  implies({ sown: { atLeast: 2 } }, { distance: "sown - 1" }),
  { never: { landing: "opponentStore" } },
];

test("Mangala's rule book is found again, on any number of threads", () => {
  const pack = withoutLaws(copyWithoutPuzzles("mangala"));
  const found = suggest(pack, "--threads", "1");
  for (const law of RULE_BOOK) assert.ok(includes(found.laws, law), JSON.stringify(law));
  assert.equal(
    found.laws.find(({ law }) => isDeepStrictEqual(law, RULE_BOOK[1])).rule,
    "evenCapture",
  );
  assert.ok(found.laws.length <= 34);
  assert.deepEqual(suggest(pack, "--threads", "3"), found);
});

test("what a pack's laws and rules already say is not suggested", () => {
  const pack = copyWithoutPuzzles("mangala");
  const { laws, rules } = suggest(pack);
  for (const law of RULE_BOOK) assert.ok(!includes(laws, law), JSON.stringify(law));
  assert.doesNotMatch(
    JSON.stringify(rules.map(({ examples }) => examples[0].shows)),
    /capture|extraTurn/,
  );
});

test("a forced capture is found, and the same game without the rule has none", () => {
  const law = { compulsory: { jumps: { atLeast: 1 } } };
  const laws = (changes) => {
    const pack = jumpsPack(changes);
    write(pack, "rules.yaml", "rules: [{ id: move, lesson: { board: start, task: {} } }]\n");
    return suggest(pack).laws;
  };
  assert.ok(includes(laws(""), law));
  assert.ok(!includes(laws("mustJump = false;"), law));
});

test("a bug for one player is drawn, with a command that replays it", () => {
  const pack = nimPack(`engine.applyMove = (board, taken, player, options) => {
    const outcome = applyMove(board, taken, player, options);
    return { ...outcome, left: outcome.board.heap, ...(outcome.winner === 2 && taken === 2 && { winner: 1 }) };
  };`);
  edit(pack, "game.yaml", "facts:\n", "$&  left: { from: 0, to: 9 }\n");
  const [near] = suggest(pack).nearLaws;
  assert.deepEqual(
    [near.example.board, near.example.move, near.example.player],
    [{ heap: 2 }, 2, 2],
  );
  const text = output(["suggest", pack]);
  assert.match(text, /says what the engine does, not what it should do/);
  assert.match(text, /run: mangala outcome '\{"heap":2\}' 2 --player 2/);
});

for (const name of [
  "four: no win in the last column",
  "kalah: player 2 gets no extra turn",
  "draughts: player 2 need not jump",
]) {
  test(`the planted bug "${name}" is among the near laws`, LONG, () => {
    const bug = PLANTED_BUGS.find((each) => each.name === name);
    const pack = packWith(bug);
    assert.ok(suggest(pack).nearLaws.some((near) => showsBug(bug, pack, near)));
  });
}

test("--write keeps comments and line ends, and leaves a pack that passes", () => {
  const pack = copyWithoutPuzzles("mangala");
  edit(withoutLaws(pack), "rules.yaml", /^ {2}- id: extraTurn\n(.+\n)+/m, "");
  for (const file of ["texts/en.yaml", "texts/tr.yaml"])
    edit(pack, file, /^(Rule|LessonText)ExtraTurn.*\n( .*\n)*/gm, "");
  output(["accept", pack, "--all"]);
  const before = read(pack, "rules.yaml").replaceAll("\n", "\r\n");
  write(pack, "rules.yaml", before);
  const { laws, rules } = suggest(pack, "--write");

  const after = read(pack, "rules.yaml");
  assert.doesNotMatch(after, /[^\r]\n/);
  const kept = after.split("\r\n").filter((line) => before.split("\r\n").includes(line));
  assert.deepEqual(
    kept.filter((line) => line.includes("#")),
    before.split("\r\n").filter((line) => line.includes("#")),
  );
  const written = parse(after).rules;
  for (const { law, rule } of laws)
    assert.ok(
      written.find(({ id }) => id === rule).laws.some((each) => isDeepStrictEqual(each, law)),
    );
  assert.deepEqual(written.slice(-rules.length), rules);
  assert.ok(rules.some(({ lesson }) => isDeepStrictEqual(lesson?.task, { extraTurn: true })));
  assert.ok(codesOf(pack).includes("drafted-text"));
  assert.ok(!codesOf(pack).includes("outdated-lock"));
  output(["check", pack]);
});

const FLOW_LAWS = "    laws: [{ always: { taken: { atMost: mostTaken } } }] # at most\n";
const LAYOUTS = {
  "a list in brackets": (text) => text.replace(/ {4}laws:\n.*\n/, FLOW_LAWS),
  "an empty list": (text) => text.replace(/ {4}laws:\n.*\n/, "    laws: []\n"),
  "no final line end": (text) => text.trimEnd(),
  "a list that is not indented": (text) =>
    text.replace(/^rules:\n.*/ms, (all) => all.replace(/^ {2}/gm, "")),
  JSON: (text) => JSON.stringify(parse(text)),
};

for (const [name, reshape] of Object.entries(LAYOUTS)) {
  test(`--write adds to ${name}`, () => {
    const pack = nimPack();
    edit(pack, "game.yaml", "facts:", "measured: [playsAgain, replies]\nfacts:");
    recordLittle(pack);
    write(pack, "rules.yaml", reshape(read(pack, "rules.yaml")));
    const count = () =>
      parse(read(pack, "rules.yaml")).rules.flatMap(({ laws = [] }) => laws).length;
    const before = count();
    const { laws } = suggest(pack, "--write");
    assert.ok(includes(laws, { never: { playsAgain: true } }));
    assert.equal(count(), before + laws.length);
    output(["check", pack]);
  });
}

test("--write changes nothing if an alias would spread a law to another rule", () => {
  const pack = nimPack();
  edit(pack, "rules.yaml", "    laws:\n", "    laws: &shared\n");
  edit(pack, "rules.yaml", "  - id: last\n", "$&    laws: *shared\n");
  const before = filesIn(pack);
  const { status, stderr } = mangala(["suggest", pack, "--write"]);
  assert.equal(status, 2);
  assert.match(stderr, /cannot add to .*rules\.yaml.*anchor/);
  assert.deepEqual(filesIn(pack), before);
});

test("--write swallows neither a change of rule nor a stale text", () => {
  const pack = nimPack();
  output(["accept", pack]);
  const games = read(pack, "rules.lock");
  edit(
    pack,
    "engine.mjs",
    "Math.min(heap, mostTaken)",
    "Math.min(heap, heap === 3 ? 2 : mostTaken)",
  );
  edit(
    pack,
    "rules.yaml",
    "heap: 6 }, player: 2, task: win, within: 2",
    "heap: 2 }, player: 2, task: win",
  );
  assert.ok(suggest(pack, "--write").laws.length > 0);
  assert.equal(read(pack, "rules.lock"), games);
  assert.ok(["changed-rule", "stale-text"].every((code) => codesOf(pack).includes(code)));
});

test("--write changes nothing in a pack with a false law, and `suggest` alone still runs", () => {
  const pack = nimPack();
  edit(pack, "rules.yaml", "atMost: mostTaken", "atMost: 1");
  const before = filesIn(pack);
  output(["suggest", pack]);
  const { status, stderr } = mangala(["suggest", pack, "--write"]);
  assert.equal(status, 1);
  assert.match(stderr, /false-law.*Nothing was written/s);
  assert.deepEqual(filesIn(pack), before);
});

test("`suggest` runs no engine without consent, and reports a pack that it cannot read", () => {
  const pack = nimPack();
  const refused = mangala(["suggest", pack], { env: { ...process.env, MANGALA_RUN_ENGINE: "" } });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /--run-engine/);
  fs.appendFileSync(`${pack}/rules.yaml`, "  - { id: [ }\n");
  assert.match(mangala(["suggest", pack]).stderr, /rules\.yaml.*yaml-syntax/);
});
