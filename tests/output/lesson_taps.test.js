// The `pieces` and `taps` of tutorial.json, which C++ writes, against the generated TypeScript.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import {
  chessPack,
  guessingPack,
  nimPack,
  roundTrip,
  starterPack,
  stonesPack,
} from "../support/external.js";
import { edit, generate, PACKS, readJson, scratch, write } from "../support/run.js";

/** tutorial.json, and the client that was generated with it. */
function outputOf(pack) {
  const out = generate(pack, "--target", "json,ts");
  write(out, "all.ts", 'export * from "./index";\nexport { engine } from "./pack/engine";\n');
  const file = path.join(scratch(), "client.cjs");
  const flags = ["--bundle", "--format=cjs", "--log-level=error", `--outfile=${file}`];
  execFileSync("esbuild", [path.join(out, "all.ts"), ...flags]);
  return { tutorial: readJson(out, "tutorial.json"), api: createRequire(file)(file) };
}

/** Each lesson, exercise and puzzle, and each of their later turns, with the learner as `player`. */
function turnsOf({ rules, puzzles }) {
  const from = (turn, player) =>
    turn ? [{ ...turn, player }, ...turn.moves.flatMap(({ next }) => from(next, player))] : [];
  return [...rules.flatMap(({ lesson, practice }) => [lesson, ...practice]), ...puzzles].flatMap(
    (lesson) => from(lesson, lesson?.player),
  );
}

/** A cell of a scene, such as `7` or `@1`, as `pieces` gives it. */
function cellNamed(name) {
  const [, column, row] = /^([@A-Z]?)(\d+)$/.exec(name);
  return column ? { x: column.charCodeAt(0) - 65, y: row - 1 } : Number(row);
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Gives every tap of the file, so that a test can see that it has met each kind. */
function expectSameAsClient({ tutorial, api }, { isComposed = false } = {}) {
  const all = [];
  for (const { board, player, pieces, moves } of turnsOf(tutorial)) {
    assert.deepEqual(pieces, asJson(api.getPieces(api.getView(board, player))));
    const listed = moves.map(({ move }) => move);
    const theirs = api.getTaps(board, listed, player).filter((tap) => !tap.forbiddenKey);
    for (const { move, taps, places } of moves) {
      const preview = isComposed && api.engine.getPreview(board, move, player, tutorial.options);
      assert.deepEqual(places, preview ? asJson(preview) : undefined, move);
      const expected = theirs
        .filter((tap) => tap.move === move)
        .map(({ cells, target, confirms }) => ({
          cells: cells.map(cellNamed),
          target: target && cellNamed(target),
          confirms,
        }));
      assert.deepEqual(taps, isComposed && !preview ? [{ cells: [] }] : asJson(expected), move);
      all.push(taps);
    }
  }
  assert.ok(all.length > 0);
  return all;
}

/** What only this pack would show. */
const KINDS = {
  trax: [([{ cells }]) => cells[0].x === -1, ([{ cells }]) => cells[0].y === -1],
  duel: [(taps) => taps.length === 2 && "target" in taps[0], ([{ confirms }]) => confirms],
  crossword: [([{ cells }]) => cells.length === 0],
};

for (const name of PACKS) {
  test(`${name}: each turn has the client's pieces, and each move its taps`, () => {
    const output = outputOf(name);
    const taps = expectSameAsClient(output, { isComposed: name === "crossword" });
    for (const isOfKind of KINDS[name] ?? []) assert.ok(taps.some(isOfKind), `${isOfKind}`);
    const { cells } = output.tutorial.layout;
    for (const cell of taps.flat().flatMap((tap) => tap.cells.concat(tap.target ?? [])))
      assert.ok(cells.length > 0 ? cells[cell].index === cell : "x" in cell);
  });
}

for (const [name, packOf] of Object.entries({
  "the starter": starterPack,
  "chess.js": chessPack,
  "a game with more moves than are listed": () => stonesPack(19),
  "an engine that is like Trax": () =>
    roundTrip("trax", { before: (pack) => write(pack, "puzzles.yaml", "[]\n") }),
})) {
  test(`${name}: an external engine's pieces and taps are the client's`, () => {
    expectSameAsClient(outputOf(packOf()));
  });
}

test("a board that is shown as text has no pieces, and each move is a button", () => {
  for (const pack of [nimPack("", { asCommand: true }), guessingPack()]) {
    const output = outputOf(pack);
    for (const taps of expectSameAsClient(output)) assert.deepEqual(taps, [{ cells: [] }]);
    for (const { pieces } of turnsOf(output.tutorial)) assert.deepEqual(pieces, []);
  }
});

test("crossword: the draft turns the tiles that a move places into that move", () => {
  const { tutorial, api } = outputOf("crossword");
  let played = 0;
  for (const { board, player, pieces, moves } of turnsOf(tutorial)) {
    // The learner's rack is the seven cells after the squares.
    const rack = pieces.filter(({ cell }) => cell >= 225 && cell < 232);
    const turn = { board, player };
    for (const { move, places } of moves.filter((each) => each.places).slice(0, 5)) {
      const held = [...rack];
      const slots = places.map(({ letter, numeral }) => {
        const i = held.findIndex((tile) => tile.letter === letter && tile.numeral === numeral);
        return i < 0 ? undefined : held.splice(i, 1)[0].cell;
      });
      // A blank takes a further step, in which the player names its letter.
      if (slots.includes(undefined)) continue;
      const selection = places
        .flatMap(({ cell }, i) => [slots[i], cell])
        .reduce((before, cell) => api.selectInput(turn, before, { cell }), {});
      assert.equal(api.viewDraft(turn, selection).buttons.find((each) => each.isChief).move, move);
      played++;
    }
  }
  assert.ok(played > 20);
});

test("the pieces keep the opponent's secret, and show the learner's own", () => {
  const pack = guessingPack(`engine.getPieces = ({ numbers }) =>
    numbers.map((n, cell) => (n === "?" ? { cell, kind: "back" } : { cell, kind: "card", numeral: n }));`);
  write(
    pack,
    "look.yaml",
    "layout: { grid: [2, 1] }\npieces: { card: &art { shapes: [{ circle: 30, fill: ink }] }, back: *art }\n",
  );
  edit(pack, "engine.mjs", 'ban: "tooHigh"', 'ban: "tooHigh", cell: 0');
  const output = outputOf(pack);
  expectSameAsClient(output);
  for (const { board, player, pieces } of turnsOf(output.tutorial)) {
    assert.deepEqual(pieces[player - 1], {
      cell: player - 1,
      kind: "card",
      numeral: board.numbers[player - 1],
    });
    assert.deepEqual(pieces[2 - player], { cell: 2 - player, kind: "back" });
  }
});
