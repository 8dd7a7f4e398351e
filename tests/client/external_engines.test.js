import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundleClient, compile } from "../support/client.js";
import {
  chessPack,
  NIM,
  nimPack,
  roundTrip,
  starterPack,
  WITHOUT_FACTS,
} from "../support/external.js";
import {
  batch,
  diagnostics,
  edit,
  filesIn,
  generate,
  HOSTILE,
  IS_PACKAGE,
  mangala,
  output,
  ROOT,
  read,
  readJson,
  scratch,
  write,
} from "../support/run.js";

/** Walks every line of every lesson in the client, against what `check` proved. */
function expectLessonsAgree(out) {
  const api = bundleClient(out);
  const tutorial = readJson(out, "tutorial.json");
  const walk = (state, { moves }) => {
    assert.deepEqual(
      api.getLegalMoves(state.board, state.lesson.player),
      moves.map(({ move }) => move),
    );
    for (const { move, passes, outcome, replies = [], next } of moves) {
      const turn = api.playLesson(state, move);
      assert.deepEqual([turn.outcome, turn.passes, turn.replies], [outcome, passes, replies]);
      if (next) walk(turn.next, next);
    }
  };
  const lessonsOf = (rules, puzzles) => [...rules.map(({ lesson }) => lesson), ...puzzles];
  const expected = lessonsOf(tutorial.rules, tutorial.puzzles);
  for (const [i, lesson] of lessonsOf(api.RULES, api.PUZZLES).entries())
    walk(api.startLesson(lesson), expected[i]);
  return api;
}

/** The first moves of conformance.json, and their scenes, in the client against C++. */
function expectMovesAgree(pack, out, api) {
  const { cases } = readJson(out, "conformance.json");
  for (const { board, move, player, outcome } of cases)
    assert.deepEqual(api.getMoveOutcome(board, move, player), outcome);
  for (const { board, move, player } of [cases[0], cases.at(-1)]) {
    const words = ["picture", JSON.stringify(board), `${move}`, "--player", `${player}`, "--json"];
    const scenes = [false, true].map((after) =>
      api.getScene(api.getDiagram({ board, move, player, after }), player),
    );
    assert.deepEqual(
      JSON.parse(JSON.stringify(scenes)),
      JSON.parse(output([...words, "--game", pack])),
    );
  }
}

function heapsPack() {
  const pack = nimPack(`engine.getPieces = ({ heap }) =>
    [{ cell: 0, kind: "stone", count: heap }, { cell: 2, kind: "stone", count: heap % 2 }];`);
  write(
    pack,
    "look.yaml",
    "layout: { cells: [{ column: 0, row: 0 }, { column: 2, row: 0 }, { column: 1, row: 1 }] }\n",
  );
  return pack;
}

function oddBoardsPack() {
  const extra = {
    z: [
      [1, null],
      [true, ""],
    ],
    10: "two\nlines",
    a: [{ b: 1, a: "é😀" }],
    rows: ["abc", "x".repeat(60)],
    e: [],
    hostile: HOSTILE,
  };
  return nimPack(`engine.applyMove = (...given) => {
    const answer = applyMove(...given);
    return { ...answer, board: { ...answer.board, ...${JSON.stringify(extra)} } };
  };`);
}

/** It works only on what comes from sorted JSON, and its moves and its score are easy to misread. */
const fussyPack = () =>
  nimPack(`class Board { constructor(heap) { Object.assign(this, { z: [undefined], heap }); } }
const heapOf = (board) => ({ heap: JSON.stringify(board).endsWith("[null]}") && board.z[0] === null && !(board instanceof Board) || !board.z ? board.heap : NaN });
engine.getValidMoves = (board, ...rest) => getValidMoves(heapOf(board), ...rest).map(String);
engine.applyMove = (board, move, ...rest) => {
  const answer = applyMove(heapOf(board), move.length && Number(move), ...rest);
  return { ...answer, board: new Board(answer.board.heap) };
};
engine.getScore = ({ heap }) => (heap === 7 ? undefined : [heap, 0]);`);

for (const [name, make] of Object.entries({
  fussy: fussyPack,
  nim: nimPack,
  heaps: heapsPack,
  "odd boards": oddBoardsPack,
  starter: starterPack,
  chess: chessPack,
})) {
  test(`${name}: the client plays and draws as \`check\` did`, () => {
    const pack = make();
    const out = generate(pack, "--target", "json,ts,svg");
    expectMovesAgree(pack, out, expectLessonsAgree(out));
    const pictures = Object.keys(filesIn(out, "svg/")).map((file) => path.join(out, file));
    assert.equal(spawnSync("xmllint", ["--noout", ...pictures]).status, 0);
    assert.ok(!Object.values(filesIn(out, "svg/")).join("").includes("<script"));
  });
}

test("the client imports the team's module by a relative path, and has no rules of its own", () => {
  const pack = nimPack();
  const out = path.join(pack, "app/src/tutorial");
  output(["generate", pack, "--out", out, "--target", "ts"]);
  assert.match(
    read(out, "pack/engine.ts"),
    /import external from "\.\.\/\.\.\/\.\.\/\.\.\/engine\.mjs";/,
  );
  edit(pack, "engine.mjs", "heap - taken }", "heap - taken, isTheirs: true }");
  assert.deepEqual(bundleClient(out).getMoveOutcome({ heap: 3 }, 1).board, {
    heap: 2,
    isTheirs: true,
  });
});

