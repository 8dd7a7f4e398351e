import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient } from "../support/client.js";
import { batch, mangala, output, referenceLines } from "../support/run.js";

const { api, engine, load } = loadClient("trax");
const GAMES = referenceLines("trax-games.jsonl");
const boardOf = (moves) => moves.join(" ") || "start";

test("every reference game matches, and ends as in C++", () => {
  assert.equal(GAMES.length, 420);
  for (const variant of ["trax", "traxloop", "trax8"]) {
    const games = GAMES.filter((game) => game.variant === variant);
    const endings = games.map(({ moves, winner, legal_counts, icon, normalized }) => {
      legal_counts?.forEach((count, i) => {
        const legal = engine.getValidMoves(boardOf(moves.slice(0, i)), 1 + (i % 2), { variant });
        assert.equal(legal.length, count);
      });
      const last = engine.applyMove(
        boardOf(moves.slice(0, -1)),
        moves.at(-1),
        2 - (moves.length % 2),
        { variant },
      );
      assert.equal(["draw", "white", "black"][last.winner], winner);
      if (icon) assert.deepEqual([last.icon, last.normalized], [icon, normalized]);
      return last;
    });
    const requests = games.map(({ moves }) => ({
      board: boardOf(moves.slice(0, -1)),
      move: moves.at(-1),
    }));
    assert.deepEqual(endings, batch(requests, "--game", "trax", "--set", `variant=${variant}`));
  }
});

test("the threats after every move are as in C++, late in games of each variant", () => {
  for (const variant of ["trax", "traxloop", "trax8"]) {
    const games = GAMES.filter((game) => game.variant === variant && game.moves.length > 12);
    const requests = games.slice(0, 25).flatMap(({ moves }) => {
      const board = boardOf(moves.slice(0, -2));
      const player = 1 + (moves.length % 2);
      return engine
        .getValidMoves(board, player, { variant })
        .map((move) => ({ board, move, player }));
    });
    const threatsOf = ({ makesThreat, underThreat, stopsThreat }) =>
      `${[makesThreat, underThreat, stopsThreat]}`;
    const expected = batch(requests, "--game", "trax", "--set", `variant=${variant}`).map(
      threatsOf,
    );
    assert.ok(new Set(expected).size > 3);
    assert.deepEqual(
      requests.map(({ board, move, player }) =>
        threatsOf(engine.getHintFacts(board, move, player, { variant })),
      ),
      expected,
    );
  }
});

test("every reference cave matches", () => {
  const caves = referenceLines("trax-caves.jsonl");
  const [{ positionOf, moveName }, { candidates, drop }] = [
    load("game/notation"),
    load("game/rules"),
  ];
  assert.equal(caves.length, 75);
  for (const { variant, moves, legal, illegal_cave } of caves) {
    const board = boardOf(moves);
    const { layout, mover } = positionOf({ variant }, board);
    const refused = candidates(layout).filter((each) => drop({ variant }, layout, each).cave);
    assert.deepEqual(engine.getValidMoves(board, mover, { variant }).sort(), legal.sort());
    assert.deepEqual(refused.map(moveName).sort(), illegal_cave.sort());
    if (variant === "trax") assert.deepEqual(api.getForbiddenMoves(board).sort(), illegal_cave);
  }
});

test("perft matches the known counts", () => {
  const perft = (board, player, depth) => {
    const moves = api.getLegalMoves(board, player);
    const after = (move) => (board === "start" ? move : `${board} ${move}`);
    return depth === 1
      ? moves.length
      : moves.reduce((sum, move) => sum + perft(after(move), 3 - player, depth - 1), 0);
  };
  assert.deepEqual(
    [1, 2, 3, 4, 5].map((depth) => perft("start", 1, depth)),
    [2, 24, 432, 9568, 246888],
  );
});

test("pasted positions are taken and refused as in C++", () => {
  const requests = [
    ...["1. @0/ 2. @1+ 3. b0\\", "1.@0/\r\n2.@1+\n", "1 @0/ @1+ 2 b0\\", "1) @0/,\u00A0@1+"],
    ...[" START ", "", "@0/ @1+x", "@0/@1+", "@0/ @01+", "@0/ @@1+", "1. @0/ 3. @1+", "1. @0/ 2."],
    ...["@0\\", "@0/ B4294967297+", "@0/ A0\\ @1/", "@0/ \u212A1+", "@0/\u2003@1+", "start @0/"],
  ].flatMap((board) => ["a0+", "@0/", "@1+ ", "A0"].map((move) => ({ board, move })));
  batch(requests, "--game", "trax").forEach((answer, i) => {
    const { board, move } = requests[i];
    assert.equal(api.isLegalMove(board, move), !answer.error, `${board} | ${move}`);
    if (!answer.error) assert.deepEqual(api.getMoveOutcome(board, move), answer);
  });
});

test("a lesson takes a move in either case, and an error names the move and the cave", () => {
  const puzzle = api.PUZZLES.find(({ id }) => id === "in-three");
  assert.ok(api.playLesson(api.startLesson(puzzle), "c0/").passes);
  assert.throws(
    () => api.getTiles("@0+ A2/ A3+ B1+ C1+ D1/ D2+ D3+ B3\\"),
    /at move 9, B3\\ cannot be played: it would make a cave at C2/,
  );
});

