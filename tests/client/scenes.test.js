// The scenes of the generated TypeScript against those of the C++.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient, randomMove } from "../support/client.js";
import { copyWithoutPuzzles, LONG, output, PACKS, seeded, write } from "../support/run.js";

const LOOK = `
board: { spacing: [101, 117], margin: [9, 77] }
cells: { pit: { size: [71, 83], round: 7 } }
pieces: { stone: { turn: 45, shapes: [{ text: x, fill: tint }, { outline: -40, stroke: ink, when: path }] } }
`;

/** The rules' own moves, and then some of each seeded game, with its last. A long game is cut short. */
function samplesOf(api) {
  const random = seeded(5);
  const samples = api.RULES.flatMap((rule) => [...rule.examples, ...(rule.forbidden ?? [])]);
  for (let game = 0, moves = 0; game < 4; game++) {
    for (let { board, player } = api.START; player && moves++ < 200; ) {
      const outcome = api.getMoveOutcome(board, randomMove(api, board, player, random));
      if (outcome.endsGame || random(5) === 0) samples.push({ board, move: outcome.move });
      [board, player] = [outcome.board, outcome.nextPlayer];
    }
  }
  return samples;
}

/** Returns the kinds of item that were compared. */
function expectSameScenes(pack) {
  const { api } = loadClient(pack);
  const seen = new Set();
  for (const { board, move, textKey } of samplesOf(api)) {
    const viewer = textKey
      ? [1, 2].find((player) => api.getLegalMoves(board, player).length > 0)
      : api.getMoveOutcome(board, move).mover;
    const ours = (view) => api.getScene(api.getDiagram({ board, viewer, ...view }), viewer);
    const typed = board.constructor === Object ? JSON.stringify(board) : String(board);
    const theirs = (...words) =>
      JSON.parse(output(["picture", typed, ...words, "--game", pack, "--json"]));
    const scenes = textKey ? [ours({ move })] : [ours({ move }), ours({ move, after: true })];
    assert.deepEqual(scenes, theirs(String(move)), `${typed}: ${move}`);
    assert.deepEqual([ours({})], theirs("--player", String(viewer)), typed);
    for (const { items } of scenes) {
      assert.equal(new Set(items.map(({ key }) => key)).size, items.length);
      for (const { key, role } of items) seen.add(role === "mark" ? key.split(" ")[1] : role);
    }
  }
  return { api, seen };
}

for (const name of PACKS) {
  const options = name === "crossword" ? LONG : {};
  test(
    `${name}: C++ and TypeScript draw the same scenes, with every mark of the game`,
    options,
    () => {
      const { api, seen } = expectSameScenes(copyWithoutPuzzles(name));
      for (const mark of [
        ...Object.values(api.LOOK.steps),
        ...Object.values(api.LOOK.details).flat(),
      ])
        assert.ok(seen.has(mark), `no sample has the mark ${mark}`);
    },
  );
}

test("so they do under a pack's own look, with odd sizes", () => {
  const pack = copyWithoutPuzzles("mangala");
  write(pack, "look.yaml", LOOK);
  assert.ok(expectSameScenes(pack).seen.has("arrow"));
});

test("a move's frames end on the board that it leaves, and each legal move has a tap", () => {
  const { api } = loadClient("kalah");
  for (const { board, move } of samplesOf(api)) {
    const outcome = api.getMoveOutcome(board, move);
    assert.deepEqual(
      api.getFrames(board, outcome).at(-1).diagram.pieces,
      api.getPieces(outcome.board),
    );
    assert.deepEqual(api.getTaps(board, [move])[0].cells, [String(move)]);
  }
});

test("a step may name more cells to tap, and a label knows its column and row", () => {
  const { api, engine } = loadClient("tictactoe");
  const { applyMove } = engine;
  api.LAYOUT.movesAreCells = false;
  engine.applyMove = (...request) => ({
    ...applyMove(...request),
    steps: [{ kind: "mark", cells: [7], taps: [1, 4] }],
  });
  assert.deepEqual(api.getTaps(api.START.board, [7])[0].cells, ["7", "1", "4"]);
  const { column, row } = api.getScene(api.getDiagram(api.START), 1).cells[7].arguments;
  assert.deepEqual([column, row], [2, 3]);
});

test("a move's path, the score cells and the banner have neutral names", () => {
  const { api } = loadClient(copyWithoutPuzzles("mangala"));
  assert.deepEqual(api.getMovePath(api.START.board, 3), [3, 4, 5, 6]);
  assert.deepEqual(api.getSowingPath(api.START.board, 3), [3, 4, 5, 6]);
  assert.deepEqual(api.LAYOUT.scoreCells, [6, 13]);
  assert.equal(api.RULES[2].example.move, 3);
  assert.equal(api.createTranslator("en")("BannerTitle"), "New to Mangala?");
});
