// A change to an engine that no player could notice gives no finding at all.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { drift, recordedOnce, wrapEngine } from "../support/changes.js";
import { dicePack, guessingPack, nimPack, starterPack } from "../support/external.js";
import { edit, output, read, write } from "../support/run.js";

/** The starter with boards of another form, which `encode` and `decode` convert, in the pack too. */
function respell(pack, encode, decode) {
  wrapEngine(
    pack,
    `initialBoard: () => (${encode})(given.initialBoard()),
     getValidMoves: (board, ...rest) => given.getValidMoves((${decode})(board), ...rest),
     getPieces: (board) => given.getPieces((${decode})(board)),
     applyMove(board, ...rest) {
       const played = given.applyMove((${decode})(board), ...rest);
       return { ...played, board: (${encode})(played.board, board) };
     }`,
  );
  edit(pack, "rules.yaml", /"([bw.]{16})"/g, (_, board) => JSON.stringify(encode(board)));
}

const OF_THE_STARTER = {
  "another order of moves": (pack) =>
    edit(pack, "engine.mjs", "return moves;", "return moves.reverse();"),
  "another order of pieces": (pack) =>
    wrapEngine(pack, "getPieces: (board) => given.getPieces(board).reverse()"),
  "a board with slashes between its rows": (pack) =>
    respell(
      pack,
      (board) => board.match(/..../g).join("/"),
      (board) => board.replaceAll("/", ""),
    ),
  "a board that is a list": (pack) =>
    respell(
      pack,
      (board) => [...board],
      (board) => board.join(""),
    ),
  "a hidden counter in the board": (pack) =>
    respell(
      pack,
      (cells, before) => ({ cells, ply: (before?.ply ?? 0) + 1 }),
      ({ cells }) => cells,
    ),
  "a field in the answer that is no fact": (pack) =>
    edit(pack, "engine.mjs", "return { board,", "return { note: `after ` + move, board,"),
  "another order of facts": (pack) =>
    edit(pack, "game.yaml", /( {2}capture: flag\n)(.*\n)/, "$2$1"),
  "a renamed file that another file wraps": (pack) => {
    fs.renameSync(`${pack}/engine.mjs`, `${pack}/rules.mjs`);
    write(pack, "adapter.ts", 'export { default } from "./rules.mjs";\n');
    edit(pack, "game.yaml", "engine.mjs", "adapter.ts");
  },
  "a cache of the legal moves": (pack) =>
    wrapEngine(
      pack,
      "known: {}, getValidMoves(...a) { return (this.known[JSON.stringify(a)] ??= given.getValidMoves(...a)); }",
    ),
  "a score that only says who won": (pack) => wrapEngine(pack, "getScore: () => null"),
};

for (const [name, refactor] of Object.entries(OF_THE_STARTER)) {
  test(name, () => {
    const pack = starterPack();
    refactor(pack);
    assert.deepEqual(drift(pack).all, []);
  });
}

test("a change of rule is still found in a board that is spelt in another way", () => {
  const pack = starterPack();
  OF_THE_STARTER["a hidden counter in the board"](pack);
  edit(pack, "engine.mjs", "pawnOf(3 - player);", '"b";');
  assert.deepEqual(drift(pack).stale, ["RuleCaptureText1"]);
});

test("boards that differ only in what is hidden are each recorded, and told apart when respelt", () => {
  const withCounter = (name) => {
    const pack = starterPack();
    const counted = (board, ply) => `{ cells: ${board}, ${name}: ${ply} }`;
    wrapEngine(
      pack,
      `initialBoard: () => (${counted("given.initialBoard()", 0)}),
      getValidMoves: ({ cells }, ...rest) => given.getValidMoves(cells, ...rest),
      getPieces: ({ cells }) => given.getPieces(cells),
      applyMove({ cells, ${name}: ply }, ...rest) {
        const played = given.applyMove(cells, ...rest);
        // After fifty moves, a player moves again.
        const again = ply >= 50 && played.nextPlayer && given.getValidMoves(played.board, ...rest.slice(1)).length > 0;
        return { ...played, board: ${counted("played.board", "ply + 1")}, ...(again && { nextPlayer: rest[1] }) };
      }`,
    );
    edit(pack, "rules.yaml", /"[bw.]{16}"/g, (board) => counted(board, 0));
    return pack;
  };
  const addLateExample = (pack) =>
    edit(pack, "rules.yaml", /.*move: b2-c3.*\n/, (line) => line + line.replace(": 0", ": 49"));
  const pack = withCounter("ply");
  output(["accept", pack]);
  addLateExample(pack);
  output(["accept", pack]);
  assert.match(read(pack, "rules.lock"), /^board .*"ply":49/m);
  const respelt = withCounter("clock");
  addLateExample(respelt);
  for (const lock of ["texts.lock", "rules.lock"]) write(respelt, lock, read(pack, lock));
  assert.deepEqual(drift(respelt).all, []);
});

test("the same engine as a command, and with its numbers as strings", () => {
  const recorded = recordedOnce(nimPack);
  assert.deepEqual(drift(recorded("", { asCommand: true })).all, []);
  const asStrings = `engine.getValidMoves = (...a) => getValidMoves(...a).map(String);
    engine.applyMove = (board, move, ...rest) => applyMove(board, Number(move), ...rest);`;
  assert.deepEqual(drift(recorded(asStrings)).all, []);
});

test("chance's outcomes in another order, with every weight doubled", () => {
  const pack = recordedOnce(dicePack)(
    "engine.getChances = (b) => given.getChances(b)?.map(({ move, weight }) => ({ move, weight: 2 * weight })).reverse() ?? null;",
  );
  assert.deepEqual(drift(pack).all, []);
});

test("a field that no player's view has", () => {
  const pack = recordedOnce(guessingPack)(
    "engine.initialBoard = () => ({ ...given.initialBoard(), seed: 7 });",
  );
  assert.deepEqual(drift(pack).all, []);
});

test("a new fact only asks for `accept`, which keeps the recorded games", () => {
  const pack = starterPack();
  const movesIn = () => new Set(read(pack, "rules.lock").match(/^\d+\. \S+/gm));
  const before = movesIn();
  edit(pack, "game.yaml", "facts:\n", "facts:\n  byWhite: flag\n");
  edit(pack, "engine.mjs", "const facts = {", "const facts = { byWhite: player === 1,");
  assert.deepEqual(drift(pack).codes, ["outdated-lock"]);
  output(["accept", pack]);
  assert.deepEqual(drift(pack).all, []);
  const after = movesIn();
  assert.ok([...before].filter((move) => after.has(move)).length > 0.9 * before.size);
});