test("both engines stop at the longest game that they can read back", () => {
  const requests = [998, 999].map((n) => ({ board: `@0+${" @1+".repeat(n)}`, move: "@1+" }));
  const answers = batch(requests, "--game", "trax", "--set", "variant=traxloop");
  const limit = "a position has at most 1000 moves";
  assert.deepEqual(
    answers.map(({ error }) => error),
    [undefined, limit],
  );
  assert.deepEqual(
    requests.map(({ board, move }) =>
      engine.getMoverOrReason(board, move, undefined, { variant: "traxloop" }),
    ),
    [2, limit],
  );
});

test("marked icons and plans agree with C++", () => {
  assert.equal(api.getMarkedIcon(api.getMoveOutcome("@0/ A0\\", "@1/")), "Ig:Lj");
  const seen = new Set();
  for (const { moves } of GAMES.filter(
    (game) => game.variant === "trax" && game.moves.length > 5,
  ).slice(0, 10)) {
    const [before, after] = [3, 4].map((n) =>
      api.getMoveOutcome(boardOf(moves.slice(0, n)), moves[n]),
    );
    const plan = { before: before.normalized, move: moves[4], after: after.normalized };
    for (const board of [0, 2, 4, 5].map((n) => boardOf(moves.slice(0, n))).concat("@0+ B1+")) {
      const asked = mangala(["plan", "--game", "trax", "--json", board, ...Object.values(plan)]);
      const expected = JSON.parse(asked.stdout);
      assert.deepEqual(api.matchPlannedMove(board, plan), expected);
      seen.add(expected.match);
    }
  }
  assert.equal(seen.size, 3);
});

const NUMBERED = referenceLines("trax-tiles.jsonl");

test("the extras number the tiles as @slugbugblue/trax does, and put an x on each cave", () => {
  const { extraFieldsOf } = load("game/extra_fields");
  assert.equal(NUMBERED.length, 14);
  for (const { variant, moves, tiles: listed } of NUMBERED) {
    const request = { board: boardOf(moves.slice(0, -1)), move: moves.at(-1) };
    const [answer] = batch([request], "--game", "trax", "--set", `variant=${variant}`, "--extras");
    const { icon, markedIcon, dropped, tiles, error } = answer;
    const all = listed.map(([x, y, tile, move, seq]) => ({ x, y, tile, move, seq }));
    const caves = all.filter(({ tile }) => tile === "x");
    assert.deepEqual(
      dropped,
      all.filter(({ move }) => move === moves.length),
    );
    assert.deepEqual(
      tiles,
      all.filter((each) => !caves.includes(each)),
    );
    assert.equal(error !== undefined, caves.length > 0);
    const rows = icon.replace(/\d/g, (digit) => " ".repeat(Number(digit) + 1)).split(":");
    if (error) for (const { x, y, tile } of all) assert.equal(rows[y][x], tile);
    assert.deepEqual(extraFieldsOf({ variant }, moves), { icon, markedIcon, dropped, tiles });
  }
  assert.equal(api.getExtraFields("@0/ A0\\", "@1/").markedIcon, "Ig:Lj");
  assert.throws(() => api.getExtraFields("@0/", "A1+"), /that cell has a tile/);
});

test("a plan may have the codes of @slugbugblue/trax", () => {
  const [{ matchPlan }, { positionOf }] = [load("game/plans"), load("game/notation")];
  function both(variant, board, [before, after], move) {
    const flags = ["--game", "trax", "--set", `variant=${variant}`, "--json"];
    const answer = JSON.parse(output(["plan", ...flags, board, before, move, after]));
    const position = positionOf({ variant }, board);
    assert.deepEqual(matchPlan({ variant }, position, { before, move, after }), answer);
    return answer;
  }
  for (const { variant, moves, canonical, normalized } of NUMBERED.filter((at) => at.canonical)) {
    const [move, earlier] = [moves.at(-1), (count) => boardOf(moves.slice(0, -count))];
    for (const codes of [canonical, normalized])
      assert.deepEqual(both(variant, earlier(1), codes, move), { match: "now", move });
    assert.equal(both(variant, boardOf(moves), canonical, move).match, "never");
    if (moves.length > 1) assert.equal(both(variant, earlier(2), canonical, move).match, "later");
  }
  // The plan was made with Black to move after `@0/ A2+ B2+`. Here the colours are swapped.
  const swapped = "@0/ A0\\ @2+ A1+";
  assert.match(both("trax", swapped, ["ba:bd", "0bb:bac"], "@1+").move, /^B[03]\+$/);
  assert.equal(both("trax", swapped, ["Bbb:ac", "W0bb:bac"], "@1+").match, "never");
  const mixed = { before: "a", move: "@1/", after: "Wig:lj" };
  assert.throws(() => api.matchPlannedMove("@0/", mixed), /two normalized or two canonical/);
  assert.match(
    mangala(["plan", "--game", "trax", "@0/", ...Object.values(mixed)]).stderr,
    /one position is normalized, and the other is canonical/,
  );
});

test("a question about the next board costs one move, and not the whole game", (t) => {
  const rules = load("game/rules");
  const turns = t.mock.method(rules, "takeTurn");
  const { moves } = GAMES.find((game) => game.variant === "trax" && game.moves.length > 25);
  let { board } = api.START;
  for (const move of moves) {
    turns.mock.resetCalls();
    board = api.getMoveOutcome(board, move).board;
    for (const asked of [board, api.START.board, board]) api.getPieces(asked);
    assert.ok([1, 2].includes(turns.mock.callCount()), `${turns.mock.callCount()} turns`);
  }
  assert.equal(board, moves.join(" "));
});
