// Nim's theory gives the expected values: a multiple of one more than the most taken is lost.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { append, codesOf, keysOf } from "../../support/editing.js";
import { NIM, nimPack, starterPack } from "../../support/external.js";
import {
  batch,
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  read,
  readJson,
  write,
} from "../../support/run.js";

const accepted = (pack) => output(["accept", pack]) && pack;
const staleKeys = (pack) =>
  keysOf(
    pack,
    diagnostics(pack).filter(({ code }) => code === "stale-text"),
  );

for (const asCommand of [false, true]) {
  test(`every command works on a ${asCommand ? "command" : "module"}`, () => {
    const pack = accepted(nimPack("", { asCommand }));
    const run = (...words) => output([...words, "--game", pack]);
    assert.match(
      output(["check", pack, "--strict"]),
      /taking +taking +1 +2 3\n +last +win +2 +1 3\n/,
    );
    assert.deepEqual(JSON.parse(run("outcome", '{"heap":2}', "2", "--player", "2", "--json")), {
      move: 2,
      mover: 2,
      taken: 2,
      leavesTrap: true,
      endsGame: true,
      result: "win",
      winner: 2,
      board: { heap: 0 },
      score: [0, 1],
      path: [],
      steps: [],
    });
    assert.match(
      run("outcome", "start", "3"),
      /heap: 7\n.*heap: 4\n.*leavesTrap +true.*You took 3\./s,
    );
    assert.equal(
      batch([{ board: { heap: 5 }, move: 1, player: 2 }], "--game", pack)[0].nextPlayer,
      1,
    );
    assert.equal(JSON.parse(run("moves", "start", "--json", "--set", "mostTaken=2")).length, 2);
    // Of the 27 ways to take three times, those that take more than seven do not exist.
    assert.equal(run("perft", "start", "3"), "23\n");
    const solved = (heap) => JSON.parse(run("solve", `{"heap":${heap}}`, "--json"));
    assert.deepEqual([solved(21).value, solved(21).line[0], solved(20).value], [1, 1, -1]);
    assert.equal(JSON.parse(run("solve", '{"heap":21}', "--depth", "2", "--json")).exact, false);
    assert.match(
      run("find", "--task", "win", "--within", "2", "--count", "1"),
      /board: \{"heap":7\}/,
    );
    const played = output(["play", "--game", pack, "--lesson", "last"], {
      input: "1\n2\n3\n2\n1\n",
    });
    assert.match(played, /heap: 6.*Try again.*Well done!/s);
    assert.match(run("picture", "start", "1"), />heap:\u00a07.*>heap:\u00a06/s);
    assert.match(
      mangala(["outcome", "start", "4", "--game", pack]).stderr,
      /not a legal move; player 1 can play 1, 2, 3/,
    );
  });
}

test("a change of the engine makes stale the sentences that rest on it, and no others", () => {
  const pack = accepted(nimPack());
  append(pack, "engine.mjs", "// Only a comment.\n");
  assert.deepEqual(diagnostics(pack), []);
  edit(pack, "engine.mjs", "{ winner: player }", "{ winner: heap === 3 ? 0 : player }");
  assert.deepEqual(staleKeys(pack), ["RuleLastText1"]);
});

test("odd moves, options and further fields go through the lock, and the last make nothing stale", () => {
  const pack = nimPack(`const spelt = (taken) => \`t, #\${taken}: "<b>"\`;
engine.getValidMoves = (...given) => getValidMoves(...given).map(spelt);
engine.applyMove = (board, move, ...rest) =>
  ({ ...applyMove(board, Number(move[4]), ...rest), "a b": "first", note: "first" });`);
  edit(pack, "game.yaml", "mostTaken: 3", 'mostTaken: 3, name: "a: {b} #c"');
  edit(pack, "rules.yaml", /move: (\d)/g, `move: 't, #$1: "<b>"'`);
  edit(pack, "rules.yaml", "teaches: [", "teaches: [name, ");
  accepted(pack);
  edit(pack, "engine.mjs", /first/g, "second");
  assert.deepEqual(diagnostics(pack), []);
});

