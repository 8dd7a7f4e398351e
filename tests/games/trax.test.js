// The commands, on the game that is least like the others.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BINARY,
  copyWithoutPuzzles,
  diagnostics,
  edit,
  mangala,
  output,
  write,
} from "../support/run.js";

const trax = (...args) => output([...args, "--game", "trax"]);
const json = (...args) => JSON.parse(trax(...args, "--json"));
const CAVE = "@0+ A2/ A3+ B1+ C1+ D1/ D2+ D3+";

const lessonsOnly = () => copyWithoutPuzzles("trax");

test("outcome has the codes, and the marked icon only on request", () => {
  const asked = ["outcome", "1. @0/\n2. a0\\", "@1/"];
  const { icon, normalized, winner, markedIcon } = json(...asked);
  assert.deepEqual([icon, normalized, winner, markedIcon], ["ig:lj", "Wig:lj", 1, undefined]);
  assert.equal(json(...asked, "--extras").markedIcon, "Ig:Lj");
  assert.match(trax(...asked, "--extras"), /You win!\n.*normalized +Wig:lj\n +markedIcon +Ig:Lj/s);
  assert.ok(!("winner" in json("outcome", "start", "@0+")));
});

test("a cave is refused with its number, its cell and a drawing, and listed on request", () => {
  const { status, stderr } = mangala(["moves", `${CAVE} B3\\`, "--game", "trax"]);
  assert.equal(status, 2);
  assert.match(stderr, /at move 9, `B3\\` cannot be played: it would make a cave at C2.*\[x\]/s);
  const legal = json("moves", CAVE);
  assert.deepEqual(json("moves", CAVE, "--forbidden").slice(legal.length), [
    { move: "B3\\", forbidden: "cave", cell: "C2" },
    { move: "C3/", forbidden: "cave", cell: "B2" },
  ]);
  assert.ok(!legal.some(({ move }) => move === "B3\\"));
});

test("with --extras, a refused cave has an icon with an x, and no other illegal move has", () => {
  const refused = (move, ...flags) => mangala(["outcome", CAVE, move, "--game", "trax", ...flags]);
  const { status, stdout, stderr } = refused("B3\\", "--extras");
  assert.equal(status, 2);
  assert.match(stderr, /cave at C2/);
  // The cave is the third cell of the second row.
  assert.match(stdout, /icon +[a-f]+:[a-f]{2}x[a-f]:/);
  assert.match(JSON.parse(refused("b3\\", "--extras", "--json").stdout).error, /cave at C2/);
  assert.equal(refused("B3\\", "--json").stdout + refused("A1+", "--extras").stdout, "");
});

test("a plan is matched on the mirrored board, kept for later, or given up", () => {
  const plan = [json("outcome", "@0/", "A0\\").normalized, "@1/", "Wig:lj"];
  assert.deepEqual(json("plan", "@0/ @1\\", ...plan), { match: "now", move: "A0/" });
  assert.equal(json("plan", "@0/", ...plan).match, "later");
  assert.equal(json("plan", "@0+", ...plan).match, "never");
  assert.match(mangala(["plan", "@0/", "d", "@1/", "Ba", "--game", "trax"]).stderr, /`d` is not/);
  assert.match(mangala(["plan", "start", "W", "1", "W"]).stderr, /no planned moves/);
});

test("solve proves what ends within its depth, and gives bounds for the rest", () => {
  const doubleAttack = "@0+ A0\\ B2\\ A0\\";
  const shallow = json("solve", doubleAttack, "--depth", "2");
  assert.deepEqual([shallow.exact, shallow.lower, shallow.upper], [false, -1, 1]);
  const deep = json("solve", doubleAttack, "--depth", "3");
  assert.deepEqual([deep.value, deep.line.length], [1, 3]);
  const ending = [doubleAttack, ...deep.line.slice(0, 2)].join(" ");
  assert.equal(json("outcome", ending, deep.line[2]).winner, 1);

  const { moves } = json("solve", "@0/ B1\\", "--depth", "2", "--all-moves");
  assert.deepEqual(
    moves.filter(({ upper }) => upper > -1).map(({ move }) => move),
    ["A2+", "A2/", "B2+", "B2\\"],
  );
});