test("the client compiles under strict checks, with the board's own type from TypeScript", () => {
  const pack = nimPack();
  const usage = `import { getMoveOutcome, START } from "./out/index";
export const taken: number = getMoveOutcome(START.board, 1).taken;\n`;
  const compiles = (text) => {
    write(pack, "use.ts", text);
    output(["generate", pack, "--out", path.join(pack, "out"), "--target", "ts"]);
    return compile(pack, ["use.ts"]).stdout;
  };
  assert.equal(compiles(usage), "");
  write(pack, "rules.mjs", `${NIM}export default engine;\n`);
  write(
    pack,
    "engine.ts",
    `// @ts-ignore
import rules from "./rules.mjs";
export default rules as { initialBoard(options: { heap: number }): { heap: number } };\n`,
  );
  edit(pack, "game.yaml", "engine.mjs", "engine.ts");
  assert.equal(compiles(`${usage}export const heap: number = START.board.heap;\n`), "");
  assert.match(
    compiles(`${usage}export const heap: string = START.board.heap;\n`),
    /use\.ts.*TS2322/,
  );
});

test("the client of an engine with `like` compiles under strict checks", () => {
  const pack = roundTrip("kalah", { wrapper: WITHOUT_FACTS });
  output(["generate", pack, "--out", path.join(pack, "out"), "--target", "ts"]);
  assert.match(read(pack, "out/pack/engine.ts"), /game\/like/);
  assert.equal(compile(pack, ["out/index.ts"]).stdout, "");
});

test("the client calls no function of a module that `check` does not test", () => {
  const pack = nimPack(`engine.getMoverOrReason = () => "never legal";
engine.getInitialBoards = () => [{ heap: 2 }, { heap: 3 }];
engine.getHintFacts = () => ({ result: "win" });`);
  const api = bundleClient(generate(pack, "--target", "ts"));
  assert.equal(api.getMoveOutcome({ heap: 7 }, 1).board.heap, 6);
  assert.deepEqual(api.getStarts(), [api.START.board]);
  const hints = api.getHints({ heap: 7 }, 1, api.createTranslator("en"));
  assert.ok(!Object.values(hints).includes("Wins"));
});

test("the module of `init --own-engine` is typed, and a missing fact does not compile", () => {
  const pack = starterPack();
  const check = () =>
    spawnSync(
      path.join(ROOT, "tests/node_modules/.bin/tsc"),
      ["--strict", "--allowJs", "--noEmit", "--module", "nodenext", "engine.mjs"],
      { cwd: pack, encoding: "utf8" },
    ).stdout;
  assert.equal(check(), "");
  edit(pack, "engine.mjs", /^ +capture: before.*\n/m, "");
  assert.match(check(), /capture/);
});

test("for a command, the lessons play from its recorded answers, and no other board does", () => {
  const out = generate(nimPack("", { asCommand: true }), "--target", "json,ts");
  assert.equal(compile(out, ["index.ts"]).stdout, "");
  const api = expectLessonsAgree(out);
  assert.ok(api.RULES.every(({ lesson }) => lesson.tree) && !api.CAN_PLAY_ANY_BOARD);
  assert.throws(() => api.getLegalMoves({ heap: 50 }, 1), /is a command/);
});

test("the site of a module says what it lacks, and writes nothing", () => {
  const pack = nimPack();
  const [bin, out] = [scratch(), path.join(scratch(), "out")];
  fs.symlinkSync(process.execPath, path.join(bin, "node"));
  const run = (PATH, ...flags) =>
    mangala(["generate", pack, "--out", out, ...flags], { env: { ...process.env, PATH } });
  // The npm package has an esbuild of its own.
  if (!IS_PACKAGE)
    assert.match(
      run(bin).stderr,
      /takes esbuild.*npm install --save-dev esbuild.*--target json,ts,svg/,
    );
  edit(pack, "engine.mjs", /^/, 'import "node:fs";\n');
  assert.match(run(process.env.PATH).stderr, /esbuild cannot bundle it.*node:fs/s);
  assert.ok(!fs.existsSync(out));
  assert.equal(run(bin, "--target", "json,ts,svg").status, 0);
});

test("chess: the adapter is short, and counts the known numbers of games", () => {
  const pack = chessPack();
  assert.ok(read(pack, "engine.mjs").split("\n").length < 80);
  assert.equal(output(["perft", "start", "3", "--game", pack]), "8902\n");
  const board = "4k3/8/8/8/2b5/8/8/R3K2R w KQ - 0 1";
  assert.match(
    batch([{ board, move: "O-O" }], "--game", pack)[0].error,
    /forbidden by the ban `castling`/,
  );
});

test("chess: castling through check is caught by a law", () => {
  const pack = chessPack();
  fs.rmSync(path.join(pack, "puzzles.yaml"));
  // chess.js asks this of the square that White's king crosses: 117 is f1, and 115 is d1.
  edit(
    pack,
    "engine.mjs",
    "(fen) => new Chess(fen)",
    `(fen) => new (class extends Chess {
    _attacked(colour, square, verbose) {
      const isCrossed = !verbose && [115, 117].includes(square) && this._kings.w !== square;
      return !(isCrossed && colour === "b") && super._attacked(colour, square, verbose);
    }
  })(fen)`,
  );
  const broken = diagnostics(pack).filter(({ code }) => code === "false-law");
  assert.match(
    broken.map(({ message }) => message).join("\n"),
    /the rule `castling`.*crossesAttack: true/,
  );
});