test("a changed option or explanation makes its own sentences stale", () => {
  const pack = accepted(nimPack());
  edit(pack, "game.yaml", "heap: 7", "heap: 11");
  assert.deepEqual(staleKeys(pack), ["RuleTakingText1", "LessonTaskTaking"]);
  output(["accept", pack, "--all"]);
  edit(pack, "game.yaml", "Win: { result: win }", "Win: { leavesTrap: true }");
  assert.deepEqual(staleKeys(pack), ["HintWin"]);
});

test("laws and options are held against the engine", () => {
  const pack = accepted(nimPack());
  edit(
    pack,
    "engine.mjs",
    "Math.min(heap, mostTaken)",
    "heap === 8 ? 4 : Math.min(heap, mostTaken)",
  );
  const broken = diagnostics(pack).find(({ code }) => code === "false-law");
  assert.match(broken.help, /mangala outcome '\{"heap":8\}' 4 --player \d --game \. --run-engine/);
  const deaf = accepted(nimPack("engine.initialBoard = () => ({ heap: 7 });"));
  edit(deaf, "game.yaml", "mostTaken: 3", "mostTaken: 3, misere: true");
  assert.deepEqual(codesOf(diagnostics(deaf)), [
    "outdated-lock",
    "untaught-option",
    "unshown-option",
  ]);
});

test("scripted steps and perfect play work, and points do not decide who wins", () => {
  const pack = nimPack("engine.getScore = ({ heap }) => [heap, 100];");
  write(
    pack,
    "puzzles.yaml",
    `- { id: a, board: { heap: 5 }, steps: [{ task: taking, reply: 3 }, { task: win }] }
- { id: b, board: { heap: 14 }, task: { perfectPlay: win } }\n`,
  );
  edit(pack, "rules.yaml", "tasks:\n", "tasks:\n  taking: { leavesTrap: true }\n");
  append(pack, "texts/en.yaml", "LessonTaskB: Keep the win.\n");
  const [scripted, proved] = readJson(generate(pack, "--target", "json"), "tutorial.json").puzzles;
  const passing = ({ moves }) => moves.filter(({ passes }) => passes);
  assert.deepEqual(
    passing(passing(scripted)[0].next).map(({ outcome }) => outcome.winner),
    [1],
  );
  assert.deepEqual(
    passing(proved).map(({ move }) => move),
    [2],
  );
});

test("a move that is not listed is played if `isValidMove` allows it", () => {
  const pack = nimPack("engine.isValidMove = (board, move) => move <= 4;");
  assert.equal(
    JSON.parse(output(["outcome", "start", "4", "--json", "--game", pack])).board.heap,
    3,
  );
  assert.equal(mangala(["outcome", "start", "5", "--game", pack]).status, 2);
});

test("a forbidden move must be forbidden by the ban that it is an example of", () => {
  const pack = nimPack(`engine.getForbiddenMoves = ({ heap }) =>
    heap === 7 ? undefined : [{ move: 0, ban: "pass" }, { move: 9, ban: "greed" }];`);
  append(pack, "game.yaml", "bans: [pass, greed]\n");
  append(pack, "texts/en.yaml", "ForbiddenPass: Take some.\nForbiddenGreed: Take fewer.\n");
  append(pack, "rules.yaml", "    forbidden: [{ board: { heap: 2 }, move: 9 }]\n");
  assert.deepEqual(codesOf(diagnostics(accepted(pack))), ["unproved-example"]);
  edit(pack, "rules.yaml", "move: 9", "move: 9, ban: pass");
  assert.deepEqual(codesOf(diagnostics(pack)), ["example-mismatch"]);
  edit(pack, "rules.yaml", "ban: pass", "ban: greed");
  assert.deepEqual(diagnostics(pack), []);
});

test("an option that changes only the points is shown, and makes no other rule's texts stale", () => {
  const pack = nimPack("engine.getScore = ({ heap }, { bonus }) => [0, heap && bonus];");
  edit(pack, "game.yaml", "heap: 7", "heap: 7, bonus: 2");
  edit(pack, "rules.yaml", "teaches: [", "teaches: [bonus, ");
  assert.deepEqual(diagnostics(accepted(pack)), []);
  edit(pack, "game.yaml", "bonus: 2", "bonus: 3");
  assert.deepEqual(staleKeys(pack), ["RuleTakingText1", "LessonTaskTaking"]);
});