test("what find prints passes check", () => {
  const pack = lessonsOnly();
  const find = (...flags) => output(["find", "--game", pack, "--task", ...flags]);
  const found =
    find("stopAttack", "--pieces", "4-8") + find("win", "--within", "2", "--count", "1");
  write(pack, "puzzles.yaml", found);
  assert.match(output(["check", "--strict", pack]), /6 puzzles/);
});

for (const [entry, line, column, advice] of [
  ["- id: a\n  board: @0/ A0\\\n  task: win", 2, 10, /single quotes/],
  ["- { id: a, board: @0/ A0\\, task: win }", 1, 19, /single quotes/],
  ['- id: a\n  board: "@0/ A0\\"\n  task: win', 2, 17, /single quotes/],
  ['- { id: a, board: "@0/ A0\\", task: win }', 1, 26, /single quotes/],
  ['- id: a\n  board: "@0/ A0\\\n    B2+"\n  task: win', 2, 10, /single quotes/],
  ["- id: a\n  board: |\n    1. @0/ 2. B1+\n    3. B1+\n  task: win", 4, 8, /at move 3/],
  ["- { id: a, board: '@0/ \u200BB1+', task: win }", 1, 24, /<U\+200B>B1\+/],
]) {
  test(`check finds the place and the cure in ${JSON.stringify(entry)}`, () => {
    const pack = lessonsOnly();
    write(pack, "puzzles.yaml", `${entry}\n`);
    const { stdout } = mangala(["check", pack]);
    assert.ok(stdout.includes(`puzzles.yaml:${line}:${column}: error`), stdout);
    assert.match(stdout, advice);
  });
}

test("a change of variant makes the rule of lines stale, or breaks it", () => {
  const pack = lessonsOnly();
  const codes = () => new Set(diagnostics(pack).map(({ code }) => code));
  edit(pack, "game.yaml", "variant: trax", "variant: trax8");
  assert.deepEqual(codes(), new Set(["changed-rule", "stale-text"]));
  edit(pack, "game.yaml", "variant: trax8", "variant: traxloop");
  assert.ok(codes().has("example-mismatch") && codes().has("task-unsolvable"));
});

test("a forbidden example must be forbidden, and its texts rest on it", () => {
  for (const [move, code] of [
    ["B3+", "example-mismatch"],
    ["A1+", "illegal-move"],
    ["C3/", "stale-text"],
  ]) {
    const pack = lessonsOnly();
    edit(pack, "rules.yaml", "move: 'B3\\'", `move: '${move}'`);
    assert.equal(diagnostics(pack)[0].code, code);
  }
});

test("verify names the variant that an engine plays, even one that refuses moves", () => {
  for (const variant of ["traxloop", "trax8"]) {
    const engine = [BINARY, "outcome", "--batch", "--game", "trax", "--set", `variant=${variant}`];
    const { stdout } = mangala([
      "verify",
      "--game",
      lessonsOnly(),
      "--games",
      "3",
      "--",
      ...engine,
    ]);
    assert.ok(stdout.includes(`behaves as \`variant: ${variant}\``), stdout);
  }
});

test("play shows why a cave is not allowed, and finishes a practice game", () => {
  const play = (input, ...flags) => output(["play", "--game", lessonsOnly(), ...flags], { input });
  assert.match(play("b3\\\nb3/\n", "--lesson", "caves"), /\[x\].*Not allowed.*Well done!/s);
  assert.match(
    play(
      `@0/\n${"A0/\n@1/\nB0\\\n@2\\\nC0/\n@3/\nD0\\\n".repeat(100)}`,
      "--practice",
      "--seed",
      "1",
    ),
    /The bot laid.*\n(You win!|The bot wins\.)\n$/s,
  );
});
