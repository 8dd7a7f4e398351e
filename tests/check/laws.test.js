import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import YAML from "yaml";
import { addRule, append, codesOf, findings, only, quickPack } from "../support/editing.js";
import {
  BINARY,
  copyWithoutPuzzles,
  diagnostics,
  edit,
  mangala,
  output,
  PACKS,
  ROOT,
  read,
} from "../support/run.js";

const laws = (...items) => `laws:\n${items.map((item) => `  - ${item}\n`).join("")}`;

/** Runs the command that ends a broken law's help. */
function replayed(pack, { help }) {
  const command = /run: (mangala outcome .*)$/.exec(help)[1];
  const env = { ...process.env, PATH: `${path.dirname(BINARY)}:${process.env.PATH}` };
  return JSON.parse(execSync(`${command} --json`, { cwd: pack, env, encoding: "utf8" }));
}

test("every rule about moves has laws", () => {
  for (const name of PACKS) {
    const { rules } = YAML.parse(read(ROOT, "content", name, "rules.yaml"));
    const lawless = rules.filter((rule) => !rule.laws?.length).map(({ id }) => id);
    assert.deepEqual(lawless, name === "mangala" ? ["clock"] : []);
  }
});

test('"the game ends at 25" is refuted at its line, on the smallest board, the same each time', () => {
  const pack = copyWithoutPuzzles();
  const law = "{ if: { moverScore: { atLeast: winningStones } }, then: { endsGame: true } }";
  addRule(pack, "early", laws(law));
  const [found, ...others] = diagnostics(pack);
  assert.deepEqual([found.code, found.severity, others], ["false-law", "error", []]);
  assert.ok(read(pack, found.file).split("\n")[found.line - 1].includes(law));
  assert.match(found.help, /┌.*\[1\].*┘.*┌.*┘/s);
  const { moverScore, endsGame, moverRow, opponentRow } = replayed(pack, found);
  // Play goes on, so each row needs a stone.
  assert.deepEqual([moverScore >= 25, endsGame, moverRow, opponentRow], [true, false, 1, 1]);
  assert.deepEqual(diagnostics(pack), [found]);
  assert.equal(mangala(["accept", pack, "--all"]).status, 1);
});

for (const [name, law, isBreach] of [
  ["kalah", "{ never: { captured: { above: 8 } } }", ({ captured }) => captured > 8],
  [
    "tictactoe",
    "{ if: { mark: o }, then: { not: { result: win } } }",
    ({ winner }) => winner === 2,
  ],
  ["trax", "{ always: { forced: { atMost: 1 } } }", ({ forced }) => forced > 1],
  ["trax", "{ never: { loop: both } }", ({ loop }) => loop === "both"],
]) {
  test(`${name}: the command for the false law ${law} replays a move that breaks it`, () => {
    const pack = copyWithoutPuzzles(name);
    addRule(pack, "wrong", laws(law));
    assert.ok(isBreach(replayed(pack, only("false-law", diagnostics(pack))[0])));
  });
}

test("each kind of bound means what it says", () => {
  const pack = quickPack();
  const when = (bound) => `{ if: { sown: 4, landing: ownStore }, then: { distance: ${bound} } }`;
  // Four stones that end in the store have gone three cells, and there are six pits.
  const right = [
    "3",
    "sown - 1",
    "stones-1",
    "{ equals: pits - 3 }",
    "{ above: 2, below: sown }",
    "{ multipleOf: 3, atLeast: 3, atMost: 3 }",
  ];
  const wrong = [
    "sown",
    "sown + 1",
    "{ above: 3 }",
    "{ below: sown - 1 }",
    "{ multipleOf: 2 }",
    "{ atLeast: pits }",
  ];
  addRule(pack, "bounds", laws(...[...wrong, ...right].map(when)));
  const first = read(pack, "rules.yaml").split("\n").indexOf("  - id: bounds") + 3;
  assert.deepEqual(
    diagnostics(pack).map(({ code, line }) => `${code} ${line - first}`),
    wrong.map((_, i) => `false-law ${i}`),
  );
});

test("a law that no move meets is idle, until an example meets it", () => {
  const pack = quickPack();
  addRule(pack, "heap", laws("{ if: { sown: 40 }, then: { skippedStore: true } }"));
  assert.deepEqual(codesOf(findings(pack)), ["idle-law"]);
  append(
    pack,
    "rules.yaml",
    "    examples: [{ board: [40,0,0,0,0,0,3, 1,0,0,0,0,0,4], move: 0, shows: { sown: 40 } }]\n",
  );
  assert.deepEqual(findings(pack), []);
});

test("a truism is idle too", () => {
  const pack = quickPack();
  const truisms = [
    "{ if: { sown: 1, capture: none }, then: { sown: 1 } }",
    "{ always: { sown: sown } }",
    "{ always: { captured: { atLeast: 0 } } }",
    "{ never: { all: [{ capture: even }, { capture: none }] } }",
  ];
  addRule(pack, "empty", laws(...truisms));
  assert.deepEqual(
    codesOf(findings(pack)),
    truisms.map(() => "idle-law"),
  );
});

test("a law that is malformed or says nothing is refused with its cause", () => {
  const causes = {
    "{ if: { sown: 1 } }": /not a law/,
    "{ never: { sown: 1 }, then: { sown: 2 } }": /not a law/,
    "{ if: { sown: 1 }, then: {} }": /claims nothing/,
    "{ always: { best: true } }": /`best` is not a fact that a law can test/,
    "{ always: { sown: { atLeast: winingStones } } }": /did you mean `winningStones`/,
    "{ always: { sown: capture } }": /constants and numeric facts|did you mean `captured`/,
    "{ always: { sown: captured + swept } }": /only a whole number/,
    "{ always: { sown: { multipleOf: 0 } } }": /from 1/,
    "{ always: { sown: { multipleOf: captured } } }": /from 1/,
  };
  const pack = quickPack();
  addRule(pack, "slips", laws(...Object.keys(causes)));
  const found = diagnostics(pack);
  assert.equal(found.length, Object.keys(causes).length);
  for (const [i, cause] of Object.values(causes).entries())
    assert.match(`${found[i].message} ${found[i].help}`, cause);
});

test("a rule's texts rest on its laws, but a further law or another order is no alarm", () => {
  const pack = quickPack();
  const stale = () =>
    only("stale-text", diagnostics(pack)).map(({ message }) => message.split("`")[1]);
  edit(
    pack,
    "rules.yaml",
    "{ capture: even, landing: ownPit } }",
    "{ landing: ownPit, capture: even } }",
  );
  assert.deepEqual(diagnostics(pack), []);
  edit(pack, "rules.yaml", "capture: even } }\n", "$&      - { never: { captured: 200 } }\n");
  assert.deepEqual(codesOf(diagnostics(pack)), ["outdated-lock"]);
  output(["accept", pack]);
  edit(pack, "rules.yaml", "captured: 200", "captured: 201");
  assert.deepEqual(
    [...new Set(stale())],
    [1, 2, 3].map((n) => `RuleEvenCaptureText${n}`),
  );
});