test("one player, or three, can be checked", () => {
  for (const players of [1, 3]) {
    const pack = nimPack();
    edit(pack, "engine.mjs", "3 - player", `(player % ${players}) + 1`);
    append(pack, "game.yaml", `players: ${players}\n`);
    edit(pack, "rules.yaml", /player: 2, /g, "");
    edit(pack, "rules.yaml", "{ heap: 6 }, task: win, within: 2", "{ heap: 2 }, task: win");
    assert.equal(
      readJson(generate(pack), "tutorial.json").rules[1].examples[0].outcome.score.length,
      players,
    );
  }
});

for (const [file, text] of [
  [
    "src/rules.ts",
    `import { rules } from "./nim";\nenum Unused { A }\nif (!import.meta.url.endsWith("/src/rules.ts")) throw 0;\nexport default rules;\n`,
  ],
  ["engine.cjs", `${NIM}module.exports = engine;\n`],
  [
    "built.js",
    `${NIM}Object.defineProperty(exports, "__esModule", { value: true });\nexports.default = engine;\n`,
  ],
  ["a b's ü.mjs", `import rules from "rules";\nawait null;\nexport default rules;\n`],
]) {
  test(`a module may be ${file}`, () => {
    const pack = nimPack();
    edit(pack, "game.yaml", "engine.mjs", JSON.stringify(file));
    write(pack, file, text);
    write(pack, "src/nim.ts", `${NIM}export const rules: object = engine;\n`);
    write(pack, "node_modules/rules/index.js", `${NIM}module.exports = engine;\n`);
    assert.deepEqual(codesOf(diagnostics(pack)), ["missing-lock"]);
  });
}

for (const [from, to, code, expected] of [
  [
    "module: engine.mjs",
    "module: a.mjs, command: [b]",
    "bad-value",
    /either a `module` or a `command`/,
  ],
  ["module: engine.mjs", "command: python3 engine.py", "bad-value", /must be a list/],
  ["module: engine.mjs", "module: engine.mjs, like: sowng", "bad-value", /did you mean `sowing`/],
  [/\{ module.*/, "engine.mjs", "bad-value", /write `\{ module: engine\.mjs \}`/],
  ["leavesTrap: flag", "leavesTrap: boolean", "bad-value", /write `flag`/],
  ["leavesTrap: flag", "board: flag", "bad-value", /is taken/],
  ["leavesTrap: flag", "a-b: flag", "bad-value", /cannot be a name/],
  ["leavesTrap: flag", "leavesTrap: [a, a]", "duplicate-id", /twice/],
  ["leavesTrap: flag", "heap: flag", "duplicate-id", /an option or another fact/],
  ["to: 4", "to: 0", "bad-value", /`to` cannot be `0`/],
  ["heap: 7", "heap: 7.5", "bad-value", /whole number/],
  ["heap: 7", "heap: [7]", "bad-value", /must be a single value/],
  ["Take: {}", "Take: { takn: 1 }", "unknown-key", /did you mean `taken`/],
  ["Take: {}", "Take: { best: true }", "unknown-key", /not a fact/],
]) {
  test(`\`${to}\` in game.yaml is refused at its line, before anything runs`, () => {
    const pack = nimPack('import fs from "node:fs"; fs.writeFileSync("ran", "");');
    edit(pack, "game.yaml", from, to);
    const found = diagnostics(pack).filter(({ severity }) => severity === "error");
    assert.deepEqual([found[0].file, found[0].code], ["game.yaml", code]);
    assert.match(`${found[0].message} ${found[0].help}`, expected);
    assert.ok(!fs.existsSync(path.join(pack, "ran")));
  });
}

for (const [file, from, to, expected] of [
  ["look.yaml", "grid: [4, 4]", "grid: 4", /`grid` must be/],
  ["look.yaml", "[a, b, c, d]", "[a, b]", /has 4 columns, and this names 2/],
  ["look.yaml", /^layout.*\n/m, "", /no `layout`/],
  [
    "look.yaml",
    /^layout.*/m,
    "layout: { cells: [{ column: 0, row: 0, kind: point }] }",
    /no `size` for the cell `point`/,
  ],
  ["look.yaml", "players: [white,", "players: [whit,", /no piece `whit`/],
  ["engine.mjs", '"white" :', '"whitePawn" :', /kind `whitePawn`, which the look lacks/],
  ["engine.mjs", /^ +cell,$/m, "cell: cell + 1,", /`16` as a `cell`.*indices 0 to 15/s],
  [
    "engine.mjs",
    "{ board, ...facts,",
    "{ board, steps: [{ kind: 'mvoe', cells: [to] }], ...facts,",
    /did you mean `move`/,
  ],
  [
    "engine.mjs",
    "{ board, ...facts,",
    "{ board, steps: [{ kind: 'move', from: 6, cells: [to] }], ...facts,",
    /from the cell 6, which is empty/,
  ],
  [
    "engine.mjs",
    "{ board, ...facts,",
    "{ board, steps: [{ kind: 'place', cells: [0] }], ...facts,",
    /places on \[0\], where nothing changes/,
  ],
  ["engine.mjs", "getPieces", "piecesOf", /`getPieces` gave nothing/],
]) {
  test(`a look that does not fit is found by \`check\`: ${expected.source}`, () => {
    const pack = starterPack();
    edit(pack, file, from, to);
    const { status, stdout } = mangala(["check", pack]);
    assert.equal(status, 1);
    assert.match(stdout, expected);
  });
}

for (const [what, before, after] of [
  ["letter", { letter: "J" }, { letter: "Q" }],
  ["numeral", { numeral: 1 }, { numeral: 2 }],
  ["owner", { ofPlayer: 1 }, { ofPlayer: 2 }],
  ["dimming", {}, { isDimmed: true }],
]) {
  test(`a step may place a card that differs from the one under it only in its ${what}`, () => {
    const pack = nimPack(`const faces = ${JSON.stringify([before, after])};
engine.initialBoard = ({ heap }) => ({ heap, top: 0 });
engine.applyMove = ({ heap, top }, ...rest) => {
  const answer = applyMove({ heap }, ...rest);
  return { ...answer, board: { ...answer.board, top: top ? 0 : 1 }, steps: [{ kind: "place", cells: [0] }] };
};
engine.getPieces = ({ heap, top }) =>
  [{ cell: 0, kind: "white", ...faces[top ?? 0] }, { cell: 1, kind: "stone", count: heap }];`);
    write(pack, "look.yaml", "layout: { grid: [2, 1] }\n");
    assert.deepEqual(codesOf(diagnostics(pack)), ["missing-lock"]);
  });
}

test("a command may start its output with a byte order mark, and end its lines with CR LF", () => {
  const pack = nimPack(
    'process.stdout.write("\\uFEFF"); answer = (result) => JSON.stringify({ result }) + "\\r\\n";',
    { asCommand: true, timeout: 10 },
  );
  assert.deepEqual(codesOf(diagnostics(pack)), ["missing-lock"]);
});

test("`init --own-engine` writes a pack with no finding", () => {
  const pack = starterPack();
  assert.deepEqual(diagnostics(pack), []);
  assert.match(
    output(["outcome", "start", "b1-b2", "--game", pack]),
    /a +b +c +d\n.*│ \. │\[w\]│ \. │ \. │ 2\n│?/s,
  );
  assert.equal(mangala(["init", "--own-engine", pack]).status, 2);
});

test("if the engine fails while a puzzle's text is recorded, no command rewrites the lock", () => {
  const pack = starterPack();
  const board = "wb.b...b......ww";
  edit(
    pack,
    "engine.mjs",
    "  getValidMoves,\n",
    `  getValidMoves,\n  getScore(b) { if (b === "${board}") throw new Error("oops"); return [0, 0]; },\n`,
  );
  write(pack, "puzzles.yaml", `- { id: odd, board: "${board}", player: 2, task: anyMove }\n`);
  append(pack, "texts/en.yaml", "LessonTextOdd: Look closely.\n");
  const lock = read(pack, "texts.lock");
  for (const words of [
    ["accept", pack],
    ["accept", pack, "--all"],
    ["upgrade", pack],
  ]) {
    const { status, stderr } = mangala(words);
    assert.equal(status, 1, words[0]);
    assert.match(stderr, /error\[engine-failed\]/);
    assert.equal(read(pack, "texts.lock"), lock);
  }
});
